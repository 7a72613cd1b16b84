// A scene's own scents and grains, in the page and in an embed.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { lastReport } from '../support/cli.mjs';
import {
  CLIPBOARD,
  chooseFile,
  copied,
  isolated,
  openTab,
  post,
  press,
  saved,
  storedScenes,
  visitReady,
} from './harness.mjs';

const YARD = `world 400 240
set ants 20
scent alarm half_life=100 colour=ff5533
scent secret colour=none
grains sand rect 0 200 400 40 100
nest 60 60 10
`;
const figure = (controls, more = '') =>
  post(
    `<ant-colony paused hide="play-button" controls="${controls}"><script type="text/colony">${YARD}${more}</script></ant-colony>`,
  );
const pressed = (page, name) =>
  page.getByRole('button', { name, exact: true, pressed: true }).waitFor();
const tap = async (page, colony, x, y) => page.mouse.click(...(await colony.toPage(x, y)));
const sumOf = (colony, method, name) =>
  colony.element.evaluate(
    async (node, [how, what]) => (await node[how](what)).values.reduce((sum, value) => sum + value),
    [method, name],
  );

test('a rule with a scent and grains is written in the page, and its link has the native hash', async (t) => {
  const { page, colony } = await visitReady(
    t,
    `${isolated.url}?scene=classic&ants=200&paused`,
    CLIPBOARD,
  );
  await openTab(page, 'Rules');
  await press(page, 'Add a scent');
  await saved(colony, /^scent alarm/m);
  await page.getByRole('textbox', { name: 'Rule', exact: true }).click();
  await page.keyboard.insertText('take = sand_front\ndrop = 0.05\nlay_alarm = holds_sand\n');
  await page.keyboard.type('turn = turn + 0.01 * alarm_ri');
  await page.getByRole('option', { name: 'alarm_right' }).waitFor();
  await until(async () => (await page.getByRole('option', { name: 'alarm_left' }).count()) === 0);
  await page.keyboard.press('Tab');
  await page.getByText('Line 1 has a mistake').waitFor();
  await press(page, 'Scatter grains');
  const scene = await saved(colony, /0\.01 \* alarm_right$/m);

  await openTab(page, 'Share');
  const other = await visitReady(t, (await copied(page, 'Copy link')).replace('#', '&paused#'));
  await other.colony.step(180);
  const { hash, grains, scents } = await other.colony.stats();
  assert.ok(grains[0].moved > 0 && scents[0].total > 0);
  assert.equal(hash, (await lastReport(scene, ['--seconds', 3])).hash);
});

test('brushes spray and pour, with undo, rewinding and a reload', async (t) => {
  const { page, colony } = await visitReady(
    t,
    `${isolated.url}?scene=classic&paused&hide=play-button`,
  );
  await openTab(page, 'Edit');
  await chooseFile(page, 'Open', 'yard.colony', Buffer.from(YARD));
  await saved(colony, /^scent secret/m);
  await openTab(page, 'Steer');
  await colony.step(60);
  await page.getByText('0 grains moved').waitFor();
  assert.doesNotMatch(await page.locator('#readout').innerText(), /delivered/);
  assert.deepEqual(await page.locator('.key li').allInnerTexts(), [
    'Scent that leads home',
    'Alarm',
    'Ant',
    'Sand',
  ]);
  assert.deepEqual(await page.locator('#toolbar .own').allInnerTexts(), ['Alarm', 'Sand']);

  await press(page, 'Alarm');
  await tap(page, colony, 300, 80);
  await until(async () => (await sumOf(colony, 'scent', 'alarm')) > 0);
  await colony.seek(0.5);
  assert.equal(await sumOf(colony, 'scent', 'alarm'), 0);
  await colony.seek(2);
  assert.ok((await sumOf(colony, 'scent', 'alarm')) > 0);
  await press(page, 'Undo');
  await until(async () => (await sumOf(colony, 'scent', 'alarm')) === 0);

  await press(page, 'Sand');
  await tap(page, colony, 300, 80);
  await until(async () => (await sumOf(colony, 'grains', 'sand')) > 100);
  await press(page, 'Undo');
  await until(async () => (await sumOf(colony, 'grains', 'sand')) === 100);
  await tap(page, colony, 300, 80);
  await saved(colony, /^grains sand circle/m);
  const poured = await sumOf(colony, 'grains', 'sand');
  await until(async () => (await storedScenes(page)).some((scene) => /sand circle/.test(scene)));
  await until(() => page.url().includes('doc='));
  await page.reload();
  await saved(colony, /^grains sand circle/m);
  assert.equal(await sumOf(colony, 'grains', 'sand'), poured);
});

test('an embed opens with its first scent in hand, and keeps its brush in a new engine', async (t) => {
  const { page, colony } = await visitReady(t, await figure('main sand', 'controls alarm ants\n'));
  await pressed(page, 'Alarm');
  await press(page, 'Sand');
  await pressed(page, 'Sand');
  await colony.element.evaluate((node) => {
    globalThis.figure = node;
    node.remove();
  });
  await until(() => page.workers().length === 0);
  await page.evaluate(() => document.body.prepend(globalThis.figure));
  await colony.ready();
  await tap(page, colony, 300, 80);
  await saved(colony, /^grains sand circle/m);
  await assert.rejects(sumOf(colony, 'grains', 'snad'), /snad/);
});

test('gravity is a switch, unless an older scene has a slider of that name', async (t) => {
  const { page, colony } = await visitReady(t, await figure('all'));
  await page.getByRole('checkbox', { name: 'Gravity' }).check();
  await saved(colony, /^set gravity 1$/m);
  const older = await visitReady(t, await figure('all', 'slider gravity 0 9 3 "Pull."\n'));
  assert.equal(await older.page.getByRole('checkbox').count(), 0);
  assert.equal(
    await older.page.getByRole('slider', { name: 'Gravity' }).getAttribute('title'),
    'Pull.',
  );
});
