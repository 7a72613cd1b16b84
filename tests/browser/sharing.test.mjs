// Links, snippets and files to take away.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { colonyIn, pause, until } from '../support/chromium.mjs';
import { readProjectFile, scratchFolder } from '../support/cli.mjs';
import { blog, host } from '../support/hosts.mjs';
import {
  assertNear,
  CLIPBOARD,
  copied,
  downloaded,
  isolated,
  openTab,
  plain,
  press,
  storedDocuments,
  visit,
  visitReady,
} from './harness.mjs';

const MARKUP = "</script><img src=x onerror=alert(1)><!--&'";
const EDITS = `title "${MARKUP}"\nnote "${MARKUP}"\ngate "${MARKUP}" 1 2 3 4\nseed 77\nset speed 120\nwall circle 700 300 40`;

async function sharing(t, edits = EDITS) {
  const visited = await visitReady(t, `${isolated.url}?scene=classic&paused`, CLIPBOARD);
  await visited.colony.run(edits);
  await openTab(visited.page, 'Share');
  return { ...visited, scene: await visited.colony.save() };
}

const assertNoMarkupRan = async (frame) =>
  assert.equal(await frame.locator('img[src="x"]').count(), 0);

test('a link opens the same scene to the same hash, and stores nothing', async (t) => {
  const { page, colony, scene } = await sharing(t);
  const link = await copied(page, 'Copy link');
  const other = await visitReady(t, link.replace(isolated.url, plain.url), {
    serviceWorkers: 'block',
  });
  assert.equal(await other.colony.save(), scene);
  await Promise.all([colony.step(200), other.colony.step(200)]);
  assert.equal((await other.colony.stats()).hash, (await colony.stats()).hash);
  await pause(400);
  assert.equal(await other.page.evaluate(() => localStorage.length + sessionStorage.length), 0);
  assert.deepEqual(await storedDocuments(other.page), []);
  await assertNoMarkupRan(other.page);
});

test('the version 1 link opens whole, and a damaged one gives a message and the meadow', async (t) => {
  const link = readProjectFile('tests/fixtures/link-1.txt').trim();
  assert.equal(
    await (await visitReady(t, `${isolated.url}?paused${link}`)).colony.save(),
    readProjectFile('tests/fixtures/scene-1.colony'),
  );
  const { colony } = await visitReady(t, `${isolated.url}?paused${link.slice(0, -9)}`);
  assert.match(await colony.notice(), /damaged/);
  assert.match(await colony.save(), /title Meadow/);
});

test('an address cannot make the page fetch', async (t) => {
  await visitReady(
    t,
    `${isolated.url}embed.html?src=secret.colony&poster=secret.png&scene=secret.colony&paused`,
  );
  assert.ok(!isolated.requests.some(({ pathname }) => pathname.includes('secret')));
});

for (const [kind, edits] of [
  ['iframe', EDITS],
  ['element', EDITS],
  ['element', 'title "Q & A"'],
])
  test(`the ${kind} snippet carries a scene with ${edits === EDITS ? 'markup' : 'plain words'} into a blog`, async (t) => {
    const { page, scene } = await sharing(t, edits);
    await page.getByLabel(/^As/).selectOption(kind);
    const post = await visit(t, (await blog(await copied(page, 'Copy snippet'))).url);
    const colony = colonyIn(kind === 'iframe' ? post.page.frameLocator('iframe') : post.page);
    await colony.ready();
    assert.equal(await colony.save(), scene);
    await assertNoMarkupRan(post.page);
    await page.getByTitle('Preview').scrollIntoViewIfNeeded();
    await until(async () => (await colonyIn(page.frameLocator('iframe')).save()) === scene);
  });

test('the single HTML file runs from file:// and asks for nothing', async (t) => {
  const { page, scene } = await sharing(t);
  const file = join(scratchFolder(), 'colony.html');
  writeFileSync(file, (await downloaded(page, () => press(page, 'One HTML file'))).bytes);
  const asked = [];
  const copy = await visitReady(t, pathToFileURL(file).href, {
    offline: true,
    prepare: (opened) => opened.on('request', (request) => asked.push(request.url())),
  });
  assert.equal(await copy.colony.get('paused'), true);
  await copy.colony.play();
  await until(async () => (await copy.colony.stats()).frames > 10);
  assert.equal(await copy.colony.save(), scene);
  assert.equal(copy.page.workers().length, 1);
  assert.deepEqual(
    asked.filter((url) => !/^(blob|data):/.test(url)),
    [pathToFileURL(file).href],
  );
  await assertNoMarkupRan(copy.page);
});

