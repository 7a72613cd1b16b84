// Answers the main thread's requests, one at a time and in order.

import {
  type EngineFactory,
  type Methods,
  messageOf,
  type Outcome,
  type Request,
} from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { createCore } from './core.ts';
import { Loop } from './loop.ts';
import { type Handlers, handlersOf, type Parts } from './methods.ts';
import { Reporter } from './reporter.ts';
import { Screen } from './screen.ts';
import { Travel } from './travel.ts';
import { type Glue, Wasm } from './wasm.ts';

type Name = keyof Methods;
/** These change nothing that is drawn. */
const QUERIES = new Set<Name>([
  'stats',
  'save',
  'replay',
  'saveRun',
  'resumePoint',
  'report',
  'csv',
  'complete',
  'gesture',
  'snapshot',
  'agents',
  'scent',
  'grains',
  'locate',
  'camera',
]);
const INTERRUPTING = new Set<Name>(['seek', 'halt', 'open']);
/** The id of a request that the engine makes of itself. */
const OWN = -1;

export function engineOf(glue: Glue): EngineFactory {
  return (send) => {
    let parts: Parts | undefined;
    let handlers: Handlers | undefined;
    let queue = Promise.resolve();
    const crash = (error: unknown) => send({ kind: 'crash', message: messageOf(error) });

    async function start(wasm: ArrayBuffer, threads: number): Promise<void> {
      const core = createCore(await Wasm.start(glue, wasm, threads));
      core.set('threads', `${threads}`);
      const screen = new Screen(core);
      const reporter = new Reporter(core, screen, threads, send);
      const loop = new Loop(core, screen, reporter, crash);
      const travel = new Travel(core, loop, reporter);
      const ask: Parts['ask'] = (name, ...args) => receive({ id: OWN, name, args });
      parts = { core, screen, reporter, loop, travel, mostThreads: threads, ask };
      handlers = handlersOf(parts);
    }

    async function answer({ id, name, args }: Request): Promise<void> {
      const method = (name === 'start' ? start : handlers?.[name]) as (
        ...args: unknown[]
      ) => unknown;
      let outcome: Outcome;
      try {
        const destination = parts?.core.destination();
        outcome = { value: await method(...args) };
        // A run that a timed command has stopped keeps its destination, and that must not fail
        // every later request. So only a request that sets a new one goes there.
        if (parts?.core.destination() !== destination) await parts?.travel.arrive();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcome = { refusal: { message: error.message, code: error.code, line: error.line } };
      }
      parts?.reporter.sendState();
      parts?.reporter.sendTick();
      if (!QUERIES.has(name)) parts?.loop.wake();
      send({ kind: 'reply', id, ...outcome });
    }

    function receive(request: Request): void {
      const travel = INTERRUPTING.has(request.name) ? parts?.travel : undefined;
      if (travel) travel.interruptions++;
      const take = () => {
        if (travel) travel.interruptions--;
        return answer(request);
      };
      queue = queue.then(take).catch(crash);
    }

    return {
      receive,
      close() {
        if (!parts) return;
        parts.loop.inSight = false;
        parts.travel.interruptions = Infinity;
      },
    };
  };
}
