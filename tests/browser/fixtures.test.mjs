// What releases 0.2 and 0.3 saved opens whole. The fixtures never change.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { formicary, readProjectFile } from '../support/cli.mjs';
import { assertNear, isolated, press, saved, visitReady } from './harness.mjs';

const fixture = (name) => readProjectFile(`tests/fixtures/${name}`);
const SCENE = fixture('scene-0.2.colony');

test('its scene saves as it was', () =>
  assert.equal(formicary(['show', '-'], { input: SCENE }).stdout, SCENE));

test('its link has the scene, the look and the moment', async (t) => {
  const { colony } = await visitReady(
    t,
    isolated.url + fixture('link-0.2.txt').trim().replace('#', '&paused#'),
  );
  assert.equal(await colony.save(), SCENE);
  assert.deepEqual(await Promise.all(['view', 'theme', 'palette'].map(colony.get)), [
    '100 100 400 250',
    'light',
    'safe',
  ]);
  assert.equal((await colony.stats()).seconds, 3);
});

test('its "From this moment" link opens at the moment, with the changes made by then', async (t) => {
  const link = fixture('moment-link-0.2.txt').trim().replace('#', '&paused#');
  const { colony } = await visitReady(t, isolated.url + link);
  const report = async (name) => JSON.parse(await colony.call('report', name));
  const things = async () =>
    (await report('entities')).rows.flatMap(({ name, x, y }) => (name ? `${name} ${x} ${y}` : []));
  assert.equal((await colony.stats()).seconds, 5.5);
  assert.deepEqual((await things()).sort(), ['dam 680 220', 'gift 300 200']);
  assert.equal(await colony.get('speed'), 120);
  const { rules, nests } = await report('rules');
  assert.equal(rules.find(({ name }) => name === nests[0].rule).source, 'pace = 0.5\n');
  await colony.seek(1.5);
  assert.deepEqual(await things(), ['dam 600 200']);
});

test('its experiment runs', async (t) => {
  const { page } = await visitReady(t, isolated.url + fixture('experiment-0.2.txt').trim());
  await page.getByText('This link holds an experiment').waitFor();
  assert.equal(await page.getByLabel('Stop sooner when').inputValue(), 'delivered>=5');
  await press(page, 'Run');
  await page.getByText('4 of 4 runs').waitFor();
});

async function openStored(t, name) {
  const stored = JSON.parse(fixture(name));
  const { page, colony } = await visitReady(t, `${isolated.url}embed.html?paused`);
  await page.evaluate((document) => {
    const request = indexedDB.open('formicary', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('documents', { keyPath: 'id' });
      store.createIndex('draft', 'draft');
      store.put(document);
      request.result.createObjectStore('pictures');
    };
    return new Promise((resolve) => request.addEventListener('success', resolve));
  }, stored);
  await page.goto(`${isolated.url}?doc=${stored.id}&paused`);
  return colony;
}

test('its stored document opens', async (t) =>
  assert.equal(await saved(await openStored(t, 'document-0.2.json'), /What 0\.2 added/), SCENE));

const SCENE_3 = fixture('scene-0.3.colony');

test('0.3: its scene saves as it was', () =>
  assert.equal(formicary(['show', '-'], { input: SCENE_3 }).stdout, SCENE_3));

test('0.3: its link has the scene, the followed ant and its zoom, the layers and the pause', async (t) => {
  const { page, colony } = await visitReady(t, isolated.url + fixture('link-0.3.txt').trim());
  assert.equal(await colony.save(), SCENE_3);
  assert.deepEqual(
    await Promise.all(['watch', 'hide', 'show', 'theme', 'paused'].map(colony.get)),
    [7, 'own-scent', 'sensors', 'light', true],
  );
  const { width, height } = await colony.call('camera');
  assertNear(Math.min(width / 320, height / 184.8), 1, 0.1);
  await until(async () => !(await page.getByRole('tabpanel').getByRole('slider').count()));
});

test('0.3: its "From this moment" link has the spray, and the wall that was undone', async (t) => {
  const { colony } = await visitReady(t, isolated.url + fixture('moment-link-0.3.txt').trim());
  const hasDam = async () =>
    JSON.parse(await colony.call('report', 'entities')).rows.some(({ name }) => name === 'dam');
  const puff = async () => (await colony.stats()).scents.find(({ name }) => name === 'puff').total;
  assert.equal((await colony.stats()).seconds, 4);
  assert.equal(await colony.save(), SCENE_3);
  assert.ok((await puff()) > 0);
  assert.equal(await hasDam(), false);
  await colony.seek(2.5);
  assert.equal(await hasDam(), true);
  await colony.seek(0.5);
  assert.equal(await puff(), 0);
});

test('0.3: its experiment runs', async (t) => {
  const { page, colony } = await visitReady(t, isolated.url + fixture('experiment-0.3.txt').trim());
  await page.getByText('This link holds an experiment').waitFor();
  assert.equal(await colony.save(), SCENE_3);
  await press(page, 'Run');
  await page.getByText('6 of 6 runs').waitFor();
});

test('0.3: its stored document opens', async (t) =>
  assert.equal(await saved(await openStored(t, 'document-0.3.json'), /What 0\.3 added/), SCENE_3));
