// The files of src/scene have a direction: none calls another that leads back to it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from './support/cli.mjs';

function symbols(file, flag) {
  const object = join(ROOT, 'build/native/src/scene', file.replace(/c$/, 'o'));
  const lines = execFileSync('nm', ['-g', flag, object], { encoding: 'utf8' }).split('\n');
  return lines.filter(Boolean).map((line) => line.split(' ').at(-1));
}

test('no files of the scene module call each other in a circle', () => {
  const files = readdirSync(join(ROOT, 'src/scene')).filter((name) => name.endsWith('.c'));
  const owners = new Map(
    files.flatMap((file) => symbols(file, '--defined-only').map((name) => [name, file])),
  );
  const callees = new Map(
    files.map((file) => [file, new Set(symbols(file, '-u').flatMap((s) => owners.get(s) ?? []))]),
  );
  assert.ok(callees.get('reader.c').has('grammar.c'), 'the calls were not found');

  function follow(path) {
    for (const next of callees.get(path.at(-1))) {
      assert.ok(!path.includes(next), [...path, next].join(' calls '));
      follow([...path, next]);
    }
  }
  for (const file of files) follow([file]);
});
