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

// What each part of src/ may include besides itself and formicary.h. A part names only earlier ones.
const MAY_INCLUDE = {
  base: [],
  sim: ['base'],
  render: ['base'],
  scene: ['base', 'sim'],
  view: ['base', 'sim', 'render'],
  core: ['base', 'sim'],
  'core/run': ['base', 'sim', 'scene'],
  'core/sweep': ['base', 'sim', 'scene', 'core/run'],
  'core/viewer': ['base', 'sim', 'scene', 'render', 'view', 'core', 'core/run'],
  'core/editor': ['base', 'sim', 'scene', 'render', 'view', 'core', 'core/run', 'core/viewer'],
  'core/api': [
    'base',
    'sim',
    'scene',
    'core',
    'core/run',
    'core/sweep',
    'core/viewer',
    'core/editor',
  ],
  'core/reports': ['base', 'sim', 'scene', 'core/run', 'core/api'],
  ui: ['base'],
  host: ['base', 'ui'],
};

/** Each folder of core/ is a part of its own. */
const partOf = (path) => path.match(/^(core\/\w+(?=\/)|[^/]+)/)[0];

function wrongIncludes(path, text) {
  const part = partOf(path);
  assert.ok(MAY_INCLUDE[part], `${part} has no place in the order of the parts`);
  return [...text.matchAll(/#include "([^"]*\/[^"]*)"/g)]
    .map(([, included]) => included)
    .filter((included) => ![part, ...MAY_INCLUDE[part]].includes(partOf(included)));
}

test('includes point one way', () => {
  const parts = Object.keys(MAY_INCLUDE);
  for (const [index, part] of parts.entries())
    for (const used of MAY_INCLUDE[part])
      assert.ok(parts.slice(0, index).includes(used), `${used} must come before ${part}`);
  assert.ok(sources.length > 50);
  for (const path of sources)
    assert.deepEqual(wrongIncludes(path, readProjectFile(`src/${path}`)), [], path);
});

test('an include that points the wrong way is noticed', () => {
  for (const [path, included] of [
    ['sim/world.c', 'scene/scene.h'],
    ['host/main.c', 'core/api/session.h'],
    ['core/options.c', 'core/run/run.h'],
    ['core/viewer/picture.c', 'core/editor/editor.h'],
    ['core/editor/pointer.c', 'core/api/session.h'],
    ['core/run/run.c', '../api/session.h'],
  ])
    assert.deepEqual(wrongIncludes(path, `#include "${included}"`), [included]);
});

test('the top level holds only what is listed here', () => {
  const allowed = `.ci .clang-format .clang-tidy .git .gitattributes .github .gitignore CHANGELOG.md
    Makefile README.md biome.json build dist docs make node_modules package-lock.json package.json
    shell.html src tests tsconfig.json web`.split(/\s+/);
  const strays = readdirSync(ROOT).filter((name) => !allowed.includes(name));
  // Inside a clone, what git ignores is no part of the project.
  const { stdout } = spawnSync('git', ['check-ignore', ...strays], { cwd: ROOT, encoding: 'utf8' });
  const ignored = stdout?.split('\n') ?? [];
  assert.deepEqual(
    strays.filter((name) => !ignored.includes(name)),
    [],
  );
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

// No package of our name is published, so these would run whatever someone else publishes under it.
test('no command that we hand out fetches a package named formicary', () => {
  const fetching = /\b(npx|npm (exec|install|i|add))( -\S+)* formicary(?![\w./-])/;
  const web = readdirSync(join(ROOT, 'web'), { recursive: true })
    .filter((path) => /\.(ts|html)$/.test(path))
    .map((path) => `web/${path}`);
  for (const path of [...docs, ...web, ...sources.map((path) => `src/${path}`), 'shell.html'])
    assert.equal(fetching.exec(readProjectFile(path))?.[0], undefined, path);
});

test('the package and the header state one version', () => {
  const { version } = JSON.parse(readProjectFile('package.json'));
  assert.equal(formicary(['--version']).stdout, `formicary ${version}\n`);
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
      line.replace(/^formicary/, 'build/formicary').replace(' sweep ', ' sweep --shard 1/10 '),
    )
    .filter((line) => /build\/formicary (run|sweep|show)/.test(line));
  assert.ok(lines.length > 5);
  for (const line of lines) {
    const { status, stderr } = spawnSync('sh', ['-ec', line], { cwd, encoding: 'utf8' });
    assert.deepEqual([status, stderr], [0, ''], line);
  }
});
