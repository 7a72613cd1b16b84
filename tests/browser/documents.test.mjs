// The reader's work is never lost.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colonyIn, until } from '../support/chromium.mjs';
import { readProjectFile, seeded } from '../support/cli.mjs';
import {
  assertAccessible,
  downloaded,
  isolated,
  openTab,
  pickScene,
  press,
  storedDocuments,
  storedScenes,
  throttle,
  visitReady,
} from './harness.mjs';

const CLASSIC = `${isolated.url}?scene=classic&paused&threads=1`;
const SMALL = { viewport: { width: 800, height: 500 } };

/** Stands for a tab that has not yet had the news of another's work. */
function hearNoOtherTab() {
  BroadcastChannel.prototype.addEventListener = () => {};
}

const openGallery = (page) => page.getByRole('button', { name: /^Scene:/ }).click();

async function rename(page, from, to, key = 'Enter') {
  const entry = page.getByRole('article', { name: from, exact: true });
  await press(entry, 'Rename');
  await entry.getByLabel('Title').fill(to);
  await page.keyboard.press(key);
}

/** What a reader does. Each edit is a wall with a name of its own, so it can be looked for. */
function readerOf(page, edits = []) {
  const colony = colonyIn(page);
  const sceneNumber = () => colony.call('save').then((saved) => saved.scene_number);
  const opens = (action) => async (argument) => {
    const before = await sceneNumber();
    await action(argument);
    await until(async () => (await sceneNumber()) !== before);
  };
  const reader = {
    colony,
    edits,
    async edit() {
      const name = `edit-${edits.length + 1}-x`;
      edits.push(name);
      await colony.run(`wall circle 20 20 5 name=${name}`);
      return name;
    },
    pick: opens((title) => pickScene(page, title)),
    create: opens(() => openTab(page, 'Edit').then(() => press(page, 'New'))),
    drop: opens(() =>
      page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['title Mine\nnest 50 50 9'], 'mine.colony'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      }),
    ),
    typeLoad: opens(async () => {
      await press(page, 'Console');
      await page.getByRole('textbox', { name: 'Command' }).fill('load maze');
      await page.keyboard.press('Enter');
      await press(page, 'Close the console');
    }),
    async reload() {
      await reader.assertNothingLost();
      await page.reload();
      await colony.ready();
    },
    shows: (text) => until(async () => (await colony.save()).includes(text)),
    assertNothingLost: () =>
      until(async () => {
        const stored = (await storedScenes(page)).join();
        return edits.every((name) => stored.includes(name));
      }),
  };
  return reader;
}

for (const rate of [1, 6]) {
  const start = async (t) => {
    const { page } = await visitReady(t, CLASSIC, {
      ...SMALL,
      prepare: (opened) => throttle(opened, rate),
    });
    return { page, reader: readerOf(page) };
  };

  test(`at 1/${rate} speed: undo stays within its document, and Back and Forward move between scenes`, async (t) => {
    const { page, reader } = await start(t);
    await reader.create();
    const name = await reader.edit();
    await reader.reload();
    await reader.shows(name);
    await page.keyboard.press('Control+z');
    await until(async () => /nothing to undo/.test(await reader.colony.notice()));
    await reader.reload();
    await reader.shows(name);
    await page.goBack();
    await reader.shows('title Classic');
    await page.goForward();
    await reader.shows(name);
  });

  test(`at 1/${rate} speed: switching scenes keeps each one's edits, and stores no untouched one`, async (t) => {
    const { page, reader } = await start(t);
    for (const title of ['Rivals', 'Caves']) {
      await reader.pick(title);
      await reader.edit();
    }
    for (const title of ['Maze', 'Rivals', 'Caves', 'Maze']) await reader.pick(title);
    assert.equal(await page.getByText('You changed this scene before').count(), 0);
    await reader.assertNothingLost();
    assert.equal((await storedScenes(page)).length, 2);
    await reader.pick('Rivals');
    await page.getByText('You changed this scene before').waitFor();
    await reader.edit();
    await press(page, 'Bring my changes back');
    await reader.shows(reader.edits[0]);
    await reader.assertNothingLost();
  });

  test(`at 1/${rate} speed: equal titles, equal file names, the console and fresh starts lose nothing`, async (t) => {
    const { page, reader } = await start(t);
    for (let again = 0; again < 2; again++) {
      await reader.edit();
      await reader.reload();
      await press(page, 'Start afresh');
      await until(async () => !/edit-/.test(await reader.colony.save()));
    }
    for (const action of ['drop', 'drop', 'typeLoad', ...Array(rate > 1 ? 2 : 13).fill('create')]) {
      await reader[action]();
      await reader.edit();
    }
    await reader.assertNothingLost();
    assert.equal((await storedScenes(page)).length, reader.edits.length);
  });

  test(`at 1/${rate} speed: a stale tab makes a copy`, async (t) => {
    const { page, reader } = await start(t);
    const first = await reader.edit();
    await until(() => page.url().includes('doc='));
    const tab = await page.context().newPage();
    await tab.addInitScript(hearNoOtherTab);
    await tab.goto(page.url());
    const other = readerOf(tab, reader.edits);
    await other.shows(first);
    await reader.edit();
    await reader.assertNothingLost();
    await other.edit();
    await until(async () => /another tab/.test(await other.colony.notice()));
    await reader.assertNothingLost();
  });
}

