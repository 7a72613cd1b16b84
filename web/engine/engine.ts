// Answers the main thread's requests, one at a time and in order.

import {
  type ConsoleAnswer,
  type EngineFactory,
  type Methods,
  messageOf,
  type Outcome,
  type Request,
  type State,
  type Stats,
} from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { type Core, startCore } from './core.ts';
import { Loop } from './loop.ts';
import { encode, type Glue } from './wasm.ts';

const POINTER_EVENTS = ['move', 'press', 'release', 'leave'];
const QUERIES = new Set(['stats', 'save', 'report', 'complete', 'gesture', 'snapshot']);
const STEP_SLICE_MS = 30;
/** An hour. */
const MOST_TICKS = 216_000;

type Handlers = {
  [Name in Exclude<keyof Methods, 'start'>]: (
    ...args: Parameters<Methods[Name]>
  ) => ReturnType<Methods[Name]> | Promise<ReturnType<Methods[Name]>>;
};

/** In slices, between which the page hears that the engine is alive. */
async function step(core: Core, loop: Loop, ticks: number, withinMs = Infinity): Promise<void> {
  if (!Number.isInteger(ticks) || ticks < 0 || ticks > MOST_TICKS)
    throw new Refusal(
      `step takes a whole number of ticks from 0 to ${MOST_TICKS}, not ${ticks}`,
      'range',
    );
  const deadline = performance.now() + withinMs;
  loop.held = true;
  try {
    for (let left = ticks; left > 0 && performance.now() < deadline; ) {
      const sliceEnd = performance.now() + STEP_SLICE_MS;
      for (; left > 0 && performance.now() < sliceEnd; left--) core.step(1);
      loop.sendPulse(false);
      if (left > 0) await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    loop.held = false;
  }
}

function handlers(core: Core, loop: Loop, mostThreads: number): Handlers {
  const { screen } = loop;
  const refusalOf = (command: string): string[] => {
    try {
      core.run('', encode(command));
      return [];
    } catch (error) {
      if (error instanceof Refusal) return [error.message];
      throw error;
    }
  };
  return {
    attach: (canvas) => screen.attach(canvas),
    resize: (size) => screen.resize(size),
    show: (inSight) => {
      loop.inSight = inSight;
    },
    load(source, changes) {
      core.gesture(true);
      try {
        if ('builtin' in source) core.loadBuiltin(source.builtin);
        else core.load(source.name, encode(source.text));
        return { opening: ++loop.opening, errors: changes.flatMap(refusalOf) };
      } finally {
        core.gesture(false);
      }
    },
    save() {
      const { edition, opening } = loop.state as State;
      return { text: core.report('scene'), edition, opening };
    },
    run: (commands, source = 'run') => core.run(source, encode(commands)),
    slide: core.slide,
    edit: core.edit,
    gesture: (underWay) => void core.gesture(underWay),
    set: (option, value) =>
      core.set(
        option,
        option === 'threads' && Number(value) > mostThreads ? `${mostThreads}` : value,
      ),
    act: core.act,
    pointer: (event, x, y) =>
      core.pointer(POINTER_EVENTS.indexOf(event), x * screen.width, y * screen.height),
    look: (dx, dy, x, y, factor) =>
      void core.look(
        dx * screen.width,
        dy * screen.height,
        x * screen.width,
        y * screen.height,
        factor,
      ),
    select: (id, group) => void core.select(id, group),
    console(line) {
      const answer = core.console(line);
      const [, request = 'none', text = answer] = /^(save|load)\t(.*)/.exec(answer) ?? [];
      return { request: request as ConsoleAnswer['request'], text };
    },
    complete: core.complete,
    report: core.report,
    step: (ticks, withinMs) => step(core, loop, ticks, withinMs),
    stats: () => loop.report<Stats>('stats'),
    snapshot() {
      const image = screen.drawNow(true);
      if (!image)
        throw new Refusal('the colony has no size on the page, so there is no picture', 'state');
      return new ImageData(image.data.slice(), image.width);
    },
  };
}

export function engineOf(glue: Glue): EngineFactory {
  return (send) => {
    let loop: Loop | undefined;
    let methods: Handlers | undefined;
    let queue = Promise.resolve();
    const crash = (error: unknown) => send({ kind: 'crash', message: messageOf(error) });

    async function start(wasm: ArrayBuffer, threads: number): Promise<void> {
      const core = await startCore(glue, wasm, threads);
      core.set('threads', `${threads}`);
      loop = new Loop(core, threads, send, crash);
      methods = handlers(core, loop, threads);
    }

    async function answer({ id, name, args }: Request): Promise<void> {
      const method = (name === 'start' ? start : methods?.[name]) as (
        ...args: unknown[]
      ) => unknown;
      let outcome: Outcome;
      try {
        outcome = { value: await method(...args) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcome = { refusal: { message: error.message, code: error.code, line: error.line } };
      }
      loop?.sendState();
      if (!QUERIES.has(name)) loop?.wake();
      send({ kind: 'reply', id, ...outcome });
    }

    return {
      receive(request) {
        queue = queue.then(() => answer(request)).catch(crash);
      },
      close() {
        if (loop) loop.inSight = false;
      },
    };
  };
}
