// What release 0.2 saved opens whole. The fixtures never change.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formicary, readProjectFile } from '../support/cli.mjs';
import { isolated, press, saved, visitReady } from './harness.mjs';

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

test('its stored document opens', async (t) => {
  const stored = JSON.parse(fixture('document-0.2.json'));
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
  assert.equal(await saved(colony, /What 0\.2 added/), SCENE);
});
