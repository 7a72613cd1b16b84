// Each exercise of docs/teaching.md, done on a phone with the page's controls. The page must offer
// the exercise's trial. A shorter one is then run, and must give what the command line gives.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until } from '../support/chromium.mjs';
import { formicary, SITE, WASM } from '../support/cli.mjs';
import { choicesOf, commandOf, contestOf, gatheringOf, TRIALS } from '../support/exercises.mjs';
import {
  assertAccessible,
  assertNear,
  downloaded,
  openTab,
  PHONE,
  pickScene,
  press,
} from './harness.mjs';
import { csvOf, laboratory, openManyRuns, runAll, tableOf, tapPoint } from './laboratory.mjs';

const FOOD_LEFT = 6400;
const HOMEWORK = { ...TRIALS.classic, until: `food_left<=${FOOD_LEFT}` };

/** The page gives a figure to a tenth, or whole from 1,000 on. */
function assertShows(cell, ...figures) {
  const shown = cell.replaceAll(',', '').match(/[\d.]+/g);
  for (const [i, figure] of figures.entries())
    assertNear(Number(shown[i]), figure, figure < 1000 ? 0.051 : 0.5);
}

async function assertOffers(page, { seeds, seconds, until = '', vary = [] }) {
  const read = async (label) =>
    (await page.locator('.lab').getByLabel(label).inputValue()).replaceAll(' ', '');
  const varied = [];
  for (const [key, values] of [
    [/^Vary/, 'Over these values'],
    [/^And vary/, 'Over these too'],
  ])
    if (await read(key)) varied.push(`${await read(key)}=${await read(values)}`);
  assert.deepEqual(
    [await read('Seeds'), await read('At most, in seconds'), await read('Stop sooner'), varied],
    [seeds, `${seconds}`, until, vary],
  );
}

const typeInForm = (page, label, text) => page.locator('.lab').getByLabel(label).fill(text);

const wholePlotIsInSight = (page) =>
  until(() =>
    page.locator('.lab figure').evaluate((figure) => {
      const plot = figure.getBoundingClientRect();
      const panel = figure.closest('[role="tabpanel"]').getBoundingClientRect();
      return plot.top >= panel.top && plot.bottom <= panel.bottom && plot.right <= innerWidth;
    }),
  );

async function assertSameRowsElsewhere(csv) {
  assert.equal(csv, formicary(commandOf(HOMEWORK)).stdout);
  const rows = csv.trim().split('\n').slice(1);
  const shard = formicary([...commandOf(HOMEWORK), '--shard', '2/7'], { program: WASM }).stdout;
  assert.deepEqual(
    shard.trim().split('\n').slice(1),
    rows.filter((_, i) => i % 7 === 1),
  );
  const { Colony } = await import(pathToFileURL(join(SITE, 'headless.js')));
  for (const row of rows.filter((_, i) => i % 11 === 0)) {
    const [seed, ants, half_life, seconds] = row.split(',').map(Number);
    const scripted = await Colony.create('classic', { seed, set: { ants, half_life } });
    do scripted.step(60);
    while (scripted.stats().food_left > FOOD_LEFT);
    assert.deepEqual([scripted.stats().seconds, scripted.stats().hash], [seconds, row.slice(-16)]);
    scripted.dispose();
  }
}

