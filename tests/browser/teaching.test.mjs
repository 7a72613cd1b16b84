// Each exercise of docs/teaching.md, done on a phone with the page's controls. The figures that are
// expected are read from that document.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until } from '../support/chromium.mjs';
import { formicary, SITE, WASM } from '../support/cli.mjs';
import { assertAccessible, downloaded, openTab, PHONE, pickScene, press } from './harness.mjs';
import { csvOf, laboratory, openManyRuns, runAll, tableOf, tapPoint } from './laboratory.mjs';

const EXERCISES = readFileSync(new URL('../../docs/teaching.md', import.meta.url), 'utf8')
  .split(/^## /m)
  .slice(1);
const HOMEWORK =
  'sweep classic --vary ants=500,1000,2000 --vary half_life=2,6,18 --until food_left=0 --seconds 600 --seeds 1-10'.split(
    ' ',
  );

const numbersIn = (text) =>
  text
    .replaceAll(',', '')
    .match(/[\d.]+/g)
    .map(Number);
const printedTable = (exercise) =>
  exercise.match(/^\| \d.*/gm).map((line) => line.split('|').slice(1, -1).map(numbersIn));
const printed = (exercise, pattern) =>
  pattern.exec(exercise.replace(/\s+/g, ' ')).slice(1).map(Number);

/** The document rounds to whole numbers what the page gives to a tenth. */
function assertRoundsTo(shown, expected) {
  const numbers = numbersIn(shown);
  assert.ok(
    expected.every((number, i) => Math.abs(numbers[i] - number) <= 0.5),
    `${shown} is not ${expected}`,
  );
}

const wholePlotIsInSight = (page) =>
  until(() =>
    page.locator('.lab figure').evaluate((figure) => {
      const plot = figure.getBoundingClientRect();
      const panel = figure.closest('[role="tabpanel"]').getBoundingClientRect();
      return plot.top >= panel.top && plot.bottom <= panel.bottom && plot.right <= innerWidth;
    }),
  );

async function assertSameRowsElsewhere(csv) {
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
}

test('every exercise has a test', () => assert.equal(EXERCISES.length, 3));

test('1: the time to gather the food, the same natively, in wasm and from a script', async (t) => {
  const { page, colony } = await laboratory(t, 'scene=classic&paused', PHONE);
  await runAll(page, 90);
  await wholePlotIsInSight(page);
  const means = printedTable(EXERCISES[0]).flatMap((line) => line.slice(1));
  const table = await tableOf(page);
  assert.equal(table.length, means.length);
  for (const [i, [, , mean]] of table.entries()) assertRoundsTo(mean, means[i]);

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
  assert.match(plot, /^<svg .*Seconds until it stops.*until food_left=0/);
  await assertSameRowsElsewhere(csv);
});

test('2: a choice between equal branches, beside real ants, while the colony carries on', async (t) => {
  const [, exercise] = EXERCISES;
  const { page, colony } = await laboratory(t, 'scene=bridge-equal', PHONE);
  const { tick } = await colony.stats();
  await runAll(page, 20);
  assert.ok((await colony.stats()).tick > tick);
  await press(page, 'Pause');
  await wholePlotIsInSight(page);
  const [chose, upper] = printed(exercise, /In (?:all )?(\d+) seeds .*? the upper in (\d+)/);
  assert.deepEqual((await tableOf(page))[0].slice(1, 3), [`${chose} of 20`, `${upper} of 20`]);
  assert.match(await page.locator('.lab svg').textContent(), /12 of 26/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await assertAccessible(page);

  await openTab(page, 'Steer');
  await page.getByRole('slider', { name: 'Follow' }).press('Home');
  await openManyRuns(page);
  await runAll(page, 20);
  assert.equal((await tableOf(page))[0][1], '0 of 20');
  assert.match(await page.locator('.lab svg').textContent(), /Equal bridge \(changed\)/);

  await pickScene(page, 'Crowded bridge');
  await page.getByText('What does a crowd do?').waitFor();
  await runAll(page, 40);
  const [few] = printed(exercise, /60 ants choose a branch in (\d+) of 20/);
  assert.deepEqual(
    (await tableOf(page)).map((cells) => cells[2]),
    [`${few} of 20`, '0 of 20'],
  );
});

test('3: the contest, as a trial and in the Rules tab', async (t) => {
  const { page } = await laboratory(t, 'scene=contest&paused', PHONE);
  await runAll(page, 40);
  await wholePlotIsInSight(page);
  const table = await tableOf(page);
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

  for (const [i, line] of printedTable(EXERCISES[2]).entries())
    for (const [column, numbers] of line.entries()) assertRoundsTo(table[i][column], numbers);
});
