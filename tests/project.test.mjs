// The project's shape, and its docs against its code.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { formicary, NATIVE, ROOT, readProjectFile, scratchFolder } from './support/cli.mjs';

const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((path) =>
  /\/.*\.[ch]$/.test(path),
);
const docs = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocks = (language) =>
  docs.flatMap((doc) =>
    [...readProjectFile(doc).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(
      (match) => match[1],
    ),
  );

const MAY_INCLUDE = {
  base: [],
  sim: ['base'],
  render: ['base'],
  scene: ['base', 'sim'],
  view: ['base', 'sim', 'render'],
  core: ['base', 'sim', 'render', 'scene', 'view'],
  // Of the core, these two see only formicary.h.
  ui: ['base'],
  host: ['base', 'ui'],
};

test('includes point one way', () => {
  assert.ok(sources.length > 50);
  for (const path of sources) {
    const [layer] = path.split('/');
    for (const [, folder] of readProjectFile(`src/${path}`).matchAll(/#include "(\w+)\//g))
      assert.ok([layer, ...MAY_INCLUDE[layer]].includes(folder), `${path} includes ${folder}`);
  }
});

test('only host does input and output, and only the SIMD headers name intrinsics', () => {
  for (const path of sources) {
    const text = readProjectFile(`src/${path}`);
    if (!path.startsWith('host/'))
      assert.doesNotMatch(
        text,
        /__EMSCRIPTEN__|<(pthread|unistd|SDL|time|math)\.h>|\b(fopen|printf|fprintf|puts)\(/,
        path,
      );
    if (!path.startsWith('base/simd')) assert.doesNotMatch(text, /\b(_mm_|wasm_)\w+\(/, path);
  }
});

test('the reference has every command, and every parameter as the table gives it', () => {
  const reference = readProjectFile('docs/scenes.md');
  for (const line of formicary(['help']).stdout.trim().split('\n'))
    assert.match(reference, new RegExp(`\`${line.split(' ')[0]}[ \`]`));
  const table = spawnSync(process.execPath, ['make/parameters.mjs', ...NATIVE], {
    cwd: ROOT,
    encoding: 'utf8',
  }).stdout;
  assert.equal(readProjectFile('docs/parameters.md'), table, "run 'make dist'");
});

test('the links in the docs lead somewhere', () => {
  for (const doc of docs)
    for (const [, target] of readProjectFile(doc).matchAll(/\]\((?!https?:|#)([^)#]+)/g))
      assert.ok(existsSync(join(ROOT, dirname(doc), target)), `${doc}: ${target}`);
});

test('the scenes in the docs load', () => {
  assert.ok(blocks('colony').length > 0);
  for (const input of blocks('colony'))
    assert.equal(formicary(['run', '-', '--seconds', 1], { input }).stderr, '');
});

test('the command lines in the docs run', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'build'));
  symlinkSync(NATIVE[0], join(cwd, 'build/formicary'));
  for (const folder of ['tests', 'src']) symlinkSync(join(ROOT, folder), join(cwd, folder));
  const lines = blocks('sh')
    .flatMap((block) => block.split(/\n(?! |done)/))
    .map((line) =>
      line.replace(/^npx formicary/, 'build/formicary').replace(' sweep ', ' sweep --shard 1/10 '),
    )
    .filter((line) => /build\/formicary (run|sweep|show)/.test(line));
  assert.ok(lines.length > 5);
  for (const line of lines) {
    const { status, stderr } = spawnSync('sh', ['-ec', line], { cwd, encoding: 'utf8' });
    assert.deepEqual([status, stderr], [0, ''], line);
  }
});
