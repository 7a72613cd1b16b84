// `formicary/headless`, in Node.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { builtinScene, lastReport, SITE } from './support/cli.mjs';

const LIBRARY = pathToFileURL(join(SITE, 'headless.js')).href;
const { Colony } = await import(LIBRARY);
const native = await lastReport(builtinScene('classic'), [
  '--seed',
  3,
  '--set',
  'ants=600',
  '--seconds',
  10,
]);
const create = () => Colony.create('classic', { seed: 3, set: { ants: 600 } });

test("its counts are the command line's, with several colonies at once", async () => {
  const [first, second] = await Promise.all([create(), create()]);
  for (let turn = 0; turn < 6; turn++) for (const colony of [first, second]) colony.step(100);
  first.dispose();
  assert.deepEqual(second.stats(), native);
  assert.throws(() => first.stats(), /disposed/);
});

test('it runs in a worker', async () => {
  const code = `import(${JSON.stringify(LIBRARY)}).then(async ({ Colony }) => {
    const colony = await Colony.create('classic', { seed: 3, set: { ants: 600 } });
    colony.step(600);
    require('node:worker_threads').parentPort.postMessage(colony.stats().hash);
  })`;
  assert.deepEqual(await once(new Worker(code, { eval: true }), 'message'), [native.hash]);
});

test('it edits, seeks, saves and replays', async () => {
  const colony = await create();
  colony.step(120);
  colony.run('wall circle 500 300 30');
  colony.seek(5);
  const { hash } = colony.stats();
  colony.seek(1);
  colony.seek(5);
  assert.equal(colony.stats().hash, hash);
  assert.match(colony.save(), /^wall circle 500 300 30/m);
  const again = await Colony.create(colony.replay());
  again.step(300);
  assert.equal(again.stats().hash, hash);
});

test('a run opens at its moment', async () => {
  const colony = await create();
  for (let edit = 0; edit < 3; edit++) {
    colony.step(40);
    colony.run(`wall circle 500 ${100 * edit} 30`);
  }
  colony.step(40);
  const again = await Colony.create(colony.core.saveRun());
  assert.deepEqual([again.stats(), again.save()], [colony.stats(), colony.save()]);
});

test('its arrays stay valid when memory grows', async () => {
  const colony = await create();
  colony.step(600);
  const kept = [colony.agents(), colony.scent('home'), colony.picture(64, 48)];
  const copies = structuredClone(kept);
  const [agents, scent, picture] = kept;
  assert.equal(new Set(agents.id).size, 600);
  assert.equal(
    agents.carrying.reduce((sum, one) => sum + one),
    native.carried,
  );
  assert.ok(scent.values.length === scent.width * scent.height && scent.values.some(Boolean));
  assert.ok(picture.data.length === 64 * 48 * 4 && new Set(picture.data).size > 20);
  colony.run('set ants 2000000');
  colony.step(1);
  colony.dispose();
  assert.deepEqual(kept, copies);
});

test('dispose frees the memory', async () => {
  // Together these would need more than the 512 MB that there are.
  for (let i = 0; i < 12; i++) {
    const colony = await Colony.create('classic', { set: { ants: 2_000_000, release: 0 } });
    assert.equal(colony.stats().ants, 2_000_000);
    colony.dispose();
  }
});

test('bad input is refused with a code, and changes nothing', async () => {
  await assert.rejects(Colony.create('clasic'), { code: 'unknown', message: /classic/ });
  await assert.rejects(Colony.create('classic', { set: { speed: 999 } }), { code: 'range' });
  await assert.rejects(Colony.create('classic', { ants: 5 }), /unknown option 'ants'/);
  const colony = await create();
  const before = colony.save();
  assert.throws(() => colony.run('set ants 5\nwal rect 0 0 9 9'), { code: 'unknown', line: 2 });
  assert.throws(() => colony.step(-1), { code: 'range' });
  assert.throws(() => colony.scent('water'), /water/);
  assert.throws(() => colony.scent('home', 3));
  assert.equal(colony.save(), before);
});
