// What build.ts supplies.

declare module 'formicary-glue' {
  const glue: import('./engine/wasm.ts').Glue;
  export default glue;
}

declare module '*.css' {
  const text: string;
  export default text;
}

/** The core's tables, as `formicary catalogue` prints them. */
declare const CATALOGUE: import('./shared/protocol.ts').Catalogue;
declare const OPTIONS: Record<string, { choices: string; least: number; most: number }>;
declare const SCENE_TITLES: Record<string, string>;
declare const DEFAULT_SCENE: string;
/** The members of each enum of formicary.h. A member's index is its value. */
declare const ENUMS: {
  error: import('./shared/refusal.ts').ErrorCode[];
  pointer: import('./shared/protocol.ts').PointerEventName[];
  request: import('./shared/protocol.ts').ConsoleRequest[];
  scent: import('./shared/protocol.ts').ScentKind[];
  csv: import('./shared/protocol.ts').CsvPart[];
};
/** The size of each struct of formicary.h in wasm, and the offsets of its fields. */
declare const STRUCTS: {
  agent: Record<'size' | 'id' | 'colony' | 'x' | 'y' | 'dx' | 'dy' | 'carrying', number>;
  camera: Record<'size' | 'x' | 'y' | 'zoom' | 'width' | 'height' | 'gliding', number>;
  scent: Record<'size' | 'width' | 'height' | 'cell' | 'values', number>;
};
declare const LIMITS: {
  ticks_per_second: number;
  seconds: number;
  file_bytes: number;
  run_bytes: number;
  title_bytes: number;
  threads: number;
  picture_side: number;
  labels: number;
  world_side: number;
  cell_side: number;
};
/** A flag for each optional group of columns. */
declare const CSV_COLUMNS: Record<string, number>;
/** What `watch` takes in place of an ant's id. */
declare const WATCH: { no_ant: number; any_ant: number };

/** The engine's files, whose names carry a hash of their contents. */
declare const ENGINE_SCRIPT: string;
declare const ENGINE_WASM: string;
/** Where the wasm says whether its memory is shared. */
declare const MEMORY_FLAG_AT: number;

declare var formicaryEngine: import('./shared/protocol.ts').EngineFactory | undefined;
/** Set by a self-contained HTML file. The wasm is in base 64. */
declare var formicaryFiles: { script: string; wasm: string } | undefined;
/** A digest of this release's ant-colony.js, as `integrity` takes it. */
declare const ELEMENT_DIGEST: string;
/** The file of each built-in scene's picture. */
declare const SCENE_PICTURES: Record<string, string>;
/** A line of help for each variable of a rule. */
declare const RULE_VARIABLES: Record<string, string>;
