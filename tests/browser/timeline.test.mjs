// Rewinding, in the page and from a program.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { lastReport, reportsOf } from '../support/cli.mjs';
import { drag, isolated, OWN_CLOCK, openTab, press, visitReady } from './harness.mjs';

const CLASSIC = `${isolated.url}?scene=classic&ants=300&paused`;
const seek = (colony, seconds) => colony.element.evaluate((node, to) => node.seek(to), seconds);
const replay = (colony) => colony.element.evaluate((node) => node.replay());

test('the scrubber goes back to the very state, and the command line repeats the run', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  await colony.step(400);
  await press(page, 'Wall brush');
  await drag(page, [200, 200], [300, 260]);
  await colony.step(100);
  await colony.run('set speed 120');
  await colony.step(100);
  await press(page, 'Undo');
  await colony.step(120);
  const straight = await reportsOf(await replay(colony), ['--seconds', 12, '--every', 1]);
  await until(async () => (await page.locator('#toolbar .marks i').count()) === 3);
  await page.locator('#toolbar').getByText('0:12').waitFor();
  for (const second of [7, 2, 11, 9]) {
    await page.getByRole('slider', { name: 'Time' }).fill(`${60 * second}`);
    await until(async () => (await colony.stats()).hash === straight[second - 1].hash);
  }
  await seek(colony, 3);
  await colony.run('set wander 0.3');
  assert.doesNotMatch(await replay(colony), /wall/);
  await assert.rejects(seek(colony, -1), /seek takes seconds/);
});

test('a far seek shows progress and can be skipped', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  const seeking = seek(colony, 80000);
  await page.getByText('Going to 22:13:20').waitFor();
  await press(page, 'Skip');
  await seeking;
  const { seconds } = await colony.stats();
  assert.ok(seconds > 0 && seconds < 80000);
});

test('an embed keeps snapshots only with a timeline', async (t) => {
  for (const controls of ['main', 'timeline']) {
    const { colony } = await visitReady(
      t,
      `${isolated.url}embed.html?ants=100&controls=${controls}`,
    );
    await colony.step(600);
    assert.equal((await colony.pulse()).snapshot_bytes > 0, controls === 'timeline');
  }
});

test('a crashed engine comes back at its place, and a slow one is left alone', async (t) => {
  const { page, colony } = await visitReady(
    t,
    `${isolated.url}embed.html?scene=classic&paused&threads=1`,
    OWN_CLOCK,
  );
  await colony.step(100);
  await colony.run('wall circle 500 300 30');
  await colony.step(100);
  const [scene, { hash }] = [await colony.save(), await colony.stats()];
  const [worker] = page.workers();
  // The worker is stuck in a request, and owes an answer, while 11.5 s pass on the page.
  const held = new Promise((resolve) => page.route('**/held', resolve));
  await worker.evaluate((url) => {
    const request = new XMLHttpRequest();
    request.open('GET', url, false);
    setTimeout(() => request.send());
  }, `${isolated.url}held`);
  const route = await held;
  await colony.element.evaluate((node) => {
    window.answer = node.stats();
  });
  await page.clock.runFor(11_500);
  await route.fulfill();
  await page.evaluate(() => window.answer);
  assert.deepEqual(page.workers(), [worker]);
  await worker.evaluate('setTimeout(() => { throw new Error("boom") })');
  await until(async () => /was restarted/.test(await colony.notice()));
  assert.deepEqual([await colony.save(), (await colony.stats()).hash], [scene, hash]);
  assert.equal((await lastReport(await replay(colony), ['--seconds', 200 / 60])).hash, hash);
});

test('timed commands are listed in the Edit tab, and can be removed there', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=shortcut&paused`);
  await openTab(page, 'Edit');
  await press(page, 'Remove clear rect 500 180 280 40');
  await until(async () => !/^at /m.test(await colony.save()));
});
