// The functions of formicary.h, with types. One that fails throws a Refusal. It needs no DOM.

import type { ReportName } from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { type Argument, type Glue, MEMORY_REFUSED, Wasm } from './wasm.ts';

export type Core = ReturnType<typeof functionsOf>;

export async function startCore(glue: Glue, bytes: BufferSource, threads: number): Promise<Core> {
  const wasm = await Wasm.start(glue, bytes, threads);
  const handle = wasm.call('formicary_create');
  if (!handle) throw new Error(MEMORY_REFUSED);
  return functionsOf(wasm, handle);
}

function functionsOf(wasm: Wasm, handle: number) {
  const call = (name: string, ...args: Argument[]) =>
    wasm.call(`formicary_${name}`, handle, ...args);
  const refusal = () => new Refusal(wasm.text(call('error')), 'refused');
  /** For a function that returns false or NULL when it fails. */
  const check = (name: string, ...args: Argument[]) => {
    const result = call(name, ...args);
    if (!result) throw refusal();
    return result;
  };

  // The three kinds of function: it cannot fail, it can, or it can and otherwise gives text.
  const plain =
    <Args extends Argument[]>(name: string) =>
    (...args: Args): number =>
      call(name, ...args);
  const checked =
    <Args extends Argument[]>(name: string) =>
    (...args: Args): void =>
      void check(name, ...args);
  const text =
    <Args extends Argument[]>(name: string) =>
    (...args: Args): string =>
      wasm.text(check(name, ...args));

  return {
    load: checked<[source: string, text: Uint8Array]>('load'),
    loadBuiltin: checked<[name: string]>('load_builtin'),
    run: checked<[source: string, text: Uint8Array]>('run'),
    slide: checked<[parameter: string, position: number]>('slide'),
    edit: checked<[key: string, value: string]>('edit'),
    gesture: plain<[underWay: boolean]>('gesture'),

    step: checked<[ticks: number]>('step'),
    /** Returns how many ticks ran. */
    advance(elapsedMs: number): number {
      const ticks = call('advance', elapsedMs);
      if (ticks < 0) throw refusal();
      return ticks;
    },

    resize: plain<[width: number, height: number, density: number]>('resize'),
    compose: checked<[]>('compose'),
    render: checked<[]>('render'),
    /** Waits for the frame that is being rendered. The bytes are good until the next call. */
    pixels(width: number, height: number): Uint8ClampedArray {
      const pointer = call('pixels');
      return new Uint8ClampedArray(wasm.buffer, pointer, 4 * width * height);
    },

    set: checked<[option: string, value: string]>('set'),
    act: checked<[action: string]>('act'),
    pointer: checked<[event: number, x: number, y: number]>('pointer'),
    look: plain<[dx: number, dy: number, x: number, y: number, factor: number]>('look'),
    select: plain<[id: number, group: boolean]>('select'),

    console: text<[line: string]>('console'),
    complete: text<[line: string]>('complete'),
    report: text<[name: ReportName]>('report'),
    revision: plain<[]>('revision'),
    memoryBytes: () => wasm.buffer.byteLength,
  };
}
