// The C library, installed and used outside the checkout as its page of the manual says.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { formicary, ROOT, readProjectFile, scratchFolder } from './support/cli.mjs';

const home = scratchFolder();
const prefix = join(home, '.local');
const env = { ...process.env, HOME: home, PKG_CONFIG_PATH: join(prefix, 'lib/pkgconfig') };
const shell = (line) => execFileSync('sh', ['-ec', line], { cwd: home, env, encoding: 'utf8' });
const make = (...args) => execFileSync('make', ['-s', ...args], { cwd: ROOT, stdio: 'pipe' });
const namesIn = (text) => [...new Set(text.match(/\bformicary_[a-z_]+/g))].sort();

const page = readProjectFile('docs/c-library.md');
const [, example] = /^```c\n(.*?)^```/ms.exec(page);
const [, recipe] = /^```sh\n(export .*?)^```/ms.exec(page);
const FLAGS = '-Wall -Wextra -pedantic -Werror $(pkg-config --cflags --libs formicary)';

make('install', `PREFIX=${prefix}`);
writeFileSync(join(home, 'colony.c'), example);

const SAME_RUN = 'run classic --set ants=2000 --seconds 10 --json';
const { delivered } = JSON.parse(shell(`.local/bin/formicary ${SAME_RUN}`));

test("the manual's program counts as the command line does, and draws a picture", () => {
  assert.ok(delivered > 0);
  assert.equal(shell(recipe), `${delivered} delivered\n`);
  const file = readFileSync(join(home, 'colony.pam'));
  const pixels = file.subarray(file.indexOf('ENDHDR\n') + 'ENDHDR\n'.length);
  assert.equal(pixels.length, 640 * 360 * 4);
  assert.ok(new Set(pixels).size > 100);

  const { status, stderr } = spawnSync('./colony', ['nowhere'], { cwd: home, encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /nowhere/);
});

test('it builds as C++', () => {
  writeFileSync(join(home, 'colony.cpp'), example);
  assert.equal(shell(`c++ colony.cpp ${FLAGS} -o plus && ./plus`), `${delivered} delivered\n`);
});

test("a program may have functions with the names of the library's own", () => {
  const own = 'int clock_ms(void) { return 0; }\nint pool_create(void) { return 0; }\n';
  writeFileSync(join(home, 'own.c'), own);
  assert.equal(shell(`cc colony.c own.c ${FLAGS} -o own && ./own`), `${delivered} delivered\n`);
});

test("the library shows the header's functions and no other name", () => {
  const shown = [...shell('nm -g .local/lib/libformicary.a').matchAll(/^\w+ [A-TV-Z] _?(\S+)$/gm)];
  const declared = namesIn(readProjectFile('src/formicary.h').replace(/\/\/.*/g, ''));
  assert.deepEqual(shown.map(([, name]) => name).sort(), declared);
  for (const name of namesIn(page)) assert.ok(declared.includes(name), name);
});

test('a package is staged under DESTDIR, and names only PREFIX', () => {
  const stage = join(home, 'a stage');
  make('install-lib', `DESTDIR=${stage}`, 'PREFIX=/opt/ants');
  assert.ok(!existsSync(join(stage, 'opt/ants/bin')));
  const ask = (flag) =>
    shell(`PKG_CONFIG_PATH="${stage}/opt/ants/lib/pkgconfig" pkg-config ${flag} formicary`);
  assert.equal(ask('--cflags').trim(), '-I/opt/ants/include');
  assert.equal(`formicary ${ask('--modversion')}`, formicary(['--version']).stdout);
});
