// How the page opens a scene, what its key says, and the stills that it saves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import {
  downloaded,
  isolated,
  openTab,
  PHONE,
  pickScene,
  press,
  saved,
  visitReady,
} from './harness.mjs';

const keyOf = (page) => page.locator('.key li').allInnerTexts();

test('a new scene opens running at normal speed, with its note in sight and bars like its ants', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=maze&ants=20`, PHONE);
  await colony.call('set', 'rate', '4');
  await colony.pause();
  await page.getByRole('link', { name: 'How ants find food' }).scrollIntoViewIfNeeded();
  await openTab(page, 'Edit');
  await pickScene(page, 'Contest');
  await saved(colony, /^title Contest/m);
  await until(async () => !(await colony.get('paused')));
  const rate = () =>
    colony.element.evaluate(
      (node) =>
        new Promise((resolve) => node.remote.onState(({ options }) => resolve(options.rate))),
    );
  assert.equal(await rate(), 1);
  await page.locator('#panel-steer .note').waitFor();
  assert.equal(await page.locator('#panel-steer').evaluate((node) => node.scrollTop), 0);

  assert.ok((await keyOf(page)).includes('Both, on a busy trail'));
  const colours = (marks) => marks.evaluateAll((all) => all.map(({ style }) => style.background));
  const ants = await colours(page.locator('.key li', { hasText: /^Ant$/ }).locator('i'));
  assert.equal(ants.length, 2);
  await until(async () => `${await colours(page.locator('.share i'))}` === `${ants}`);
});

test('a still is saved at 4K, and the picture on the screen stays as it was', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=bridge-short&paused`);
  await openTab(page, 'Share');
  await page.getByLabel('Size of the picture').selectOption('3840 × 2160');
  const before = await colony.picture();
  const { bytes } = await downloaded(page, () => press(page, 'Picture (PNG)'));
  assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [3840, 2160]);
  assert.equal(await colony.picture(), before);
});

test('each look of slime is one press away, Back returns, and the key lists nothing that is not drawn', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=slime&paused`);
  const looks = page.getByRole('group', { name: 'Looks' });
  await looks.getByRole('button', { name: 'Slime', pressed: true }).waitFor();
  const words = await looks.getByRole('button').allInnerTexts();
  assert.ok(words.length >= 5, `${words}`);
  for (const word of words.slice(1)) {
    await press(page, word);
    await looks.getByRole('button', { name: word, pressed: true }).waitFor();
    assert.match(await colony.save(), new RegExp(`^title "Slime: ${word}"$`, 'im'));
    assert.deepEqual(await keyOf(page), []);
  }
  await page.goBack();
  await looks.getByRole('button', { name: words.at(-2), pressed: true }).waitFor();
  await pickScene(page, 'Maze');
  await looks.waitFor({ state: 'hidden' });
});
