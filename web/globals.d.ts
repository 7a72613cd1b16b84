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
