// The laboratory in the page.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pause, until } from '../support/chromium.mjs';
import { formicary, NATIVE, SITE, WASM } from '../support/cli.mjs';
import {
  assertAccessible,
  CLIPBOARD,
  copied,
  downloaded,
  isolated,
  openTab,
  PHONE,
  plain,
  post,
  press,
  visitReady,
} from './harness.mjs';

const HOMEWORK =
  'sweep classic --vary ants=500,1000,2000 --vary half_life=2,6,18 --until food_left=0 --seconds 600 --seeds 1-10'.split(
    ' ',
  );

async function laboratory(t, query, options) {
  const visited = await visitReady(t, `${plain.url}?${query}`, {
    serviceWorkers: 'block',
    ...CLIPBOARD,
    ...options,
  });
  await openTab(visited.page, 'Charts');
  await press(visited.page, 'Many runs');
  await until(() => visited.page.getByLabel('Seeds').inputValue());
  return visited;
}

async function runAll(page, runs) {
  await press(page, 'Run');
  await page.getByText(`${runs} of ${runs} runs`).waitFor({ timeout: 180_000 });
  await page.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'hidden' });
}

const csvOf = async (page) =>
  `${(await downloaded(page, () => press(page, 'Download the runs'))).bytes}`;

test('the homework gives the same rows in the page, natively, in wasm and from a script', async (t) => {
  const { page, colony } = await laboratory(t, 'scene=classic&paused');
  await runAll(page, 90);
  const csv = await csvOf(page);
  assert.equal(csv, formicary(HOMEWORK).stdout);
  const rows = csv.trim().split('\n').slice(1);
  const shard = formicary([...HOMEWORK, '--shard', '2/7'], { program: WASM }).stdout;
  assert.deepEqual(
    shard.trim().split('\n').slice(1),
    rows.filter((_, i) => i % 7 === 1),
  );

  const { Colony } = await import(pathToFileURL(join(SITE, 'headless.js')));
  for (const row of rows.filter((_, i) => i % 11 === 0)) {
    const [seed, ants, half_life, seconds] = row.split(',').map(Number);
    const scripted = await Colony.create('classic', { seed, set: { ants, half_life } });
    do scripted.step(60);
    while (scripted.stats().food_left);
    assert.deepEqual([scripted.stats().seconds, scripted.stats().hash], [seconds, row.slice(-16)]);
    scripted.dispose();
  }

  const plot = `${(await downloaded(page, () => press(page, 'Download the plot'))).bytes}`;
  assert.match(plot, /^<svg .*Seconds until it stops/);
  await page
    .locator('.lab svg')
    .getByText(/^seed 4, ants 500, half_life 2:/)
    .locator('..')
    .dispatchEvent('click');
  await until(async () => /^seed 4$/m.test(await colony.save()) && !(await colony.get('paused')));
  await colony.pause();
  await colony.seek(Number(rows[3].split(',')[3]));
  assert.equal((await colony.stats()).hash, rows[3].slice(-16));
});

test('on a phone, a trial stands beside the real ants while the colony carries on', async (t) => {
  const { page, colony } = await laboratory(t, 'scene=bridge-equal', PHONE);
  const { tick } = await colony.stats();
  await page.getByLabel('At most, in seconds').fill('60');
  await runAll(page, 20);
  assert.ok((await colony.stats()).tick > tick);
  assert.match(await page.locator('.lab svg').textContent(), /12 of 26/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await assertAccessible(page);
});

test('its link waits for the reader, its command repeats it, and unmet runs are marked', async (t) => {
  const { page, colony } = await laboratory(t, 'scene=classic&paused');
  await colony.run("title It's mine\nwall circle 700 300 40");
  await page.getByLabel('Seeds').fill('1-2');
  await page.getByLabel('At most, in seconds').fill('5');
  await runAll(page, 18);
  await page.getByText('ran out of time. It is left out').waitFor();
  const csv = await csvOf(page);
  const command = (await copied(page, 'Copy its command')).replace('npx formicary', NATIVE[0]);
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
  assert.equal((await csvOf(page)).trim().split('\n').length, 1 + 19 * 3);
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
