// The editor, the console, files and stored work.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { lastReport } from '../support/cli.mjs';
import { chooseFile, downloaded, drag, isolated, openTab, press, visitReady } from './harness.mjs';

const CLASSIC = `${isolated.url}?scene=classic&paused`;

for (const deviceScaleFactor of [1, 1.5, 3])
  test(`a scene built with the pointer at ratio ${deviceScaleFactor} runs the same natively`, async (t) => {
    // The picture is 800 x 450 at (0, 46), so a pixel is 1.6 units.
    const { page, colony } = await visitReady(t, CLASSIC, {
      deviceScaleFactor,
      viewport: { width: 1120, height: 542 },
    });
    const at = (x, y) => [x / 1.6, 46 + y / 1.6];
    await openTab(page, 'Edit');
    await press(page, 'New');
    const blank = await until(async () => /My colony/.test(await colony.save()) && colony.save());
    await press(page, 'Add food');
    await drag(page, at(960, 400), at(1000, 400));
    await press(page, 'Add wall');
    await drag(page, at(400, 80), at(480, 320));
    await press(page, 'Select');
    await drag(page, at(440, 160), at(472, 240));
    await press(page, 'Wall brush');
    await drag(page, at(320, 560), at(640, 640));
    // This comes last, because a gate's readout takes a line from the picture.
    await press(page, 'Add gate');
    await drag(page, at(800, 160), at(800, 560));
    const built = await colony.save();
    assert.match(
      built,
      /^food 960 400 40 2000\nwall rect 432 160 80 240\nwall circle 320 560 12 .*\n(wall line .*\n)+gate gate-1 800 160 800 560\n/m,
    );
    await until(
      async () =>
        (await page.locator('canvas').evaluate((canvas) => canvas.width)) ===
        800 * deviceScaleFactor,
    );

    for (let step = 0; step < 5; step++) await press(page, 'Undo');
    assert.equal(await colony.save(), blank);
    for (let step = 0; step < 5; step++) await page.keyboard.press('Control+y');
    const { name, bytes } = await downloaded(page, () => press(page, 'Save'));
    assert.deepEqual([name, String(bytes)], ['my-colony.colony', built]);
    await colony.step(50);
    await press(page, 'Restart');
    await colony.step(600);
    assert.equal((await colony.stats()).hash, (await lastReport(bytes, ['--seconds', 10])).hash);
  });

test('the keyboard alone places, moves, names, hides and deletes', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await page.getByRole('tab', { name: 'Steer' }).focus();
  await keys('ArrowRight', 'ArrowRight');
  await page.getByRole('button', { name: 'Add nest' }).focus();
  await keys('Enter');
  await until(async () => (await page.getByLabel('r', { exact: true }).inputValue()) !== '');
  const x = Number(await page.getByLabel('x', { exact: true }).inputValue());
  await keys('Shift+ArrowRight');
  await page.getByLabel('name', { exact: true }).fill('<b>wasd</b>');
  await keys('Enter');
  await page.getByRole('button', { name: '<b>wasd</b> nest' }).waitFor();
  await page.getByLabel('hidden').selectOption('yes');
  await until(async () =>
    new RegExp(`^nest ${x + 4} .* name=<b>wasd</b> hidden=yes$`, 'm').test(await colony.save()),
  );
  await page.getByLabel('r', { exact: true }).fill('2,500');
  await keys('Enter');
  await until(async () => /ambiguous/.test(await colony.notice()));
  await page.getByRole('button', { name: 'Duplicate' }).focus();
  await keys('Delete');
  await until(async () => !/wasd/.test(await colony.save()));
});

test('a file from Notepad opens, a bad one changes nothing, and a dropped one opens', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  await openTab(page, 'Edit');
  await chooseFile(
    page,
    'Open',
    'a.colony',
    Buffer.from('\ufeffTitle Муравейник\r\nNEST 50 50 9\r\n', 'utf16le'),
  );
  const opened = await until(async () => /Муравейник/.test(await colony.save()) && colony.save());
  await chooseFile(page, 'Open', 'b.colony', Buffer.from('seed 3\nfod 1 2 3 4'));
  await until(async () => /^b\.colony:2: .*did you mean 'food'/.test(await colony.notice()));
  assert.equal(await colony.save(), opened);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['title Dropped'], 'c.colony'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await until(async () => /Dropped/.test(await colony.save()));
});

test('a picture becomes walls and food, after a preview', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="720"><rect x="100" y="200" width="40" height="400"/><circle cx="1000" cy="400" r="20" fill="lime"/></svg>';
  await openTab(page, 'Edit');
  await chooseFile(page, 'Trace a picture', 'map.svg', Buffer.from(svg), 'image/svg+xml');
  await page.getByRole('img', { name: /would be added/ }).waitFor();
  assert.doesNotMatch(await colony.save(), /traced/);
  await press(page, 'Add to the scene');
  assert.match(
    await colony.save(),
    /^wall rect 100 200 40 400 group=traced-walls\nfood 9\d\d 38\d .*traced-food/m,
  );
});

test('a pasted hairline maze on a clear background opens as a scene; a blank picture says so', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  const paste = (shapes) =>
    page.evaluate((svg) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([svg], 'maze.svg', { type: 'image/svg+xml' }));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">${shapes}</svg>`);
  await openTab(page, 'Edit');
  await paste('');
  await page.getByText('Nothing in this picture').waitFor();
  await press(page, 'Cancel');
  await paste(
    '<path d="M9 9H290V190H9ZM99 9V140M199 60V190" fill="none" stroke="#000" stroke-width="0.2"/>',
  );
  await press(page, 'Open as a new maze');
  await until(async () => /My maze.*traced-walls.*\nnest .*endless/s.test(await colony.save()));
  await page.getByRole('tab', { name: 'Steer', selected: true }).waitFor();
});

test('a new world is shown whole, takes wall after wall, and its address is not a link', async (t) => {
  // The picture is 780 x 548, narrower than the world, so filling it would crop the sides.
  const { page, colony } = await visitReady(t, CLASSIC, { viewport: { width: 1100, height: 640 } });
  await openTab(page, 'Edit');
  await press(page, 'New');
  await until(async () => /My colony/.test(await colony.save()));
  await press(page, 'Add wall');
  await drag(page, [0, 300], [39, 330]);
  await drag(page, [741, 300], [779, 330]);
  assert.match(await colony.save(), /^wall rect 0 \d+ 64 \d+\nwall rect 1216 /m);
  await until(() => page.url().includes('doc='));
  const elsewhere = await visitReady(t, page.url());
  await until(async () => /not stored in this browser/.test(await elsewhere.colony.notice()));
});

test('the console edits, completes, recalls, helps, saves and loads', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  const line = page.getByRole('textbox', { name: 'Command' });
  const enter = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  await page.keyboard.press('`');
  await until(() => line.evaluate((node) => node === document.activeElement));
  await page.keyboard.type('set wan');
  await page.keyboard.press('Tab');
  await until(async () => (await line.inputValue()) === 'set wander ');
  await enter('0.5');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await enter('2');
  await until(async () => /set wander 0.25/.test(await colony.save()));
  await enter('help food');
  await enter('<img src=x>');
  await until(async () =>
    /quality=[\s\S]*unknown command '<img'/.test(await page.getByRole('log').innerText()),
  );
  assert.equal((await downloaded(page, () => enter('save mine'))).name, 'mine.colony');
  await enter('load maze');
  await until(async () => /title Maze/.test(await colony.save()));
  await page.keyboard.press('`');
  assert.equal(await page.locator('#console').evaluate((node) => node.inert), true);
});
