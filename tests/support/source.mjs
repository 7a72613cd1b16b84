// Loads a module of web/ that needs no browser.

import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from './cli.mjs';

/** For a module that uses none of the build's constants, or only those in `define`. */
export function importBundled(path, define = {}) {
  const [bundle] = buildSync({
    entryPoints: [path],
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    platform: 'node',
    define,
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}

/** With the core's constants, as the site has them. */
export async function importSource(path) {
  const { coreConstants } = await importBundled('web/constants.ts');
  return importBundled(path, coreConstants(join(ROOT, 'build/catalogue.json')));
}
