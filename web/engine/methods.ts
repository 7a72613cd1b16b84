// What the engine does for each request.

import type { Camera, Methods, Setting, State, Stats } from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import type { Core } from './core.ts';
import type { Loop } from './loop.ts';
import { open, resume } from './open.ts';
import type { Reporter } from './reporter.ts';
import type { Screen } from './screen.ts';
import type { Travel } from './travel.ts';
import { encode } from './wasm.ts';

export type Handlers = {
  [Name in Exclude<keyof Methods, 'start'>]: (
    ...args: Parameters<Methods[Name]>
  ) => ReturnType<Methods[Name]> | Promise<ReturnType<Methods[Name]>>;
};

export interface Parts {
  core: Core;
  screen: Screen;
  reporter: Reporter;
  loop: Loop;
  travel: Travel;
  mostThreads: number;
  /** Adds a request of the engine's own to the queue. */
  ask(name: 'act', action: string): void;
}

function aim({ core, screen }: Parts, wanted: Camera): void {
  screen.fit(true);
  const [middleX, middleY] = [screen.width / 2, screen.height / 2];
  core.look(0, 0, middleX, middleY, core.camera().width / wanted.width);
  const { x, y, width } = core.camera();
  const zoom = screen.width / width;
  core.look((x - wanted.x) * zoom, (y - wanted.y) * zoom, middleX, middleY, 1);
}

function zoomToFit({ core, screen }: Parts, width: number, height: number): void {
  screen.fit(true);
  const now = core.camera();
  const factor = Math.min(now.width / width, now.height / height);
  if (factor) core.look(0, 0, screen.width / 2, screen.height / 2, factor);
}

export function handlersOf(parts: Parts): Handlers {
  const { core, screen, reporter, loop, travel, mostThreads } = parts;
  const stats = () => reporter.counts<Stats>(core.stats());
  loop.advanced = () => {
    const { stretch } = travel;
    if (stretch.length && core.tick() >= stretch.start + stretch.length)
      parts.ask('act', 'restart');
  };
  const apply = ([name, ...args]: Setting) => Reflect.apply(handlers[name], undefined, args);
  const handlers: Handlers = {
    attach: (canvas) => screen.attach(canvas, () => loop.wake()),
    resize: (size) => screen.resize(size),
    show: (inSight) => {
      loop.inSight = inSight;
    },
    open: (request) => open(parts, request, apply),
    save() {
      const { edition, scene_number } = reporter.state as State;
      return { text: core.save(), edition, scene_number };
    },
    replay: core.replay,
    saveRun: core.saveRun,
    resumePoint: (withWorld) => reporter.recovery.point(withWorld),
    resume: (point, settings, view) => resume(parts, point, { settings, view }, apply),
    run: (commands, source = 'run') => core.run(source, encode(commands)),
    assign: core.assign,
    assignLocal: core.assignLocal,
    reset: core.reset,
    slide: core.slide,
    edit: core.edit,
    editEntity: core.editEntity,
    gesture: (underWay) => void core.gesture(underWay),

    step: (ticks, withinMs) => travel.step(ticks, withinMs),
    seek: (tick) => travel.seek(tick),
    halt: () => {},
    stretch: (start, length) => {
      travel.stretch = { start, length };
    },
    async act(action) {
      core.act(action);
      if (action === 'restart' && travel.stretch.start) await travel.seek(travel.stretch.start);
    },
    set: (option, value) =>
      core.set(
        option,
        option === 'threads' && Number(value) > mostThreads ? `${mostThreads}` : value,
      ),
    layers: core.show,
    colours(colours) {
      for (const [name, colour] of Object.entries(colours)) core.setColour(name, colour);
    },

    pointer: (event, x, y) => core.pointer(event, x * screen.width, y * screen.height),
    look(dx, dy, x, y, factor) {
      const { width, height } = screen;
      core.look(dx * width, dy * height, x * width, y * height, factor);
    },
    view: core.view,
    watch: core.watch,
    aim: (camera) => aim(parts, camera),
    zoom: (width, height) => zoomToFit(parts, width, height),
    camera() {
      screen.fit(!reporter.running);
      return reporter.sendCamera();
    },
    locate: core.locate,
    select: (id, group) => void core.select(id, group),
    selectAlso: (id, group) => void core.selectAlso(id, group),

    console: core.enter,
    complete: core.complete,
    report: core.report,
    csv: (columns) => core.csv('all', columns),
    stats,
    agents: () => core.agents(JSON.parse(core.pulse()).ants),
    scent: core.scent,
    grains: core.grains,
    plan: (plan) => ({ runs: core.sweepPlan(plan), head: core.sweepHead() }),
    sweep: (index) => core.sweepRun(index, false),
    snapshot(width, height) {
      const image = width && height ? screen.snapshotAt(width, height) : screen.snapshot();
      if (!image)
        throw new Refusal('the colony has no size on the page, so there is no picture', 'state');
      return image;
    },
  };
  return handlers;
}