test('1: the time to gather the food, the same natively, in wasm and from a script', async (t) => {
  const { page, colony } = await laboratory(t, 'scene=classic&paused', PHONE);
  await assertOffers(page, TRIALS.classic);
  await typeInForm(page, 'Stop sooner', HOMEWORK.until);
  await runAll(page, 90);
  await wholePlotIsInSight(page);
  const means = gatheringOf(HOMEWORK);
  const table = await tableOf(page);
  assert.equal(table.length, means.length);
  for (const [i, { mean, margin }] of means.entries()) assertShows(table[i][2], mean, margin);

  // These lie less than 3 pixels apart, across.
  for (const seed of [3, 4, 5]) await tapPoint(page, `seed ${seed}, ants 2000, half_life 18`);
  await tapPoint(page, 'seed 4, ants 500, half_life 18');
  assert.equal(await page.locator('.lab .watched').count(), 1);
  await until(async () => !(await colony.get('paused')));
  await press(page, 'This run');
  await page.locator('#panel-charts figure:visible', { hasText: 'Food left' }).waitFor();

  await press(page, 'Many runs');
  const csv = await csvOf(page);
  const row = /^4,500,18,.*/m.exec(csv)[0];
  await colony.pause();
  await colony.seek(Number(row.split(',')[3]));
  assert.equal((await colony.stats()).hash, row.slice(-16));
  const plot = `${(await downloaded(page, () => press(page, 'Download the plot'))).bytes}`;
  assert.match(plot, /^<svg .*Seconds until it stops.*until food_left&lt;=6400/);
  await assertSameRowsElsewhere(csv);
});

test('2: a choice between equal branches, beside real ants, while the colony carries on', async (t) => {
  const { page, colony } = await laboratory(t, 'scene=bridge-equal', PHONE);
  await assertOffers(page, TRIALS.equal);
  await typeInForm(page, 'Seeds', '1-4');
  const { tick } = await colony.stats();
  await runAll(page, 4);
  assert.ok((await colony.stats()).tick > tick);
  await press(page, 'Pause');
  await wholePlotIsInSight(page);
  const [{ chose, upper }] = choicesOf({ ...TRIALS.equal, seeds: '1-4' });
  assert.deepEqual((await tableOf(page))[0].slice(1, 3), [`${chose} of 4`, `${upper} of 4`]);
  assert.match(await page.locator('.lab svg').textContent(), /12 of 26/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await assertAccessible(page);

  await openTab(page, 'Steer');
  await page.getByRole('slider', { name: 'Follow' }).press('Home');
  await openManyRuns(page);
  await runAll(page, 4);
  assert.equal((await tableOf(page))[0][1], '0 of 4');
  assert.match(await page.locator('.lab svg').textContent(), /Equal bridge \(changed\)/);

  await pickScene(page, 'Crowded bridge');
  await page.getByText('What does a crowd do?').waitFor();
  await assertOffers(page, TRIALS.crowded);
  await typeInForm(page, 'Seeds', '1-2');
  await runAll(page, 4);
  assert.deepEqual(
    (await tableOf(page)).map((cells) => cells[2]),
    choicesOf({ ...TRIALS.crowded, seeds: '1-2' }).map((group) => `${group.chose} of 2`),
  );
});

test('3: the contest, as a trial and in the Rules tab', async (t) => {
  const { page } = await laboratory(t, 'scene=contest&paused', PHONE);
  await assertOffers(page, TRIALS.contest);
  await typeInForm(page, 'Over these values', '0, 0.6');
  await runAll(page, 20);
  await wholePlotIsInSight(page);
  const table = await tableOf(page);
  const expected = contestOf({ ...TRIALS.contest, vary: ['nerve=0,0.6'] });
  for (const [i, group] of expected.entries())
    for (const [column, name] of ['nerve', 'mean', 'rival', 'wins'].entries())
      assertShows(table[i][column], group[name]);
  const verdict = await page.getByText(/^With nerve 0\. /).textContent();
  await page.getByText(/^With nerve 0.6\. Winner: Built-in/).waitFor();

  // Without its second term, the rule is the one whose nerve is 0.
  await openTab(page, 'Rules');
  await page
    .locator('.cm-content')
    .fill('scent = left + front + right\nturn = turn_rate * (right - left) / scent');
  await press(page, 'Score over ten seeds');
  const score = page.locator('.score');
  await score.getByText(verdict.replace('With nerve 0. ', '')).waitFor({ timeout: 180_000 });
  const [, mean, rival, wins] = table[0];
  assert.match(
    await score.textContent(),
    RegExp(`You: ${mean} .* Built-in: ${rival}\\..* ${wins}`),
  );
  await page.locator('#panel-rules').getByRole('slider', { name: 'Nerve' }).press('End');
  await score.getByText('The scene has changed since').waitFor();
});
