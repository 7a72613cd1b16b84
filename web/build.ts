// Builds the site and package into a folder, from web/, shell.html and the wasm in build/.
// Every file that another refers to has a hash of its contents in its name, so a cache can never
// mix two releases; ant-colony.js and the pages are the fixed ways in.

import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';
import { headerFiles } from './hosting/headers.ts';
import { pictureOf } from './hosting/pictures.ts';

const out = process.argv[2] as string;
const define: Record<string, string> = {
  CATALOGUE: readFileSync('build/catalogue.json', 'utf8').trim(),
};

/** A style sheet that a script imports becomes a minified string. */
const styleText: Plugin = {
  name: 'style-text',
  setup: (builder) =>
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path), { loader: 'css', minify: true })).code,
      loader: 'text',
    })),
};

const COMMON: BuildOptions = {
  bundle: true,
  minify: true,
  target: 'es2022',
  format: 'esm',
  plugins: [styleText],
  logLevel: 'warning',
};

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...COMMON,
    define,
    entryPoints: [entry],
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

function writeHashed(name: string, contents: string | Buffer): string {
  const hashed = name.replace(
    '.',
    `-${createHash('sha256').update(contents).digest('hex').slice(0, 8)}.`,
  );
  writeFileSync(join(out, hashed), contents);
  return hashed;
}

/** What is built after this uses that wasm build in those roles. */
async function buildEngine(kind: string, ...roles: string[]): Promise<void> {
  const alias = { 'formicary-glue': `./build/wasm/${kind}.cjs` };
  const script = await bundle('web/engine/main.ts', {
    format: 'iife',
    alias,
    external: ['fs', 'path', 'worker_threads'],
  });
  const scriptName = writeHashed(`engine-${kind}.js`, script);
  const wasmName = writeHashed(`core-${kind}.wasm`, readFileSync(`build/wasm/${kind}.wasm`));
  for (const role of roles) {
    define[`${role}_SCRIPT`] = JSON.stringify(scriptName);
    define[`${role}_WASM`] = JSON.stringify(wasmName);
  }
}

async function buildElement(): Promise<void> {
  // Comments are minified away, and this one keeps bundlers from following the import.
  const script = (await bundle('web/element/ant-colony.ts')).replace(
    'import(',
    'import(/* @vite-ignore */ /* webpackIgnore: true */',
  );
  if (/<\/script|<!--/i.test(script))
    throw new Error('the element could not be put inline in the single HTML file');
  writeFileSync(join(out, 'ant-colony.js'), script);
  define.ELEMENT_SCRIPT = JSON.stringify(writeHashed('element.js', script));
}

async function buildPage(template: string, name: string, page: string): Promise<void> {
  const { metafile } = await build({
    ...COMMON,
    define,
    entryPoints: [`web/page/${page}.ts`],
    outdir: out,
    splitting: true,
    entryNames: '[name]-[hash]',
    metafile: true,
  });
  const script =
    Object.entries(metafile.outputs).find(
      ([, { entryPoint }]) => entryPoint === `web/page/${page}.ts`,
    )?.[0] ?? '';
  const styles = writeHashed(`${page}.css`, await bundle(`web/page/${page}.css`, { plugins: [] }));
  const html = readFileSync(template, 'utf8')
    .replace(`{{${page}.js}}`, basename(script))
    .replace(`{{${page}.css}}`, styles);
  writeFileSync(join(out, name), html);
}

const scenes = Object.keys(JSON.parse(define.CATALOGUE as string).scenes);
const pictures = scenes.map((scene) => [
  scene,
  writeHashed(`scene-${scene}.jpg`, pictureOf(scene, '384x216', 18)),
]);
define.SCENE_PICTURES = JSON.stringify(Object.fromEntries(pictures));

await buildEngine('single', 'FULL');
await buildEngine('lean-single', 'SINGLE', 'LEAN');
await buildEngine('lean', 'THREADED');
await buildElement();
await buildPage('web/embed.html', 'embed.html', 'embed');
await buildEngine('threaded', 'THREADED');
await buildEngine('single', 'SINGLE');
await buildPage('shell.html', 'index.html', 'page');
writeFileSync(
  join(out, 'sw.js'),
  await bundle('web/hosting/service-worker.ts', { format: 'iife' }),
);
writeFileSync(
  join(out, 'cli.js'),
  await bundle('web/cli/cli.ts', { platform: 'node', minify: false }),
  { mode: 0o755 },
);
for (const [name, text] of Object.entries(headerFiles())) writeFileSync(join(out, name), text);
for (const path of [
  'web/article.html',
  'web/hosting/icon.svg',
  'build/wasm/cli-core.cjs',
  'build/wasm/cli-core.wasm',
])
  copyFileSync(path, join(out, basename(path)));
writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
writeFileSync(
  join(out, 'licenses.txt'),
  `The charts use uPlot.\n\n${readFileSync('node_modules/uplot/LICENSE', 'utf8')}`,
);
console.log(`built ${readdirSync(out).length} files`);