test('after seeded random actions, every edit is in some document', async (t) => {
  const { page } = await visitReady(t, CLASSIC, SMALL);
  const reader = readerOf(page);
  const random = seeded(13);
  const travel = (way) =>
    page.evaluate(
      (steps) => navigation[steps < 0 ? 'canGoBack' : 'canGoForward'] && history.go(steps),
      way,
    );
  const actions = [
    reader.create,
    reader.drop,
    reader.reload,
    () => reader.pick('Maze'),
    () => reader.pick('Pond'),
    () => travel(-1),
    () => travel(1),
  ];
  for (let step = 0; step < 30; step++) {
    if (random() < 0.7) await until(reader.edit.bind(reader));
    await actions[Math.floor(random() * actions.length)]();
    await until(() => reader.colony.ready().then(() => true));
  }
  assert.ok(reader.edits.length > 10);
  await reader.assertNothingLost();
});

test('My scenes opens, renames, copies, downloads and deletes; the plain address offers the latest', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  const reader = readerOf(page);
  const name = await reader.edit();
  await reader.assertNothingLost();
  await page.getByRole('button', { name: /^Scene:/ }).click();
  await page.getByText(/Safari may/).waitFor();
  await press(page, 'Rename');
  const title = '蟻'.repeat(60);
  await page.getByRole('dialog').getByLabel('Title').fill(title);
  await page.keyboard.press('Enter');
  await page.getByRole('article', { name: title }).waitFor();
  assert.equal(
    String((await downloaded(page, () => press(page, 'Download'))).bytes),
    await colony.save(),
  );
  await press(page, 'Copy');
  await until(async () => (await page.getByRole('article').count()) === 2);
  await page.getByRole('button', { name: 'Delete' }).first().click();
  await until(async () => (await storedScenes(page)).length === 1);
  await page.goto(`${isolated.url}?paused`);
  await press(page, 'Open it');
  await reader.shows(name);
});

test('the version 1 stored draft becomes one document, which its address opens until a fresh start', async (t) => {
  const address = `${isolated.url}?scene=classic&paused`;
  const scene = readProjectFile('tests/fixtures/scene-1.colony');
  const { page, colony } = await visitReady(t, `${isolated.url}embed.html?paused`);
  await page.evaluate(
    (drafts) => localStorage.setItem('formicary-drafts', drafts),
    readProjectFile('tests/fixtures/drafts-1.json'),
  );
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(address);
    await until(async () => (await colony.save()) === scene);
    assert.deepEqual(await storedScenes(page), [scene]);
    assert.equal(await page.evaluate(() => localStorage.getItem('formicary-drafts')), null);
  }
  await press(page, 'Start afresh');
  await until(async () => /title Classic/.test(await colony.save()));
  assert.equal(page.url(), address);
  assert.deepEqual(await storedScenes(page), [scene]);
});

