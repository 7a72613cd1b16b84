// Loads a module of web/ that needs no browser.

import { buildSync } from 'esbuild';
import { ROOT } from './cli.mjs';

export function importSource(path) {
  const [bundle] = buildSync({
    entryPoints: [path],
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}
