// Runs the C tests, plain and under the sanitizers, and reports each as a test here.

import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { ROOT } from '../support/cli.mjs';

// Older sanitizer runtimes cannot start under the address randomisation of newer kernels.
const UNRANDOMISED = spawnSync('setarch', ['-R', 'true']).status === 0 ? ['setarch', '-R'] : [];

function run(variant, prefix = '') {
  const [command, ...args] = [...UNRANDOMISED, `build/unit-${variant}`, prefix];
  const env = { ...process.env, CMOCKA_MESSAGE_OUTPUT: 'TAP' };
  return new Promise((resolve) =>
    execFile(command, args, { cwd: ROOT, env }, (error, stdout, stderr) =>
      resolve({ variant, error, stdout, stderr }),
    ),
  );
}

for (const { variant, error, stdout, stderr } of await Promise.all([
  run('native'),
  run('asan'),
  run('tsan', 'threads_'),
])) {
  const results = [...stdout.matchAll(/^(ok|not ok) \d+ - (\w+)\n((?:[^on].*\n)*)/gm)];
  for (const [, outcome, name, details] of results)
    test(`${name} (${variant})`, () => assert.equal(outcome, 'ok', details));
  test(`the ${variant} run is whole and clean`, () => {
    assert.equal(error, null, stderr);
    assert.ok(results.length > 0);
    assert.equal(results.length, Number(/^1\.\.(\d+)/m.exec(stdout)[1]));
  });
}
