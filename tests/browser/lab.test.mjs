// The laboratory in the page.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { pause, until } from '../support/chromium.mjs';
import { formicary, NATIVE } from '../support/cli.mjs';
import {
  copied,
  isolated,
  openTab,
  PHONE,
  pickScene,
  post,
  press,
  saved,
  visitReady,
} from './harness.mjs';
import { csvOf, laboratory, openManyRuns, runAll, tableOf, tapPoint } from './laboratory.mjs';

/** Runs in the page. A link then takes longer to make than a reader takes to reload. */
function slowDownLinks() {
  window.CompressionStream = class extends CompressionStream {
    get readable() {
      const flush = () => new Promise((resolve) => setTimeout(resolve, 500));
      return super.readable.pipeThrough(new TransformStream({ flush }));
    }
  };
}

test('watching a run changes no later sweep, and results outlast Back and a reload', async (t) => {
  const prepare = (page) => page.addInitScript(slowDownLinks);
  const { page, colony } = await laboratory(t, 'scene=contest&paused', { ...PHONE, prepare });
  await page.getByLabel('Seeds').fill('4-5');
  await page.getByLabel('At most, in seconds').fill('4');
  await runAll(page, 8);
  const csv = await csvOf(page);
  await tapPoint(page, 'seed 5, nerve 0.6');

  await page.reload();
  await openManyRuns(page);
  await page.getByText('Watching seed 5, nerve 0.6:').waitFor();
  assert.equal(await page.getByLabel('Seeds').inputValue(), '4-5');
  assert.equal(await csvOf(page), csv);
  await page.goBack();
  await page.getByText('Press a point').waitFor();
  assert.equal(await page.getByLabel('Seeds').inputValue(), '4-5');
  assert.equal(await csvOf(page), csv);
  await page.goForward();
  await page.getByText('Watching seed 5, nerve 0.6:').waitFor();

  await page.getByLabel(/^Vary/).selectOption('');
  await runAll(page, 2);
  const plan = 'sweep contest --seeds 4-5 --seconds 4 --columns colonies';
  assert.equal(await copied(page, 'Copy its command'), `formicary ${plan}`);
  await page.getByText('npm install --global .').waitFor();
  assert.equal(await csvOf(page), formicary(plan.split(' ')).stdout);
  // What the reader changes while watching does count.
  await colony.run('set speed 50');
  await runAll(page, 2);
  assert.equal(await csvOf(page), formicary(`${plan} --set speed=50`.split(' ')).stdout);

  await openTab(page, 'Steer');
  const seed = page.getByLabel('Seed', { exact: true });
  assert.equal(await seed.inputValue(), '5');
  await seed.fill('77');
  await seed.press('Enter');
  await saved(colony, /^seed 77$/m);

  await pickScene(page, 'Equal bridge');
  await openManyRuns(page);
  await page.getByText('Does the colony choose').waitFor();
  assert.match(await page.locator('.lab svg').textContent(), /Contest \(changed\), after 4 s/);
  // No ant reaches a gate so soon, and a share of nothing is not 0%.
  await page.getByLabel('At most, in seconds').fill('0.5');
  await runAll(page, 20);
  assert.deepEqual(await tableOf(page), [['none', '0 of 20', '0 of 20', '0 of 20']]);
});

test('a released link opens, and its share is of the last third of a run that stops early', async (t) => {
  const { page } = await laboratory(
    t,
    'scene=bridge-equal&paused&lab=1&seeds=1&until=seconds%3E%3D30&seconds=600&measure=share%3Agate_upper',
  );
  await runAll(page, 1);
  const [early, late] = [20, 30].map((seconds) =>
    JSON.parse(formicary(['sweep', 'bridge-equal', '--seconds', seconds, '--json']).stdout),
  );
  const [upper, lower] = ['gate_upper', 'gate_lower'].map((gate) => late[gate] - early[gate]);
  assert.equal((await tableOf(page))[0][0], `${+((100 * upper) / (upper + lower)).toFixed(1)}`);
});

test('its link waits for the reader, its command repeats it, and unmet runs are marked', async (t) => {
  const { page, colony } = await laboratory(t, 'scene=classic&paused');
  await colony.run("title It's mine\nwall circle 700 300 40");
  await page.getByLabel('Seeds').fill('1-2');
  await page.getByLabel('At most, in seconds').fill('5');
  await runAll(page, 18);
  await page.getByText('ran out of time. It is left out').waitFor();
  const csv = await csvOf(page);
  const command = (await copied(page, 'Copy its command')).replace(/^formicary/, NATIVE[0]);
  assert.equal(spawnSync('sh', ['-c', command], { encoding: 'utf8' }).stdout, csv);

  const other = await visitReady(t, await copied(page, 'Copy its link'), {
    serviceWorkers: 'block',
  });
  await other.page.getByText('This link holds an experiment').waitFor();
  await pause(300);
  assert.equal(other.page.workers().length, 1);
  await runAll(other.page, 18);
  assert.equal(await csvOf(other.page), csv);
});

test('bad input is refused before any run, and Cancel keeps the rows so far', async (t) => {
  const { page } = await laboratory(t, 'scene=classic&paused');
  for (const [label, value, cause] of [
    ['Seeds', '9-3', /9-3/],
    ['Seeds', '1-500', /at most 2000/],
    ['Over these too', '2, 9000', /half_life.*600/],
    ['Stop sooner when', 'food_lef=0', /food_left/],
  ]) {
    const before = await page.getByLabel(label).inputValue();
    await page.getByLabel(label).fill(value);
    await press(page, 'Run');
    await page.locator('.lab').getByRole('alert').getByText(cause).waitFor();
    assert.equal(await page.locator('.lab svg').count(), 0);
    await page.getByLabel(label).fill(before);
  }
  await page.getByLabel('Seeds').fill('1-200');
  await press(page, 'Run');
  await page.getByText(/^[1-9]\d* of 1800 runs/).waitFor();
  await press(page, 'Cancel');
  await until(() => page.workers().length === 1);
  assert.match(await csvOf(page), /^seed,.*\n\d+,500,2,/);
});

test('a run whose worker dies does not lose the rest', async (t) => {
  const { page } = await laboratory(t, 'scene=bridge-equal&paused');
  await page.getByLabel('At most, in seconds').fill('90');
  const started = page.waitForEvent('worker');
  await press(page, 'Run');
  await page.getByText(/^[1-9]\d* of 20 runs/).waitFor();
  await (await started).evaluate(
    'self.onmessage = () => { throw new Error("boom") }; addEventListener("message", onmessage)',
  );
  await page.getByText('20 of 20 runs').waitFor();
  await page.getByText(/failed: .*boom.*so far: 1/).waitFor();
  assert.equal((await csvOf(page)).trim().split('\n').length, 1 + 19);
});

test('the headless library runs in a page', async (t) => {
  const { page } = await visitReady(
    t,
    await post('<ant-colony paused></ant-colony>', { headers: {} }),
  );
  const hash = await page.evaluate(async (url) => {
    const colony = await (await import(url)).Colony.create('maze');
    colony.step(120);
    return colony.stats().hash;
  }, `${isolated.url}headless.js`);
  assert.equal(hash, JSON.parse(formicary(['run', 'maze', '--seconds', 2, '--json']).stdout).hash);
});
