// The functions of formicary.h, with types. One that fails throws a Refusal. It needs no DOM.

import type {
  Agents,
  Camera,
  ConsoleAnswer,
  CsvPart,
  Point,
  PointerEventName,
  ReportName,
  Scent,
  ScentKind,
} from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { type Argument, MEMORY_REFUSED, type Wasm } from './wasm.ts';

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
      ENUMS.error[call('error_code')] ?? 'invalid',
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

  /** For a function whose last argument is a FormicaryScent to fill. */
  function mapOf(name: string, ...args: Argument[]): Scent {
    const { scent } = STRUCTS;
    const data = wasm.read(scent.size, (pointer) => check(name, ...args, pointer));
    const width = data.getInt32(scent.width, LITTLE_ENDIAN);
    const height = data.getInt32(scent.height, LITTLE_ENDIAN);
    const values = data.getUint32(scent.values, LITTLE_ENDIAN);
    return {
      width,
      height,
      cell: data.getFloat32(scent.cell, LITTLE_ENDIAN),
      values: new Float32Array(wasm.buffer, values, width * height).slice(),
    };
  }

  return {
    destroy: plain<[]>('destroy'),
    load: checked<[source: string, text: Uint8Array]>('load'),
    loadBuiltin: checked<[name: string]>('load_builtin'),
    run: checked<[source: string, text: Uint8Array]>('run'),
    slide: checked<[parameter: string, position: number]>('slide'),
    edit: checked<[key: string, value: string]>('edit'),
    assign: checked<[parameter: string, value: string]>('assign'),
    assignLocal: checked<[parameter: string, value: string, decimalComma: boolean]>('assign_local'),
    reset: checked<[parameter: string]>('reset'),
    editEntity: checked<[id: number, group: boolean, key: string, value: string]>('edit_entity'),
    save: text<[]>('save'),
    replay: text<[]>('replay'),
    saveRun: text<[]>('save_run'),
    resumePoint(withWorld: boolean): Uint8Array {
      let bytes = 0;
      const size = wasm.read(4, (pointer) => {
        bytes = check('resume_point', withWorld, pointer);
      });
      return new Uint8Array(wasm.buffer, bytes, size.getUint32(0, LITTLE_ENDIAN)).slice();
    },
    resume: checked<[point: Uint8Array]>('resume'),
    builtinText: text<[name: string]>('builtin_text'),
    gesture: plain<[underWay: boolean]>('gesture'),

    step: checked<[ticks: number]>('step'),
    seek: checked<[tick: number]>('seek'),
    rewind: checked<[tick: number]>('rewind'),
    approach: checked<[tick: number, forMs: number]>('approach'),
    tick: plain<[]>('tick'),
    /** The tick that the run is on its way to, if any. */
    destination(): number | undefined {
      const tick = call('destination');
      return tick < 0 ? undefined : tick;
    },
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

    /** The left, top, right and bottom of each box that has changed since the last call. */
    takeChanges(): Int32Array {
      let boxes = 0;
      const count = wasm
        .read(4, (pointer) => {
          boxes = call('take_changes', pointer);
        })
        .getInt32(0, LITTLE_ENDIAN);
      return new Int32Array(wasm.buffer, boxes, 4 * count);
    },

    set: checked<[option: string, value: string]>('set'),
    act: checked<[action: string]>('act'),
    pointer: (event: PointerEventName, x: number, y: number): void =>
      void check('pointer', ENUMS.pointer.indexOf(event), x, y),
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
      const { camera } = STRUCTS;
      const data = wasm.read(camera.size, (pointer) => call('camera', pointer));
      const zoom = data.getFloat32(camera.zoom, LITTLE_ENDIAN);
      return {
        x: data.getFloat32(camera.x, LITTLE_ENDIAN),
        y: data.getFloat32(camera.y, LITTLE_ENDIAN),
        width: data.getInt32(camera.width, LITTLE_ENDIAN) / zoom,
        height: data.getInt32(camera.height, LITTLE_ENDIAN) / zoom,
        gliding: data.getUint8(camera.gliding) > 0,
      };
    },

    agents(count: number): Agents {
      const { agent } = STRUCTS;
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
        const data = wasm.read(some * agent.size, (pointer) =>
          call('agents', first, some, pointer),
        );
        for (let i = first, at = 0; i < first + some; i++, at += agent.size) {
          agents.id[i] = data.getInt32(at + agent.id, LITTLE_ENDIAN);
          agents.colony[i] = data.getInt32(at + agent.colony, LITTLE_ENDIAN);
          agents.x[i] = data.getFloat32(at + agent.x, LITTLE_ENDIAN);
          agents.y[i] = data.getFloat32(at + agent.y, LITTLE_ENDIAN);
          agents.dx[i] = data.getFloat32(at + agent.dx, LITTLE_ENDIAN);
          agents.dy[i] = data.getFloat32(at + agent.dy, LITTLE_ENDIAN);
          agents.carrying[i] = data.getUint8(at + agent.carrying);
        }
      }
      return agents;
    },
    scent(kind: ScentKind, colony: number): Scent {
      if (!Number.isInteger(colony))
        throw new Refusal(`a colony is a whole number from 0, not ${colony}`, 'range');
      const index = ENUMS.scent.indexOf(kind);
      return index < 0 ? mapOf('own_scent', String(kind)) : mapOf('scent', index, colony);
    },
    grains: (name: string): Scent => mapOf('grains', String(name)),

    enter(line: string): ConsoleAnswer {
      let answer = '';
      const request = wasm.read(4, (pointer) => {
        answer = wasm.text(check('enter', line, pointer));
      });
      return {
        request: ENUMS.request[request.getInt32(0, LITTLE_ENDIAN)] ?? 'print',
        text: answer,
      };
    },
    /** Returns how many runs the plan has. */
    sweepPlan: (plan: string): number => check('sweep_plan', plan),
    sweepHead: text<[]>('sweep_head'),
    sweepRun: text<[index: number, json: boolean]>('sweep_run'),
    stats: text<[]>('stats'),
    pulse: text<[]>('pulse'),
    state: text<[]>('state'),
    csv: (part: CsvPart, columns: number): string =>
      wasm.text(check('csv', ENUMS.csv.indexOf(part), columns)),
    complete: text<[line: string]>('complete'),
    report: text<[name: ReportName]>('report'),
    revision: plain<[]>('revision'),
    memoryBytes: () => wasm.buffer.byteLength,
  };
}
