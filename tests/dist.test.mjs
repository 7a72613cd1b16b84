// The committed dist/ is what the sources build.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { ROOT, readProjectFile, SITE } from './support/cli.mjs';

const isPinned = readProjectFile('build/emcc').includes('/formicary/emscripten-');
const skip = !isPinned && 'another emcc than the pinned one built the site';

test("dist/ is up to date; if not, run 'make dist'", { skip }, () => {
  const { status, stdout } = spawnSync('diff', ['-rq', 'dist', SITE], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  assert.deepEqual([stdout, status], ['', 0]);
});
