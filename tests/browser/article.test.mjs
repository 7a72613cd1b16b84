// The essay: its figures run, and its captions are true.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colonyIn, until } from '../support/chromium.mjs';
import {
  assertAccessible,
  assertNear,
  drag,
  PHONE,
  plain,
  press,
  touchAlong,
  visit,
} from './harness.mjs';

const ARTICLE = `${plain.url}article.html`;
const STILL = { reducedMotion: 'reduce', viewport: { width: 900, height: 800 } };

async function figure(page, id, index = 0) {
  const colony = colonyIn(page.locator(id), index);
  await colony.element.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  await colony.ready();
  return colony;
}

test('on a phone every figure runs and fits, and the whole passes axe', async (t) => {
  const { page } = await visit(t, ARTICLE, PHONE);
  assert.equal(await page.locator('ant-colony').count(), 12);
  for (let index = 0; index < 12; index++) {
    const colony = await figure(page, 'main', index);
    await until(async () => (await colony.stats()).frames > 0);
  }
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await assertAccessible(page);
});

test('the camera follows the scroll, and one slider sets two colonies', async (t) => {
  const { page } = await visit(t, ARTICLE, STILL);
  const tour = await figure(page, '#tour');
  await page.getByText('At the food.').evaluate((node) => node.scrollIntoView({ block: 'center' }));
  await until(async () => (await tour.get('view')) === '650 205 240 150');
  assertNear((await tour.toPage(770, 280))[0], 450, 2);

  const racers = [await figure(page, '#race', 0), await figure(page, '#race', 1)];
  await page.getByLabel('Ants in each').fill('2000');
  await until(async () => {
    const [luck, scent] = await Promise.all(racers.map((colony) => colony.stats()));
    return luck.ants === 2000 && scent.ants === 2000 && scent.delivered > 5 * luck.delivered;
  });
});

test('the bet is settled by the ants, and the slider does what the caption says', async (t) => {
  const { page } = await visit(t, ARTICLE, STILL);
  const colony = await figure(page, '#bet');
  assert.equal(await page.locator('#moral').isVisible(), false);
  await press(page, 'Take the shortcut');
  await page.getByText(/^Not so\./).waitFor();
  await press(page, 'Keep to the long way');
  await page.getByText(/^You were right\./).waitFor();
  await colony.set({ halfLife: 2 });
  await colony.step(3600);
  const before = (await colony.stats()).gates;
  await colony.step(480);
  const { short, long } = (await colony.stats()).gates;
  assert.ok(short - before.short > long - before.long, JSON.stringify([before, short, long]));
});

test('the puzzle allows three short walls, and the right three win', async (t) => {
  const { page } = await visit(t, ARTICLE, STILL);
  const colony = await figure(page, '#puzzle');
  const verdict = page.locator('#puzzle .verdict');
  async function build([x, top, bottom], answer) {
    await drag(page, await colony.toPage(x, top), await colony.toPage(x, bottom));
    await verdict.getByText(answer).waitFor();
  }
  async function runUntilWon(seconds) {
    for (let second = 0; second < seconds; second += 3) {
      await colony.step(180);
      if (/You win/.test(await verdict.innerText())) return true;
    }
    return false;
  }
  assert.equal(await runUntilWon(30), false);
  await colony.element.getByRole('button', { name: 'Wall brush' }).click();
  await build([400, 120, 460], 'too long');
  await build([400, 120, 160], '2 walls left');
  await build([400, 220, 260], '1 wall left');
  await build([568, 360, 400], 'all three');
  await build([400, 320, 360], 'only three');
  assert.equal(await runUntilWon(60), true);
});

test('on a phone a tap beside a gap closes it, and a way that is left open is shown', async (t) => {
  const { page } = await visit(t, ARTICLE, { ...PHONE, reducedMotion: 'reduce' });
  const colony = await figure(page, '#puzzle');
  const verdict = page.locator('#puzzle .verdict');
  async function tap(x, y, answer) {
    await touchAlong(page, await colony.toPage(x, y));
    await verdict.getByText(answer).waitFor();
  }
  async function runUntil(answer) {
    await until(async () => {
      await colony.step(180);
      return answer.test(await verdict.innerText());
    });
  }
  await colony.element.getByRole('button', { name: 'Wall brush' }).tap();
  await tap(250, 300, 'no gap there');
  await tap(385, 165, '2 walls left');
  await tap(420, 220, '1 wall left');
  await tap(400, 345, 'all three');
  await runUntil(/Leak/);
  assert.equal(await page.locator('.leak:visible').getAttribute('data-at'), '300 440');
  await colony.element.getByRole('button', { name: 'Undo', exact: true }).tap();
  await verdict.getByText('1 wall left').waitFor();
  await tap(590, 360, 'all three');
  await runUntil(/You win/);
});

test('on a phone the lower figure of a pair joins the upper one at its time', async (t) => {
  const { page } = await visit(t, ARTICLE, { ...PHONE, reducedMotion: 'reduce' });
  const [upper, lower] = [0, 1].map((index) => colonyIn(page.locator('#race'), index));
  await upper.element.evaluate((node) =>
    scrollBy(0, node.getBoundingClientRect().top - innerHeight + 100),
  );
  await upper.ready();
  await upper.step(120);
  await figure(page, '#race', 1);
  await until(async () => (await lower.stats()).tick === 17 * 60);
  assert.equal((await upper.stats()).tick, 17 * 60);
});