test('a single HTML file keeps its controls when the reader chooses other trails', async (t) => {
  const { page } = await sharing(t, 'controls trails speed');
  const file = join(scratchFolder(), 'trails.html');
  writeFileSync(file, (await downloaded(page, () => press(page, 'One HTML file'))).bytes);
  const copy = await visitReady(t, pathToFileURL(file).href, { offline: true });
  await copy.page.getByRole('combobox', { name: 'Trails' }).selectOption('markers');
  await copy.page.getByRole('slider', { name: 'Speed' }).fill('90');
  await until(async () => /^set speed 90$/m.test(await copy.colony.save()));
  assert.match(await copy.colony.save(), /^set trails markers$/m);
  assert.equal(await copy.page.getByRole('alert').count(), 0);
});

test('a PNG and a clip can be saved', async (t) => {
  const { page, colony } = await sharing(t, 'seed 2');
  const png = await downloaded(page, () => press(page, 'Picture (PNG)'));
  assert.deepEqual([png.name, png.bytes.readUInt32BE(16)], ['classic.png', 800]);
  await colony.play();
  await page.getByRole('button', { name: /^Record a clip/ }).click();
  await page.setViewportSize({ width: 900, height: 600 });
  await openTab(page, 'Steer');
  await page.getByRole('button', { name: /\b([2-9]|\d\d+) s. Stop/ }).waitFor();
  await openTab(page, 'Share');
  const clip = await downloaded(page, () => press(page, 'Stop and save the clip'));
  assert.deepEqual([clip.name, clip.bytes.toString('latin1', 4, 8)], ['classic.mp4', 'ftyp']);
  assert.ok(clip.bytes.length > 20_000);
});

test('a link carries the view, theme, palette and chosen sliders, and can start from this moment', async (t) => {
  const { page, colony } = await sharing(t, 'seed 5');
  await colony.step(200);
  await colony.run('wall circle 700 300 40');
  await colony.step(161);
  await colony.set({ theme: 'light', palette: 'safe' });
  await colony.call('look', 0.1, 0, 0.5, 0.5, 3);
  await page.getByText('Sliders to show').click();
  await page.getByRole('checkbox', { name: 'Speed', exact: true }).uncheck();
  await page.getByLabel('From this moment').check();
  const link = await copied(page, 'Copy link');
  const other = await visitReady(t, link.replace('#s=2.', '&paused#s%3D2.'));
  assert.equal((await other.colony.stats()).hash, (await colony.stats()).hash);
  assert.deepEqual(await Promise.all(['theme', 'palette'].map(other.colony.get)), [
    'light',
    'safe',
  ]);
  const [sent, seen] = [await colony.call('camera'), await other.colony.call('camera')];
  for (const key of ['x', 'y', 'width']) assertNear(seen[key], sent[key], 1);
  assert.equal(await other.page.getByRole('slider').count(), 1 + 3);
  const cut = await visitReady(t, `${isolated.url}#s`);
  assert.match(await cut.colony.notice(), /cut off/);
});

test('each snippet and the single file, made from this moment, open the run there', async (t) => {
  const { page, colony } = await sharing(t, 'set ants 300');
  await colony.step(120);
  await colony.run('wall circle 700 300 40');
  await colony.step(61);
  await page.getByText('Sliders to show').click();
  await page.getByRole('checkbox', { name: 'Speed', exact: true }).uncheck();
  await page.getByLabel('From this moment').check();

  const assertOpensRun = async (frame) => {
    const other = colonyIn(frame);
    await other.ready();
    await until(async () => (await other.stats()).hash === (await colony.stats()).hash);
    assert.equal(await other.save(), await colony.save());
    assert.equal(await frame.getByRole('slider').count(), 3);
  };
  const still = { reducedMotion: 'reduce' };
  const posted = async () =>
    (await visit(t, (await blog(await copied(page, 'Copy snippet'))).url, still)).page;
  await assertOpensRun((await posted()).frameLocator('iframe'));
  await page.getByLabel(/^As/).selectOption('element');
  await assertOpensRun(await posted());
  const file = join(scratchFolder(), 'moment.html');
  writeFileSync(file, (await downloaded(page, () => press(page, 'One HTML file'))).bytes);
  await assertOpensRun((await visit(t, pathToFileURL(file).href, still)).page);
});

test('the Share tab warns of a host without the CORS header', async (t) => {
  const { page } = await visitReady(t, `${(await host()).url}?paused`, { serviceWorkers: 'block' });
  await openTab(page, 'Share');
  await page.getByText('Access-Control-Allow-Origin').waitFor();
});

test('without JavaScript the single file shows a picture and a sentence', async (t) => {
  const { page } = await sharing(t, 'title Mine');
  const path = join(scratchFolder(), 'mine.html');
  writeFileSync(path, (await downloaded(page, () => press(page, 'One HTML file'))).bytes);
  const other = await visit(t, pathToFileURL(path).href, { javaScriptEnabled: false });
  await other.page.getByText('Mine is a living ant colony').waitFor();
  assert.ok((await other.page.locator('img').boundingBox()).height > 300);
});
