// Steps that a newcomer takes in the page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { until } from '../support/chromium.mjs';
import {
  assertAccessible,
  chooseFile,
  drag,
  isolated,
  openTab,
  PHONE,
  pickScene,
  press,
  saved,
  visitReady,
} from './harness.mjs';

const MEADOW = `${isolated.url}?paused`;

async function editing(t, scene) {
  const visited = await visitReady(t, MEADOW, {
    viewport: { width: 1200, height: 800 },
    reducedMotion: 'reduce',
  });
  const { page, colony } = visited;
  await openTab(page, 'Edit');
  await chooseFile(page, 'Open', 'mine.colony', Buffer.from(`title Mine\n${scene}`));
  await saved(colony, /Mine/);
  await colony.set({ view: 'whole' });
  const click = async (x, y) => page.mouse.click(...(await colony.toPage(x, y)));
  const stroke = async (from, to) =>
    drag(page, await colony.toPage(...from), await colony.toPage(...to));
  return { ...visited, click, stroke };
}

test('a value can be typed, quick keys all count, and one button restores the scene', async (t) => {
  const { page, colony } = await visitReady(t, MEADOW);
  await page.getByLabel('Ants, as a number').fill('1,000');
  await page.keyboard.press('Enter');
  await saved(colony, /^set ants 1000$/m);
  const speed = page.getByRole('slider', { name: 'Speed' });
  const step = Number(await speed.getAttribute('step'));
  await speed.focus();
  for (let key = 0; key < 20; key++) await page.keyboard.press('ArrowRight');
  await saved(colony, new RegExp(`^set speed ${80 + 20 * step}$`, 'm'));
  await press(page, 'Restore the scene’s values');
  await saved(colony, /^set ants 3000\nset speed 80$/m);
});

test('a value typed after Enter takes the place of the one before', async (t) => {
  const { page, colony, click } = await editing(t, 'nest 200 360 20\nfood 600 300 30 99');
  const enter = async (...values) => {
    for (const value of values) await page.keyboard.type(`${value}\n`);
  };
  await click(600, 300);
  await page.getByLabel('amount').selectText();
  await enter('60', '5,000');
  await saved(colony, /^food 600 300 30 5000$/m);
  await page.getByLabel('scale %').selectText();
  await enter('50%');
  await saved(colony, /^food 600 300 15 5000$/m);

  await openTab(page, 'Steer');
  await page.getByLabel('Ants, as a number').first().focus();
  await enter('60');
  await saved(colony, /^set ants 60$/m);
  await enter('200', '2,500');
  await saved(colony, /^set ants 2500$/m);
  const wander = page.getByLabel('Wander, as a number').first();
  await wander.focus();
  await enter('0,250');
  await saved(colony, /^set wander 0.25$/m);
  await enter('0.00004');
  await until(async () => /would become 0/.test(await colony.notice()));
  await enter('.0004');
  await until(async () => (await wander.inputValue()) === '0.0004');
});

test('after a click on the picker or a button, the keys still work', async (t) => {
  const { page, colony } = await visitReady(t, MEADOW);
  await pickScene(page, 'Maze');
  await saved(colony, /title Maze/);
  await colony.pause();
  await colony.step(50);
  await page.keyboard.press('r');
  await until(async () => (await colony.stats()).tick === 0);
  await page.keyboard.press('Space');
  await until(async () => !(await colony.get('paused')));
  await press(page, 'Restart');
  await page.keyboard.press('Space');
  await until(() => colony.get('paused'));
});

test('the colour key follows the palette, which is remembered', async (t) => {
  const { page, colony } = await visitReady(t, MEADOW);
  const key = () => page.getByRole('list', { name: 'Colour key' }).innerHTML();
  const standard = await until(key);
  await page.getByLabel(/^Colours/).selectOption('safe');
  await until(async () => (await key()) !== standard);
  await page.reload();
  await colony.ready();
  assert.equal(await colony.get('palette'), 'safe');
});

test('on a phone the food near the nest is in view, targets are 44 px, and the gallery passes axe', async (t) => {
  const { page, colony } = await visitReady(t, MEADOW, PHONE);
  for (const [, x, y] of (await colony.save()).matchAll(/^food (\d+) (\d+)/gm)) {
    if (Math.hypot(x - 640, y - 370) > 300) continue;
    const [left] = await colony.toPage(Number(x), Number(y));
    assert.ok(left > 0 && left < 390, `${x}, ${y}`);
  }
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await page.locator('[role="tabpanel"]:visible :is(button, select):visible').first().waitFor();
    const small = await page
      .locator(':is(button, select, summary, input[type="range"]):visible')
      .evaluateAll((all) =>
        all
          .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
          .map(({ outerHTML }) => outerHTML.slice(0, 120)),
      );
    assert.deepEqual(small, []);
  }
  await page.getByRole('button', { name: /^Scene:/ }).click();
  await until(() =>
    page
      .getByRole('dialog')
      .locator('img')
      .first()
      .evaluate(({ naturalWidth }) => naturalWidth === 384),
  );
  await assertAccessible(page);
});

