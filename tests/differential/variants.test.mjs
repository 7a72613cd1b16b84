// One result, whichever way it is computed.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  builtinScene,
  formicary,
  NATIVE,
  ROOT,
  reportsOf,
  scratchFolder,
  testScene,
  WASM,
} from '../support/cli.mjs';

const png = join(scratchFolder(), 'frame.png');

async function assertOneResult(scene, args, variants) {
  let expected;
  for (const program of [NATIVE, WASM])
    for (const variant of variants) {
      const reports = await reportsOf(scene, [...args, ...variant, '--png', png], program);
      expected ??= reports;
      assert.deepEqual(reports, expected, `${program.at(-1)} ${variant.join(' ')}`);
    }
  assert.match(expected.at(-1).frame_hash, /^[0-9a-f]{16}$/);
  for (const { picked_up, delivered, carried } of expected)
    assert.equal(picked_up, delivered + carried);
  return expected.at(-1);
}

test('classic has one state hash and one frame hash after 60 s', async () => {
  const variants = [1, 2, 7].flatMap((threads) => [
    ['--threads', threads],
    ['--threads', threads, '--no-simd'],
  ]);
  const last = await assertOneResult(
    builtinScene('classic'),
    ['--seconds', 60, '--every', 5],
    [...variants, ['--no-batch']],
  );
  assert.ok(last.delivered > 3000);
});

const OTHERS = {
  markers: `${builtinScene('classic')}set trails markers`,
  rivals: `${builtinScene('rivals')}set fights 0.5\nset lifespan 6\nset ants 20000`,
  pond: builtinScene('pond'),
  aquarium: builtinScene('aquarium'),
  caves: `${builtinScene('caves')}set speed 400\nmud circle 600 300 200\nat 3 seed 9`,
  shapes: builtinScene('shapes'),
  crowd: `${testScene('crowd')}set ants 60001`,
  farm: builtinScene('farm'),
  cemetery: builtinScene('cemetery'),
  alarm: builtinScene('alarm'),
  desert: builtinScene('desert'),
  glow: `${builtinScene('slime-rivals')}set ants 9000\nwall circle 600 500 90\nfood 900 700 40 500`,
  network: `${builtinScene('network')}set ants 3000`,
  builders: testScene('builders'),
};

for (const [name, scene] of Object.entries(OTHERS))
  test(`${name} has one result`, () =>
    assertOneResult(
      scene,
      ['--seconds', 7, '--size', '701x397'],
      [
        ['--threads', 1],
        ['--threads', 7, '--no-simd', '--no-batch'],
      ],
    ));

test("scent has one picture where the world's edge falls within a vector of pixels", async () => {
  for (const size of ['641x250', '643x250', '645x250'])
    await assertOneResult(
      'world 400 400\nnest 330 200 20\nset release 0\n',
      ['--seconds', 8, '--size', size, '--view', 'whole'],
      [[], ['--no-simd']],
    );
});

// Builds that drift together would still agree with each other. A change to how ants behave has to
// change these on purpose. They need not hold from one release to the next.
const PINNED = {
  classic: 'e6d7afbcb4eff6a3',
  maze: 'df987fad3f0baec6',
  pond: '39b19a1af7b17619',
  contest: '5d56549c08c91b6c',
};

for (const [name, hash] of Object.entries(PINNED))
  test(`${name} has its pinned hash after 10 s`, async () => {
    const reports = await reportsOf(builtinScene(name), ['--seconds', 10]);
    assert.equal(reports.at(-1).hash, hash);
  });

test('the hashes tell seeds apart', async () => {
  const [first, second] = await Promise.all(
    [1, 2].map(
      async (seed) =>
        (
          await reportsOf(builtinScene('classic'), [
            '--seconds',
            1,
            '--seed',
            seed,
            '--png',
            `${png}${seed}`,
          ])
        )[0],
    ),
  );
  assert.notEqual(first.hash, second.hash);
  assert.notEqual(first.frame_hash, second.frame_hash);
});

test('each SSE and scalar operation gives what wasm SIMD gives', () => {
  const programs = [
    [process.execPath, join(ROOT, 'build/wasm/operations.cjs')],
    [join(ROOT, 'build/operations')],
  ];
  const [wasm, ...others] = programs.flatMap((program) =>
    [[], ['scalar']].map((args) => formicary(args, { program }).stdout),
  );
  assert.ok(wasm.split('\n').length > 20);
  for (const other of others) assert.equal(other, wasm);
});
