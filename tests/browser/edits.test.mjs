// An edit changes the scene, whenever in the run it is made. Rewinding changes only the run.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { lastReport } from '../support/cli.mjs';
import {
  CLIPBOARD,
  chooseFile,
  copied,
  drag,
  isolated,
  openTab,
  press,
  saved,
  storedScenes,
  visitReady,
} from './harness.mjs';

const CLASSIC = `${isolated.url}?scene=classic&ants=300&paused`;

/** What a reader does with the page's controls, and what they then see. */
async function readerAt(t, address) {
  const { page, colony } = await visitReady(t, address, CLIPBOARD);
  const isAt = (tick) => until(async () => (await colony.stats()).tick === tick);
  return {
    page,
    colony,
    isAt,
    async enter(line) {
      await press(page, 'Console');
      await page.getByRole('textbox', { name: 'Command' }).fill(line);
      await page.keyboard.press('Enter');
      await press(page, 'Close the console');
    },
    async writeRule(formula) {
      await openTab(page, 'Rules');
      await page.getByRole('textbox', { name: 'Rule', exact: true }).fill(formula);
      await until(async () => (await colony.save()).includes(formula));
    },
    async goTo(tick) {
      const time = page.getByRole('slider', { name: 'Time' });
      // The scrubber hears of the time a little after the engine.
      await until(async () => Number(await time.inputValue()) === (await colony.stats()).tick);
      await time.fill(`${tick}`);
      await isAt(tick);
    },
    async restart() {
      await press(page, 'Restart');
      await isAt(0);
    },
    /** The kinds of the things that are in the world now. */
    kinds: async () =>
      JSON.parse(await colony.call('report', 'entities')).rows.map(({ kind }) => kind),
    /** Resolves to the scene once it is the one stored document. */
    stored: () =>
      until(async () => {
        const scene = await colony.save();
        assert.deepEqual(await storedScenes(page), [scene]);
        return scene;
      }),
  };
}

test('dragging a timed wall rewrites its line, and once deleted it stays gone', async (t) => {
  const { page, colony, ...reader } = await readerAt(t, CLASSIC);
  await reader.enter('at 5 wall rect 600 200 40 300 name=dam');
  await saved(colony, /name=dam/);
  await colony.step(400);
  await openTab(page, 'Edit');
  await page.getByRole('button', { name: 'dam wall' }).waitFor();
  await drag(page, await colony.toPage(620, 300), await colony.toPage(720, 340));
  const [line, ...others] = (await reader.stored()).match(/^at .*/gm);
  assert.match(line, /^at 5 wall rect (699|70[01]) (239|24[01]) 40 300 name=dam$/);
  assert.deepEqual(others, []);

  await press(page, 'Delete');
  await page.getByRole('button', { name: 'dam wall' }).waitFor({ state: 'detached' });
  assert.doesNotMatch(await reader.stored(), /^at |dam/m);
  await reader.restart();
  await colony.step(400);
  assert.ok(!(await reader.kinds()).includes('wall'));
});

test('a change at 0:00 keeps a rule and a slider, says what it abandons, and is one step to undo', async (t) => {
  const { page, colony, ...reader } = await readerAt(t, CLASSIC);
  await colony.step(120);
  await reader.writeRule('pace = 0.5');
  await page.getByLabel('Name of a new slider').fill('bold');
  await press(page, 'Add a slider, 0 to 1');
  await saved(colony, /^slider bold/m);
  await colony.step(60);
  await press(page, 'Wall brush');
  await drag(page, [200, 200], [300, 260]);
  await colony.step(60);
  const [whole, { hash }] = [await reader.stored(), await colony.stats()];

  await reader.goTo(0);
  assert.equal(await reader.stored(), whole);
  await openTab(page, 'Steer');
  await page.getByRole('slider', { name: 'Speed', exact: true }).press('ArrowRight');
  await until(async () => /abandon/i.test(await colony.notice()));
  const changed = await reader.stored();
  for (const kept of [
    /^rule mine1 pace = 0\.5$/m,
    /^nest .* rule=mine1/m,
    /^slider bold /m,
    /^set speed /m,
  ])
    assert.match(changed, kept);
  assert.doesNotMatch(changed, /^(at|wall) /m);

  await colony.element.getByRole('button', { name: 'Undo', exact: true }).click();
  await until(async () => (await colony.save()) === whole);
  assert.equal(await reader.stored(), whole);
  await reader.isAt(0);
  assert.ok(!(await reader.kinds()).includes('wall'), 'the wall is not there before it is drawn');
  await reader.goTo(240);
  assert.equal((await colony.stats()).hash, hash);
});

test('a link from this moment opens a run, which its reader rewinds and changes as their own', async (t) => {
  const sender = await readerAt(t, CLASSIC);
  await sender.colony.step(120);
  await sender.writeRule('pace = 0');
  await sender.colony.step(61);
  await openTab(sender.page, 'Share');
  assert.match(await copied(sender.page, 'Copy link'), /#s=1\./);
  await sender.page.getByLabel('From this moment').check();
  const link = await copied(sender.page, 'Copy link');
  assert.match(link, /#s=2\./);

  const { page, colony, ...reader } = await readerAt(t, link);
  const assertSameWorld = async () =>
    assert.equal((await colony.stats()).hash, (await sender.colony.stats()).hash);
  await reader.isAt(181);
  await assertSameWorld();
  for (const tick of [0, 150]) {
    await Promise.all([reader.goTo(tick), sender.goTo(tick)]);
    await assertSameWorld();
  }
  await reader.goTo(181);
  assert.equal(await colony.save(), await sender.colony.save());
  assert.deepEqual(await storedScenes(page), []);

  await reader.writeRule('pace = 0.7');
  await reader.restart();
  await colony.step(300);
  await page.getByText('Your rule is running.').waitFor();
  const scene = await reader.stored();
  assert.deepEqual(scene.match(/^(rule|at) .*/gm), ['rule mine1 pace = 0.7']);
  assert.equal((await colony.stats()).hash, (await lastReport(scene, ['--seconds', 5])).hash);
});

test('a link from this moment, reached by Forward from a scene that has a start, opens at its own moment', async (t) => {
  const { page, colony, ...reader } = await readerAt(t, `${CLASSIC}&start-at=1`);
  await colony.step(60);
  await reader.enter('wall circle 700 300 40');
  await saved(colony, /^wall /m);
  await colony.step(30);
  const { hash } = await colony.stats();
  await openTab(page, 'Share');
  await page.getByLabel('From this moment').check();
  const link = new URL(await copied(page, 'Copy link'));
  await colony.step(30);
  await page.evaluate((fragment) => history.pushState(null, '', `?paused${fragment}`), link.hash);
  await page.goBack();
  await page.goForward();
  await until(async () => (await colony.stats()).hash === hash);
});

test('opening a damaged file keeps the undo history', async (t) => {
  const { page, colony, ...reader } = await readerAt(t, CLASSIC);
  const before = await colony.save();
  await reader.enter('wall circle 700 300 40');
  const edited = await saved(colony, /^wall /m);
  await openTab(page, 'Edit');
  await chooseFile(page, 'Open', 'damaged.colony', Buffer.from('seed 3\nfod 1 2 3 4'));
  await until(async () => /^damaged\.colony:2:/.test(await colony.notice()));
  assert.equal(await colony.save(), edited);
  await press(page, 'Undo');
  assert.equal(await reader.stored(), before);
});