test('one pass of the eraser opens a wall that the brush drew', async (t) => {
  const { page, stroke } = await editing(
    t,
    'nest 200 360 20\nfood 1000 360 20 99\nwall rect 620 0 40 300\nwall rect 620 420 40 300',
  );
  const warning = page.getByText('No ant can reach the food at 1000, 360');
  await press(page, 'Wall brush');
  await stroke([636, 290], [645, 430]);
  await warning.waitFor();
  await press(page, 'Eraser');
  await stroke([638, 320], [643, 400]);
  await warning.waitFor({ state: 'hidden' });
});

test('a typed value goes to the entity that was being edited, and a refused one does not stay', async (t) => {
  const { page, colony, click } = await editing(
    t,
    'nest 200 360 20\nfood 600 300 30 99\nfood 900 300 40 99',
  );
  const radius = page.getByLabel('r', { exact: true });
  await click(600, 300);
  await radius.fill('55');
  await click(900, 300);
  await saved(colony, /^food 600 300 55 99\nfood 900 300 40 99/m);
  await until(async () => (await radius.inputValue()) === '40');
  await radius.fill('wide');
  await page.keyboard.press('Enter');
  await until(
    async () => /wide/.test(await colony.notice()) && (await radius.inputValue()) === '40',
  );
});

test('shapes are dragged out in any direction, and Shift or a box selects several', async (t) => {
  const { page, colony, click, stroke } = await editing(t, 'nest 200 600 20');
  await press(page, 'Add wall');
  await stroke([500, 300], [400, 200]);
  await stroke([800, 200], [700, 300]);
  await saved(
    colony,
    /^wall rect (399|40\d) (199|20\d) (99|10\d) (99|10\d)\nwall rect (699|70\d) (199|20\d) (99|10\d) /m,
  );
  await press(page, 'Select');
  await click(200, 600);
  await page.keyboard.down('Shift');
  await click(450, 250);
  await page.keyboard.up('Shift');
  await page.getByText('2 selected').waitFor();
  await click(1100, 600);
  await stroke([900, 400], [300, 100]);
  await page.getByText('2 selected').waitFor();
  await press(page, 'Delete');
  await saved(colony, /nest 200 600 20\n$/);
});

test('it warns of no nest and of a narrow pond, and a title may have 60 letters of any script', async (t) => {
  const { page, colony } = await editing(t, 'pond rect 100 100 300 6 fish=20');
  await page.getByText('There is no nest').waitFor();
  await page.getByText('too narrow for fish').waitFor();
  await page.getByLabel('Title').fill('蟻'.repeat(60));
  await page.keyboard.press('Enter');
  await saved(colony, /蟻{60}/);
});

/** Switchbacks with corridors and walls one pixel wide. */
function fineMaze(side) {
  const picture = new PNG({ width: side, height: side });
  const pixels = new Uint32Array(picture.data.buffer, picture.data.byteOffset, side * side);
  for (const i of pixels.keys()) {
    const [x, y] = [i % side, Math.floor(i / side)];
    pixels[i] = y % 2 === 0 && x !== (y % 4 ? 1 : side - 2) ? 0xff000000 : 0xffffffff;
  }
  return PNG.sync.write(picture);
}

test('a pixel-art maze is traced square and walkable, as one row; one too fine says so', async (t) => {
  const { page, colony } = await editing(t, '');
  await chooseFile(page, 'Trace a picture', 'maze.png', fineMaze(401), 'image/png');
  await page.getByText('too fine').waitFor();
  await press(page, 'Cancel');
  await chooseFile(page, 'Trace a picture', 'maze.png', fineMaze(101), 'image/png');
  await press(page, 'Add to the scene');
  await saved(colony, /^world 2020 2020$/m);
  await colony.run('nest 100 30 8\nfood 1900 1990 8 9');
  await until(async () => (await page.locator('.entities tbody tr').count()) === 3);
  assert.equal(await page.getByText('No ant can reach').count(), 0);
});
