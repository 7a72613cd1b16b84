// The functions of formicary.h, with types. One that fails throws a Refusal. It needs no DOM.

import type {
  Agents,
  Camera,
  ConsoleAnswer,
  Point,
  ReportName,
  Scent,
  ScentKind,
} from '../shared/protocol.ts';
import { ERROR_CODES, Refusal } from '../shared/refusal.ts';
import { type Argument, MEMORY_REFUSED, type Wasm } from './wasm.ts';

const REQUESTS = ['none', 'save', 'load'] as const;
export const SCENT_KINDS: ScentKind[] = ['home', 'food'];
// The sizes of the header's structs in wasm.
const [AGENT_BYTES, CAMERA_BYTES, SCENT_BYTES] = [28, 28, 16];
const AGENTS_AT_ONCE = 16384;
const LITTLE_ENDIAN = true;

export type Core = ReturnType<typeof functionsOf>;

/** Any number of cores can live in one instance. */
export function createCore(wasm: Wasm): Core {
  const handle = wasm.call('formicary_create');
  if (!handle) throw new Error(MEMORY_REFUSED);
  return functionsOf(wasm, handle);
}

function functionsOf(wasm: Wasm, handle: number) {
  const call = (name: string, ...args: Argument[]) =>
    wasm.call(`formicary_${name}`, handle, ...args);
  const refusal = () =>
    new Refusal(
      wasm.text(call('error')),
      ERROR_CODES[call('error_code')] ?? 'invalid',
      call('error_line'),
    );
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
    destroy: plain<[]>('destroy'),
    load: checked<[source: string, text: Uint8Array]>('load'),
    loadBuiltin: checked<[name: string]>('load_builtin'),
    run: checked<[source: string, text: Uint8Array]>('run'),
    slide: checked<[parameter: string, position: number]>('slide'),
    edit: checked<[key: string, value: string]>('edit'),
    assign: checked<[parameter: string, value: string]>('assign'),
    reset: checked<[parameter: string]>('reset'),
    editEntity: checked<[id: number, group: boolean, key: string, value: string]>('edit_entity'),
    save: text<[]>('save'),
    replay: text<[]>('replay'),
    resumePoint(_withWorld: boolean): Uint8Array {
      const replay = call('replay');
      const texts = [replay ? wasm.text(replay) : '', wasm.text(check('save_with_ids'))];
      return new TextEncoder().encode(JSON.stringify([...texts, call('tick')]));
    },
    resume(point: Uint8Array): void {
      const [replay, saved, tick] = JSON.parse(new TextDecoder().decode(point));
      const bytes = (scene: string) => new TextEncoder().encode(scene);
      if (!call('load', 'your scene', bytes(replay))) check('load', 'your scene', bytes(saved));
      check('seek', tick);
      if (wasm.text(check('save_with_ids')) !== saved) check('resume', bytes(saved));
      check('act', 'forget');
    },
    destination: (): number => -1,
    builtinText: text<[name: string]>('builtin_text'),
    gesture: plain<[underWay: boolean]>('gesture'),

    step: checked<[ticks: number]>('step'),
    seek: checked<[tick: number]>('seek'),
    rewind: checked<[tick: number]>('rewind'),
    tick: plain<[]>('tick'),
    /** Returns how many ticks ran. */
    advance(elapsedMs: number): number {
      const ticks = call('advance', elapsedMs);
      if (ticks < 0) throw refusal();
      return ticks;
    },

    resize: plain<[width: number, height: number, density: number]>('resize'),
    compose: checked<[]>('compose'),
    composeDraft: checked<[]>('compose_draft'),
    label: checked<[name: string, width: number, pixels: Uint8Array]>('label'),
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

    selectAlso: plain<[id: number, group: boolean]>('select_also'),
    show: checked<[layers: string, shown: boolean]>('show'),
    setColour: checked<[name: string, rgba: number]>('set_colour'),
    view: checked<[view: string, glide: boolean]>('view'),
    watch: checked<[id: number, glide: boolean]>('watch'),
    locate(place: string): Point {
      const xy = wasm.read(8, (pointer) => check('locate', place, pointer));
      return { x: xy.getFloat32(0, LITTLE_ENDIAN), y: xy.getFloat32(4, LITTLE_ENDIAN) };
    },
    camera(): Camera {
      const data = wasm.read(CAMERA_BYTES, (pointer) => call('camera', pointer));
      const [x, y, zoom] = [0, 4, 8].map((at) => data.getFloat32(at, LITTLE_ENDIAN)) as [
        number,
        number,
        number,
      ];
      const [width, height] = [16, 20].map((at) => data.getInt32(at, LITTLE_ENDIAN) / zoom) as [
        number,
        number,
      ];
      return { x, y, width, height, gliding: data.getUint8(24) > 0 };
    },

    agents(count: number): Agents {
      const floats = () => new Float32Array(count);
      const agents = {
        id: new Int32Array(count),
        colony: new Uint8Array(count),
        x: floats(),
        y: floats(),
        dx: floats(),
        dy: floats(),
        carrying: new Uint8Array(count),
      };
      for (let first = 0; first < count; first += AGENTS_AT_ONCE) {
        const some = Math.min(AGENTS_AT_ONCE, count - first);
        const data = wasm.read(some * AGENT_BYTES, (pointer) =>
          call('agents', first, some, pointer),
        );
        for (let i = first, at = 0; i < first + some; i++, at += AGENT_BYTES) {
          agents.id[i] = data.getInt32(at, LITTLE_ENDIAN);
          agents.colony[i] = data.getInt32(at + 4, LITTLE_ENDIAN);
          agents.x[i] = data.getFloat32(at + 8, LITTLE_ENDIAN);
          agents.y[i] = data.getFloat32(at + 12, LITTLE_ENDIAN);
          agents.dx[i] = data.getFloat32(at + 16, LITTLE_ENDIAN);
          agents.dy[i] = data.getFloat32(at + 20, LITTLE_ENDIAN);
          agents.carrying[i] = data.getUint8(at + 25);
        }
      }
      return agents;
    },
    scent(kind: ScentKind, colony: number): Scent {
      if (!SCENT_KINDS.includes(kind))
        throw new Refusal(`a scent is 'home' or 'food', not '${kind}'`, 'unknown');
      if (!Number.isInteger(colony))
        throw new Refusal(`a colony is a whole number from 0, not ${colony}`, 'range');
      const data = wasm.read(SCENT_BYTES, (pointer) =>
        check('scent', SCENT_KINDS.indexOf(kind), colony, pointer),
      );
      const [width, height, values] = [0, 4, 12].map((at) => data.getUint32(at, LITTLE_ENDIAN)) as [
        number,
        number,
        number,
      ];
      return {
        width,
        height,
        cell: data.getFloat32(8, LITTLE_ENDIAN),
        values: new Float32Array(wasm.buffer, values, width * height).slice(),
      };
    },

    enter(line: string): ConsoleAnswer {
      let answer = '';
      const request = wasm.read(4, (pointer) => {
        answer = wasm.text(check('enter', line, pointer));
      });
      return { request: REQUESTS[request.getInt32(0, LITTLE_ENDIAN)] ?? 'none', text: answer };
    },
    /** Returns how many runs the plan has. */
    sweepPlan: (plan: string): number => check('sweep_plan', plan),
    sweepHead: text<[]>('sweep_head'),
    sweepRun: text<[index: number, json: boolean]>('sweep_run'),
    stats: text<[]>('stats'),
    pulse: text<[]>('pulse'),
    state: text<[]>('state'),
    csv: text<[part: number, columns: number]>('csv'),
    complete: text<[line: string]>('complete'),
    report: text<[name: ReportName]>('report'),
    revision: plain<[]>('revision'),
    memoryBytes: () => wasm.buffer.byteLength,
  };
}