for (const [error, word] of [
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'blocked'],
])
  test(`storage that is ${word} is reported`, async (t) => {
    const prepare = (page) =>
      page.addInitScript((name) => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('no', name);
        };
      }, error);
    const { colony } = await visitReady(t, CLASSIC, { prepare });
    await colony.run('seed 8');
    await until(async () => (await colony.notice()).includes(`storage is ${word}`));
  });

test('what is half typed before Back goes to the scene that it was typed in', async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC);
  const reader = readerOf(page);
  const classic = await colony.save();
  const panel = page.getByRole('tabpanel');
  for (const [tab, field, text, line] of [
    ['Edit', panel.getByLabel('Title'), 'Half', 'title Half'],
    ['Edit', panel.getByLabel('World'), '900 700', 'world 900 700'],
    ['Steer', panel.locator('input.typed').first(), '77', 'set ants 77'],
  ]) {
    await reader.create();
    await openTab(page, tab);
    await field.selectText();
    await page.keyboard.type(text);
    await page.goBack();
    await reader.shows('title Classic');
    await page.keyboard.press('Tab');
    assert.equal(await colony.save(), classic);
    await page.goForward();
    await reader.shows(line);
    await page.goBack();
    await reader.shows('title Classic');
  }
  assert.equal((await storedScenes(page)).length, 3);
});

test('a tab follows newer work, and an older one downloads, copies and renames the latest', async (t) => {
  const { page } = await visitReady(t, CLASSIC, SMALL);
  const reader = readerOf(page);
  const first = await reader.edit();
  await until(() => page.url().includes('doc='));
  const tab = await page.context().newPage();
  await tab.addInitScript(hearNoOtherTab);
  await tab.goto(page.url());
  await readerOf(tab).shows(first);
  await openGallery(tab);
  await tab.getByRole('article').waitFor();
  const editElsewhere = async () => {
    const name = await reader.edit();
    await reader.assertNothingLost();
    return name;
  };

  const second = await editElsewhere();
  assert.ok((await downloaded(tab, () => press(tab, 'Download'))).bytes.includes(second));
  const third = await editElsewhere();
  await rename(tab, 'Classic', 'Renamed');
  await reader.shows('title Renamed');
  await reader.shows(third);
  const fourth = await editElsewhere();
  assert.equal((await storedScenes(page)).length, 1);
  await press(tab, 'Copy');
  await until(async () => (await storedScenes(page)).length === 2);
  for (const scene of await storedScenes(page)) assert.ok(scene.includes(fourth));

  await until(async () => (await tab.getByRole('article').count()) === 2);
  await press(tab.getByRole('article').last(), 'Delete');
  await tab.getByText('Deleted scenes (1)').click();
  await press(tab, 'Delete for good');
  await editElsewhere();
  await press(tab, 'Yes, delete it');
  await tab.getByText('so it was not deleted').waitFor();
  await reader.assertNothingLost();
});

