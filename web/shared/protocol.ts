// What the engine and the main thread say to each other. The reports are described in formicary.h.

export interface Counts {
  tick: number;
  seconds: number;
  ants: number;
  picked_up: number;
  delivered: number;
  carried: number;
  food_left: number;
  gates: Record<string, number>;
  fish: number;
  colonies: { ants: number; delivered: number }[];
  /** Frames presented so far. */
  frames: number;
  threads: number;
  simd: boolean;
}

export interface Stats extends Counts {
  /** Of the simulation's state. The same scene and seed give the same hash within a release. */
  hash: string;
}

/** Sent a few times a second while the colony runs. */
export interface Pulse extends Counts {
  fps: number;
  /** Simulated seconds per second. */
  rate: number;
  watching: boolean;
  simulate_ms: number;
  compose_ms: number;
  render_ms: number;
  present_ms: number;
  batching: { commands: number; batches: number; ms: number }[];
  width: number;
  height: number;
  memory: number;
  most_threads: number;
}

export interface State {
  title: string;
  note: string;
  controls: string;
  width: number;
  height: number;
  /** Goes up with each change to the scene. */
  edition: number;
  /** Goes up with each scene loaded. */
  opening: number;
  /** Whether the reader has panned or zoomed. */
  moved: boolean;
  undo: boolean;
  redo: boolean;
  options: Record<string, string | number>;
  parameters: Record<string, { value: number; position: number; applies: boolean }>;
}

export interface Entities {
  rows: {
    id: number;
    kind: string;
    name: string;
    group: string;
    x: number;
    y: number;
    layer: number;
    hidden: boolean;
  }[];
  total: number;
  selected: number;
  group: boolean;
  fields: { key: string; value: string; choices: string }[];
}

export interface Parameter {
  name: string;
  unit: string;
  help: string;
  scale: 'linear' | 'log' | 'whole' | 'choice';
  main: boolean;
  least: number;
  most: number;
  standard: number;
}

export interface Catalogue {
  parameters: Parameter[];
  options: Record<string, { choices: string; least: number; most: number }>;
  actions: { name: string; keys: string; help: string }[];
  scenes: Record<string, string>;
}

/** A built-in scene, or scene text with a name for its errors. */
export type Source = { builtin: string } | { name: string; text: string | Uint8Array };

export interface Size {
  /** In device pixels. */
  width: number;
  height: number;
  ratio: number;
  /** Never lower the resolution. */
  full: boolean;
}

/** The scene's text, and the state that it belongs to. */
export interface Saved extends Pick<State, 'edition' | 'opening'> {
  text: string;
}

/** What to print; or what the console needs its host to do, and a file name if one was given. */
export interface ConsoleAnswer {
  request: 'none' | 'save' | 'load';
  text: string;
}

export type ReportName =
  | 'stats'
  | 'pulse'
  | 'state'
  | 'entities'
  | 'catalogue'
  | 'scene'
  | 'csv'
  | 'csv-head'
  | 'csv-row'
  | 'agents';

export type PointerEventName = 'move' | 'press' | 'release' | 'leave';

/** Places in the picture are shares of its width and height. */
export interface Methods {
  start(wasm: ArrayBuffer, threads: number): void;
  attach(canvas: OffscreenCanvas | HTMLCanvasElement): void;
  resize(size: Size): void;
  /** While not in sight, the engine does no work unasked. */
  show(inSight: boolean): void;
  /** Loads a scene and applies the changes that it can. `errors` are those of the others. */
  load(source: Source, changes: string[]): { opening: number; errors: string[] };
  save(): Saved;
  run(commands: string, source?: string): void;
  slide(parameter: string, position: number): void;
  edit(key: string, value: string): void;
  gesture(underWay: boolean): void;
  set(option: string, value: string): void;
  act(action: string): void;
  pointer(event: PointerEventName, x: number, y: number): void;
  look(dx: number, dy: number, x: number, y: number, factor: number): void;
  select(id: number, group: boolean): void;
  console(line: string): ConsoleAnswer;
  complete(line: string): string;
  report(name: ReportName): string;
  step(ticks: number, withinMs?: number): void;
  stats(): Stats;
  snapshot(): ImageData;
}

export type Call = <Name extends keyof Methods>(
  name: Name,
  ...args: Parameters<Methods[Name]>
) => Promise<ReturnType<Methods[Name]>>;

export interface Request {
  id: number;
  name: keyof Methods;
  args: unknown[];
}

/** News of a change comes before the reply to the call that made it. */
export type News =
  | { kind: 'state'; state: State }
  /** What a new engine would need. */
  | { kind: 'work'; text: string }
  | { kind: 'pulse'; pulse: Pulse }
  | { kind: 'trouble'; message: string };

export interface Outcome {
  value?: unknown;
  refusal?: { message: string; code: string; line: number };
}

export type Message =
  News | ({ kind: 'reply'; id: number } & Outcome) | { kind: 'crash'; message: string };

/** How the engine's script starts an engine when it is not in a worker. */
export type EngineFactory = (send: (message: Message) => void) => {
  receive(request: Request): void;
  close(): void;
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
