// Builds the site and package into a folder, from web/, shell.html and the wasm in build/.
// Every file that another refers to has a hash of its contents in its name, so a cache can never
// mix two releases; ant-colony.js and the pages are the fixed ways in.

import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';
import { createDelta } from 'fossil-delta';
import { coreConstants } from './constants.ts';
import { pack } from './engine/packing.ts';
import { coreForDownload } from './hosting/download.ts';
import { headerFiles } from './hosting/headers.ts';
import { licenceNotices } from './hosting/licences.ts';
import { fillPage } from './hosting/pages.ts';
import { pictureOf } from './hosting/pictures.ts';

const out = process.argv[2] as string;
/** The constants of globals.d.ts. What is bundled can use those that are defined by then. */
const define = coreConstants('build/catalogue.json');
const scenes = Object.keys(JSON.parse(define.SCENE_TITLES as string));
const declare = (name: string, value: unknown) => (define[name] = JSON.stringify(value));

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

function writeHashed(name: string, contents: string | Uint8Array): string {
  const hashed = name.replace(
    '.',
    `-${createHash('sha256').update(contents).digest('hex').slice(0, 8)}.`,
  );
  writeFileSync(join(out, hashed), contents);
  return hashed;
}

/** In the import of a memory: that it is one, that it is shared, and 256 to 8,192 pages. */
const SHARED_MEMORY = Buffer.from([2, 3, 0x80, 0x02, 0x80, 0x40]);

/** Returns the options that bundle a script with the core's glue. */
async function buildEngine(): Promise<BuildOptions> {
  const wasm = readFileSync('build/wasm/core.wasm');
  if (!wasm.includes(SHARED_MEMORY)) throw new Error('core.wasm imports no shared memory');
  declare('MEMORY_FLAG_AT', wasm.indexOf(SHARED_MEMORY) + 1);
  const options = {
    alias: { 'formicary-glue': './build/wasm/core.cjs' },
    external: ['fs', 'path', 'worker_threads'],
  };
  const script = await bundle('web/engine/main.ts', { ...options, format: 'iife' });
  declare('ENGINE_SCRIPT', writeHashed('engine.js', script));
  declare('ENGINE_WASM', writeHashed('core.wasm', await coreForDownload(wasm)));
  return options;
}

/** A script that other people's bundlers take in. */
async function buildModule(name: string, entry: string, options?: BuildOptions): Promise<string> {
  // Comments are minified away, and this one keeps bundlers from following the import.
  const script = (await bundle(entry, options)).replace(
    'import(',
    'import(/* @vite-ignore */ /* webpackIgnore: true */',
  );
  writeFileSync(join(out, name), script);
  return script;
}

async function buildElement(): Promise<void> {
  const script = await buildModule('ant-colony.js', 'web/element/ant-colony.ts');
  if (/<\/script|<!--/i.test(script))
    throw new Error('the element could not be put inline in the single HTML file');
  declare('ELEMENT_DIGEST', `sha256-${createHash('sha256').update(script).digest('base64')}`);
}

/** The files that went into the pages and the npm command. */
const inputs: string[] = [];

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
  inputs.push(...Object.keys(metafile.inputs));
  const html = fillPage(template)
    .replace(`{{${page}.js}}`, basename(script))
    .replace(`{{${page}.css}}`, styles);
  writeFileSync(join(out, name), html);
}

/** What the npm command loads for `--trace`. */
async function buildTracer(): Promise<void> {
  const { metafile } = await build({
    ...COMMON,
    define,
    entryPoints: ['web/cli/trace.ts'],
    outfile: join(out, 'cli-trace.cjs'),
    platform: 'node',
    format: 'cjs',
    metafile: true,
  });
  inputs.push(...Object.keys(metafile.inputs));
}

/** The C command line, with its wasm as cli/load-core.ts reads it. */
async function buildCommandCore(): Promise<void> {
  const packed = (name: string) => pack(readFileSync(`build/wasm/${name}.wasm`));
  const difference = createDelta(packed('core'), packed('cli-core'));
  writeFileSync(join(out, 'cli-core.delta.br'), brotliCompressSync(difference));
  const { outputFiles, metafile } = await build({
    ...COMMON,
    define,
    entryPoints: ['web/cli/load-core.ts'],
    platform: 'node',
    format: 'iife',
    globalName: 'coreLoader',
    metafile: true,
    write: false,
  });
  inputs.push(...Object.keys(metafile.inputs));
  const settings = `${outputFiles[0]?.text}
    var Module = {};
    if (require('node:worker_threads').isMainThread)
      Module.wasmBinary = coreLoader.loadCore(__dirname);`;
  const glue = readFileSync('build/wasm/cli-core.cjs', 'utf8');
  const { code } = await transform(settings + glue, {
    minify: true,
    target: COMMON.target,
    platform: 'node',
    format: 'cjs',
  });
  writeFileSync(join(out, 'cli-core.cjs'), code);
}

/** Seconds, for the scenes that are at their best later or sooner than most. */
const PICTURED_AT: Record<string, number> = {
  maze: 180,
  refraction: 90,
  farm: 300,
  cemetery: 120,
  alarm: 4,
};
const pictures: Record<string, string> = {};
for (const scene of scenes) {
  const picture = await pictureOf(scene, '384x216', PICTURED_AT[scene] ?? 18);
  pictures[scene] = writeHashed(`scene-${scene}.jpg`, picture);
}
declare('SCENE_PICTURES', pictures);

await buildModule('headless.js', 'web/headless/headless.ts', await buildEngine());
await buildElement();
await buildTracer();
await buildPage('web/embed.html', 'embed.html', 'embed');
await buildPage('shell.html', 'index.html', 'page');
await buildPage('web/article.html', 'article.html', 'article');
writeFileSync(join(out, '404.html'), fillPage('web/hosting/404.html'));
writeFileSync(join(out, 'preview.jpg'), await pictureOf('raid', '1200x630', 30));
writeFileSync(
  join(out, 'sw.js'),
  await bundle('web/hosting/service-worker.ts', { format: 'iife' }),
);
writeFileSync(
  join(out, 'cli.js'),
  await bundle('web/cli/cli.ts', { platform: 'node', minify: false }),
  { mode: 0o755 },
);
await buildCommandCore();
for (const [name, text] of Object.entries(headerFiles())) writeFileSync(join(out, name), text);
copyFileSync('web/hosting/icon.svg', join(out, 'icon.svg'));
writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
writeFileSync(join(out, 'licenses.txt'), licenceNotices(inputs));
console.log(`built ${readdirSync(out).length} files`);
