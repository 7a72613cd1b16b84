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
/** The engine's files, whose names carry a hash of their contents. */
declare const THREADED_SCRIPT: string;
declare const THREADED_WASM: string;
declare const SINGLE_SCRIPT: string;
declare const SINGLE_WASM: string;
declare const FULL_SCRIPT: string;
declare const FULL_WASM: string;
/** The lean build without threads, also where SINGLE is the full one. */
declare const LEAN_SCRIPT: string;
declare const LEAN_WASM: string;

declare var formicaryEngine: import('./shared/protocol.ts').EngineFactory | undefined;
/** Set by a self-contained HTML file. The wasm is in base 64. */
declare var formicaryFiles: { script: string; wasm: string } | undefined;
/** The element alone, under a name with a hash. */
declare const ELEMENT_SCRIPT: string;
/** The file of each built-in scene's picture. */
declare const SCENE_PICTURES: Record<string, string>;
