// Turns what `formicary catalogue` prints into the constants that globals.d.ts declares.

import { readFileSync } from 'node:fs';

/**
 * As esbuild's `define` takes them. They are apart so that a script carries only those it uses.
 * `path` must be the wasm build's catalogue, as structs have other sizes in a native one.
 */
export function coreConstants(path: string): Record<string, string> {
  const core = JSON.parse(readFileSync(path, 'utf8'));
  const { parameters, actions, brushes, layers, colours } = core;
  const constants = {
    CATALOGUE: { parameters, actions, brushes, layers, colours },
    OPTIONS: core.options,
    SCENE_TITLES: core.scenes,
    DEFAULT_SCENE: Object.keys(core.scenes)[0],
    RULE_VARIABLES: core.variables,
    ENUMS: core.enums,
    STRUCTS: core.structs,
    LIMITS: core.limits,
    CSV_COLUMNS: core.columns,
    WATCH: core.watch,
  };
  return Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
}
