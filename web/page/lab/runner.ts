// Spreads a sweep over workers, a run to each. They are engines like the page's own, with no picture
// and no threads, so they need no isolation.

import { engineFiles, wasmOf } from '../../element/files.ts';
import { type Call, type Message, messageOf } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';

export const MOST_RUNS = 2000;
const MOST_WORKERS = 16;

export interface Listener {
  /** `scene` is the text as the core saves it; `isBuiltin` if that is still just the built-in one. */
  planned(plan: { runs: number; head: string; scene: string; isBuiltin: boolean }): void;
  finished(index: number, rows: string): void;
  failed(index: number, cause: string): void;
}

/** Its calls are made one at a time. */
function startEngine(script: URL, signal: AbortSignal): Call {
  if (signal.aborted) throw signal.reason;
  const worker = new Worker(script, { name: 'formicary-sweep' });
  let fail: (error: unknown) => void = () => {};
  const end = (error: unknown) => {
    worker.terminate();
    fail(error);
  };
  signal.addEventListener('abort', () => end(signal.reason));
  worker.onerror = (event) => {
    event.preventDefault();
    end(new Error(event.message || 'its worker could not be started'));
  };
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      fail = reject;
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if (data.kind === 'crash') end(new Error(data.message));
        if (data.kind !== 'reply') return;
        if (data.refusal) reject(new Refusal(data.refusal.message, data.refusal.code));
        else resolve(data.value as never);
      };
      worker.postMessage({ id: 0, name, args });
    });
}

/** Rejects, before any run, if the plan is refused. Aborting `control` cancels it. */
export async function runSweep(
  { scene, plan, builtin }: { scene: string; plan: string; builtin?: string },
  listener: Listener,
  control: AbortController,
): Promise<void> {
  const { signal } = control;
  const files = engineFiles();
  const wasm = await wasmOf(files, signal);
  let [next, runs] = [0, 0];

  async function prepare(call: Call) {
    await call('open', { source: { name: 'the scene', text: scene } });
    return call('plan', plan);
  }

  async function open(): Promise<Call> {
    const call = startEngine(files.script, signal);
    await call('start', wasm, 1);
    return call;
  }

  async function takeRuns(first?: Call): Promise<void> {
    for (let call = first; next < runs && !signal.aborted; ) {
      const index = next++;
      try {
        if (!call) {
          call = await open();
          await prepare(call);
        }
        listener.finished(index, await call('sweep', index));
      } catch (error) {
        if (!signal.aborted) listener.failed(index, messageOf(error));
        if (!(error instanceof Refusal)) call = undefined;
      }
    }
  }

  try {
    const call = await open();
    if (builtin) await call('open', { source: { builtin } });
    const original = builtin && (await call('save')).text;
    const planned = await prepare(call);
    runs = planned.runs;
    if (runs > MOST_RUNS)
      throw new Refusal(
        `That is ${runs} runs, and the page takes at most ${MOST_RUNS}. The command line takes more.`,
        'limit',
      );
    const { text } = await call('save');
    listener.planned({ ...planned, scene: text, isBuiltin: text === original });
    const count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
    await Promise.all(Array.from({ length: count }, (_, i) => takeRuns(i ? undefined : call)));
  } finally {
    control.abort();
  }
}
