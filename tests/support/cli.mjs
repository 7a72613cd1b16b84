// Runs the command line, native or wasm.

import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const SITE = join(ROOT, 'build/site');
export const NATIVE = [join(ROOT, 'build/formicary')];
export const WASM = [process.execPath, join(SITE, 'cli.js')];

export const readProjectFile = (path) => readFileSync(join(ROOT, path), 'utf8');
export const testScene = (name) => readProjectFile(`tests/scenes/${name}.colony`);
export const builtinScene = (name) => readProjectFile(`src/scene/builtin/${name}.colony`);

export function formicary(args, { program = NATIVE, ...options } = {}) {
  const [command, ...first] = program;
  return spawnSync(command, [...first, ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
}

/** The JSON lines that a command prints for a scene's text. */
function linesOf(verb, scene, args, program = NATIVE) {
  const [command, ...first] = program;
  return new Promise((resolve, reject) => {
    const all = [...first, verb, '-', '--json', ...args.map(String)];
    const child = execFile(command, all, { maxBuffer: 1 << 28 }, (error, stdout) =>
      error
        ? reject(error)
        : resolve(
            stdout
              .trim()
              .split('\n')
              .map((line) => JSON.parse(line)),
          ),
    );
    child.stdin.end(scene);
  });
}

export const reportsOf = (...args) => linesOf('run', ...args);
export const sweepOf = (...args) => linesOf('sweep', ...args);
export const lastReport = async (...args) => (await reportsOf(...args)).at(-1);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'formicary-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
export const range = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** A seeded generator of numbers from 0 up to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x7feb352d);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b) >>> 0) / 2 ** 32;
  };
}