test('deleted scenes are kept for 30 days, and only keeping a scene asks for persistence', async (t) => {
  const prepare = (opened) =>
    opened.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked;
    });
  const { page, colony } = await visitReady(t, CLASSIC, { prepare });
  const reader = readerOf(page);
  const entry = (name) => page.getByRole('article', { name, exact: true });
  for (const title of ['One', 'Two', 'Three']) {
    await reader.drop();
    await colony.run(`title ${title}`);
  }
  await openGallery(page);
  await entry('Three').waitFor();
  assert.equal(await page.evaluate(() => window.asked), 0);

  await rename(page, 'One', 'Unwanted', 'Escape');
  await rename(page, 'One', '蟻'.repeat(86));
  await page.getByRole('dialog').getByText('may have 255 bytes, and this one has 258').waitFor();
  await entry('One').getByLabel('Title').fill('First');
  await page.keyboard.press('Enter');
  await entry('First').locator('.card:focus').waitFor();
  assert.equal(await page.evaluate(() => window.asked), 1);

  // The second click of a double click lands on the next scene's button.
  await press(entry('Three'), 'Delete');
  await page.getByText('Deleted scenes (1)').waitFor();
  await entry('Two').getByRole('button', { name: 'Delete' }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(entry('First'), 'Delete');
  await entry('First').waitFor({ state: 'detached' });
  await page.getByText('Deleted scenes (2)').click();
  assert.match((await storedScenes(page)).join(), /title Two/);
  await assertAccessible(page);

  const idOf = async (title) =>
    (await storedDocuments(page)).find(({ scene }) => scene.includes(`title ${title}`)).id;
  await page.goto(`${isolated.url}?doc=${await idOf('Three')}&paused&threads=1`);
  await press(page, 'Bring it back');
  await reader.shows('title Three');

  const openGalleryAfter = async (days) => {
    await page.clock.setFixedTime(Date.now() + days * 24 * 60 * 60 * 1000);
    await openGallery(page);
    await entry('Two').waitFor();
  };
  await openGalleryAfter(29.9);
  await press(entry('Two'), 'Delete');
  await page.getByText('Deleted scenes (2)').click();
  await entry('First, deleted').getByText('1 day left').waitFor();
  await press(entry('Two, deleted'), 'Bring back');
  await entry('Two').waitFor();
  await press(page.getByRole('dialog'), 'Close');
  await openGalleryAfter(30.1);
  assert.equal((await storedDocuments(page)).length, 2);
});

test('a dead connection is opened again, and with storage full the latest edits can be had', async (t) => {
  const prepare = (opened) =>
    opened.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...values) {
        if (window.isFull) throw new DOMException('no', 'QuotaExceededError');
        window.connection = this.transaction.db;
        return put.apply(this, values);
      };
    });
  const { page } = await visitReady(t, CLASSIC, { prepare });
  const reader = readerOf(page);
  await reader.edit();
  await reader.assertNothingLost();
  await page.evaluate(() => window.connection.close());
  await reader.edit();
  await reader.assertNothingLost();

  await page.evaluate(() => (window.isFull = true));
  const unstored = await reader.edit();
  await reader.pick('Maze');
  await reader.edit();
  await openGallery(page);
  const entry = (name) => page.getByRole('article', { name });
  await entry('Classic').getByText('Not stored').waitFor();
  const { bytes } = await downloaded(page, () => press(entry('Classic'), 'Download'));
  assert.ok(bytes.includes(unstored));
  await press(entry('Classic'), 'Copy');
  await page.getByRole('dialog').getByText('storage is full').waitFor();

  await press(entry('Maze'), 'Delete');
  await page.getByText('No copy can be kept').waitFor();
  await page.evaluate(() => (window.isFull = false));
  await press(page, 'Yes, delete it');
  await entry('Maze').waitFor({ state: 'detached' });
  await until(async () => (await storedScenes(page)).join().includes(unstored));
});

test("a link's fragment opens when it is pasted onto a document's address", async (t) => {
  const { page, colony } = await visitReady(t, CLASSIC, SMALL);
  const reader = readerOf(page);
  const link = readProjectFile('tests/fixtures/link-0.2.txt').trim();
  const scene = readProjectFile('tests/fixtures/scene-0.2.colony');
  const paste = async () => {
    await page.evaluate((hash) => location.assign(hash), link.slice(link.indexOf('#')));
    await until(async () => (await colony.save()) === scene);
  };
  const name = await reader.edit();
  await until(() => page.url().includes('doc='));
  await paste();
  await reader.edit();
  await until(() => !page.url().includes('#'));
  await page.goBack();
  await reader.shows(name);
  await paste();
  await reader.reload();
  assert.equal(await colony.save(), scene);
  assert.equal((await storedScenes(page)).length, 2);
});
