// The rule editor.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { lastReport } from '../support/cli.mjs';
import { CLIPBOARD, copied, isolated, openTab, press, saved, visitReady } from './harness.mjs';

async function editing(t, query) {
  const visited = await visitReady(t, `${isolated.url}?${query}&paused`, CLIPBOARD);
  await openTab(visited.page, 'Rules');
  const editor = visited.page.getByRole('textbox', { name: 'Rule', exact: true });
  await editor.click();
  return { ...visited, editor };
}

test('a typed rule changes the ants at once, and its link and the command line agree', async (t) => {
  const { page, colony } = await editing(t, 'scene=classic&ants=300');
  const places = () => colony.element.evaluate(async (node) => [...(await node.agents()).x]);
  await colony.step(300);
  const [worker] = page.workers();
  await colony.element.evaluate((node) => {
    node.ticks = new Set();
    node.addEventListener('stats', ({ detail }) => node.ticks.add(detail.tick));
  });
  await page.keyboard.type('pace = 0');
  await saved(colony, /^rule mine1 pace = 0$/m);
  await until(() => colony.element.evaluate((node) => node.ticks.size));
  assert.deepEqual(await colony.element.evaluate((node) => [...node.ticks]), [300]);
  assert.ok(page.workers().includes(worker), 'a first rule needs no other engine');
  await colony.step(6);
  const stopped = await places();
  await colony.step(60);
  assert.deepEqual([await places(), (await colony.stats()).tick], [stopped, 366]);

  await page.keyboard.type('.5\nturn = turn + 0.05');
  const scene = await saved(colony, /0\.05$/m);
  await openTab(page, 'Share');
  const other = await visitReady(t, (await copied(page, 'Copy link')).replace('#', '&paused#'));
  await other.colony.step(300);
  assert.equal((await other.colony.stats()).hash, (await lastReport(scene, ['--seconds', 5])).hash);
});

test('a mistake is marked, and the last good rule keeps running', async (t) => {
  const { page, colony, editor } = await editing(t, 'scene=classic');
  await page.keyboard.insertText('turn = 0.1');
  const good = await saved(colony, /turn = 0.1$/m);
  await page.keyboard.insertText('\npace = rigth ');
  await editor.locator(`[data-note*="did you mean 'right'"]`).waitFor();
  await page.getByText('Line 2 has a mistake').waitFor();
  assert.equal(await colony.save(), good);
  await press(page, 'Undo');
  await until(async () => !/turn = 0.1/.test(await editor.innerText()));
});

test('it completes names, has examples and sliders, and shows the values of a followed ant', async (t) => {
  const { page, colony, editor } = await editing(t, 'scene=classic');
  await page.keyboard.type('lay = 2 + 0 * wal');
  await page.getByRole('option', { name: 'walked' }).click();
  await saved(colony, /lay = 2 \+ 0 \* walked/);
  await page.getByText('Units walked since the nest or food.').first().waitFor();
  await colony.step(200);
  await colony.set({ watch: 3 });
  await until(async () => (await editor.locator('[data-note="2"]').count()) > 0);

  const examples = page.getByLabel('Start from');
  for (const label of (await examples.locator('option').allInnerTexts()).slice(2)) {
    const before = await colony.save();
    await examples.selectOption({ label });
    await until(async () => (await colony.save()) !== before);
    await page.getByText('Your rule is running.').waitFor();
  }
  await page.getByLabel('Name of a new slider').fill('bold');
  await press(page, 'Add a slider, 0 to 1');
  await page.getByRole('slider', { name: 'Bold' }).fill('0.25');
  await saved(colony, /bold.* 0\.25/);
});

test('comments are saved, doubts are shown, and a draft lasts until a slider mends it', async (t) => {
  const { page, colony, editor } = await editing(t, 'scene=contest');
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\n# my idea\ntrun = 0.3 # bend');
  await saved(colony, /^rule mine # my idea\nrule mine trun = 0.3 # bend$/m);
  await editor.locator(`.doubt[data-note*="did you mean 'turn'"]`).waitFor();
  await page.keyboard.insertText('\npace = haste ');
  const mistake = page.getByText('Line 5 has a mistake');
  await mistake.waitFor();

  const colonies = page.getByRole('tabpanel', { name: 'Rules' }).getByLabel('Colony');
  await colonies.selectOption({ index: 1 });
  await page.getByText('this is the built-in ant').waitFor();
  await colonies.selectOption({ index: 0 });
  await mistake.waitFor();
  await until(() => page.url().includes('doc='));
  await page.reload();
  await openTab(page, 'Rules');
  await mistake.waitFor();
  assert.match(await editor.innerText(), /# my idea/);

  await page.getByLabel('Name of a new slider').fill('haste');
  await press(page, 'Add a slider, 0 to 1');
  await page.getByText('Your rule is running, but line 4 has no effect.').waitFor();
  await saved(colony, /^rule mine pace = haste$/m);
});

test("the editor comes with the scene's rule in it, however slow the engine is to answer", async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=contest&paused`);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...args) {
      held.push(() => postMessage.apply(this, args));
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  const sheets = () => page.evaluate(() => document.adoptedStyleSheets.length);
  const before = await sheets();
  await openTab(page, 'Rules');
  // The panel adds its styles when its code has loaded.
  await until(async () => (await sheets()) > before);
  const editor = page.getByRole('textbox', { name: 'Rule', exact: true });
  assert.equal(await editor.count(), 0);
  await page.evaluate(() => window.release());
  assert.match(await editor.textContent(), /^scent = left/);
  await editor.press('Control+End');
  await page.keyboard.type('\npace = 0.5');
  await saved(colony, /^rule mine turn = .*\n(rule mine .*\n)*rule mine pace = 0\.5$/m);
});

test('news from the engine leaves a selection as it was made', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=contest&paused`);
  await openTab(page, 'Rules');
  // The editor is not told of its focus or its selection until the news has come.
  await page.getByRole('textbox', { name: 'Rule', exact: true }).evaluate((node) => {
    window.holdBack = (event) => event.stopPropagation();
    for (const type of ['focus', 'selectionchange']) addEventListener(type, window.holdBack, true);
    node.focus();
    getSelection().selectAllChildren(node);
  });
  await colony.element.evaluate((node) => node.run('slider haste 0 1 0.5'));
  await page.locator('#panel-rules').getByRole('slider', { name: 'Haste' }).waitFor();
  // The engine answers in order, so by now it has answered the panel too.
  await colony.save();
  await page.evaluate(() => {
    removeEventListener('selectionchange', window.holdBack, true);
    document.dispatchEvent(new Event('selectionchange'));
  });
  await page.keyboard.insertText('pace = haste');
  await saved(colony, /^rule mine pace = haste$/m);
  assert.doesNotMatch(await colony.save(), /^rule mine turn/m);
});

test('a draft that is the first change to a scene outlasts a reload', async (t) => {
  const { page, editor } = await editing(t, 'scene=contest');
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\npace = (');
  const mistake = page.getByText('Line 3 has a mistake');
  await mistake.waitFor();
  assert.doesNotMatch(page.url(), /doc=/);
  await page.reload();
  await openTab(page, 'Rules');
  assert.match(await editor.innerText(), /pace = \(/);
  await mistake.waitFor();
});
