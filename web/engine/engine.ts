// Answers the main thread's requests, one at a time and in order.

import {
  type EngineFactory,
  type Methods,
  messageOf,
  type Request,
  type Stats,
} from '../shared/protocol.ts';
import { Core, encode, type Glue, Refusal } from './core.ts';
import { Loop } from './loop.ts';

const POINTER_EVENTS = ['move', 'press', 'release', 'leave'];
const QUERIES = new Set(['stats', 'report', 'complete', 'gesture', 'snapshot']);
const STEP_SLICE_MS = 30;
/** An hour. */
const MOST_TICKS = 216_000;

type Handlers = {
  [Name in Exclude<keyof Methods, 'start'>]: (...args: Parameters<Methods[Name]>) => unknown;
};

/** In slices, between which the page hears that the engine is alive. */
async function step(core: Core, loop: Loop, ticks: number, withinMs = Infinity): Promise<void> {
  if (!Number.isInteger(ticks) || ticks < 0 || ticks > MOST_TICKS)
    throw new Refusal(`step takes a whole number of ticks from 0 to ${MOST_TICKS}, not ${ticks}`);
  const deadline = performance.now() + withinMs;
  loop.held = true;
  try {
    for (let left = ticks; left > 0 && performance.now() < deadline; ) {
      const sliceEnd = performance.now() + STEP_SLICE_MS;
      for (; left > 0 && performance.now() < sliceEnd; left--) core.check('step', 1);
      loop.sendPulse(false);
      if (left > 0) await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    loop.held = false;
  }
}

function handlers(core: Core, loop: Loop, mostThreads: number): Handlers {
  const { screen } = loop;
  const run = (commands: string, source = 'run') =>
    void core.check('run', source, encode(commands));
  return {
    attach: (canvas) => screen.attach(canvas),
    resize: (size) => screen.resize(size),
    show: (inSight) => {
      loop.inSight = inSight;
    },
    load(source, changes) {
      core.call('gesture', true);
      try {
        if ('builtin' in source) core.check('load_builtin', source.builtin);
        else core.check('load', source.name, encode(source.text));
        return changes.flatMap((command) =>
          core.call('run', '', encode(command)) ? [] : core.refusal().message,
        );
      } finally {
        core.call('gesture', false);
      }
    },
    run,
    slide: (parameter, position) => void core.check('slide', parameter, position),
    edit: (key, value) => void core.check('edit', key, value),
    gesture: (underWay) => void core.call('gesture', underWay),
    set: (option, value) =>
      void core.check(
        'set',
        option,
        option === 'threads' && Number(value) > mostThreads ? `${mostThreads}` : value,
      ),
    act: (action) => void core.check('act', action),
    pointer: (event, x, y) =>
      void core.check(
        'pointer',
        POINTER_EVENTS.indexOf(event),
        x * screen.width,
        y * screen.height,
      ),
    look: (dx, dy, x, y, factor) =>
      void core.call(
        'look',
        dx * screen.width,
        dy * screen.height,
        x * screen.width,
        y * screen.height,
        factor,
      ),
    select: (id, group) => void core.call('select', id, group),
    console: (line) => core.text('console', line),
    complete: (line) => core.text('complete', line),
    report: (name) => core.text('report', name),
    step: (ticks, withinMs) => step(core, loop, ticks, withinMs),
    stats: () => loop.report<Stats>('stats'),
    snapshot() {
      const image = screen.drawNow(true);
      if (!image) throw new Refusal('the colony has no size on the page, so there is no picture');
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
      const core = await Core.start(glue, wasm, threads);
      core.check('set', 'threads', `${threads}`);
      loop = new Loop(core, threads, send, crash);
      methods = handlers(core, loop, threads);
    }

    async function answer({ id, name, args }: Request): Promise<void> {
      const method = (name === 'start' ? start : methods?.[name]) as (
        ...args: unknown[]
      ) => unknown;
      let outcome: { value?: unknown; error?: string };
      try {
        outcome = { value: await method(...args) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcome = { error: error.message };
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
