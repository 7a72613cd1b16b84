// Each example in docs/rules.md and docs/building.md does what the text beside it says.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readProjectFile, scratchFolder } from '../support/cli.mjs';
import { tracksOf } from './building.mjs';
import { run } from './trials.mjs';

const folder = scratchFolder();
const manual = readProjectFile('docs/rules.md') + readProjectFile('docs/building.md');
const example = (title) =>
  new RegExp(`^\`\`\`colony\n(title ${title}\n[^]*?)^\`\`\``, 'm').exec(manual)[1];
const without = (scene, start) => scene.replace(new RegExp(`^${start}.*\n`, 'm'), '');

const reportAt = async (scene, seconds) => (await run(scene, 1, seconds, seconds)).at(-1);
const antsAt = (scene, seconds) => tracksOf(scene, 1, seconds, seconds);
const share = (items, holds) => items.filter(holds).length / items.length;
const within = (reach, x, y) => (ant) => Math.hypot(ant.x - x, ant.y - y) < reach;

/** The grains that lie outside a shape, counted by clearing it. */
async function lyingOutside(scene, seconds, shape) {
  const { grains } = await reportAt(`${scene}at ${seconds} clear ${shape}`, seconds);
  return grains[0].lying;
}

test('Square: the ant goes round a square with sides of 100', async () => {
  const track = await tracksOf(example('Square'), 1, 15, 0.1);
  const [xs, ys] = [track.map(({ x }) => x), track.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  for (const side of [Math.max(...xs) - left, Math.max(...ys) - top])
    assert.ok(Math.abs(side - 100) < 10, `${side}`);
  assert.equal(share(track, within(40, left + 50, top + 50)), 0);
});

test('Statues: they walk, and then stand and turn red', async () => {
  const scene = example('Statues');
  const track = await tracksOf(scene, 1, 8, 0.5);
  const places = (time) => track.filter(({ seconds }) => seconds === time).map(({ x }) => x);
  assert.notDeepEqual(places(4.5), places(5.5));
  assert.deepEqual(places(6.5), places(7.5));

  async function picture(text, seconds) {
    const file = join(folder, 'statues.png');
    await run(text, 1, seconds, seconds, '--png', file, '--size', '320x180');
    return readFileSync(file);
  }
  const blue = scene.replace('ff0000', '0000ff');
  assert.ok((await picture(scene, 5)).equals(await picture(blue, 5)));
  assert.ok(!(await picture(scene, 7)).equals(await picture(blue, 7)));
});

test('Feelers: long ones keep the ants from the edge, and short ones do not', async () => {
  async function nearest(scene) {
    const track = await tracksOf(scene, 1, 10, 0.1);
    return Math.min(...track.map(({ x, y }) => Math.min(x, y, 300 - x, 300 - y)));
  }
  assert.ok((await nearest(example('Feelers'))) > 20);
  assert.ok((await nearest(example('Feelers').replace('= 48', '= 8'))) < 20);
});

test('Puff: half is left after two seconds', async () => {
  const totals = (await run(example('Puff'), 1, 3, 1)).map(({ scents }) => scents[0].total);
  assert.ok(Math.abs(totals[2] / totals[0] - 0.5) < 0.02, `${totals}`);
});

test('Perfume: most ants gather at the source', async () => {
  const near = async (scene) => share(await antsAt(scene, 30), within(50, 300, 150));
  assert.ok((await near(example('Perfume'))) > 0.5);
  assert.ok((await near(without(example('Perfume'), 'source'))) < 0.2);
});

test('Huddle: most ants have five others near, but only if they lay the scent', async () => {
  async function huddled(scene) {
    const ants = await antsAt(scene, 60);
    return share(ants, ({ x, y }) => ants.filter(within(10, x, y)).length > 5);
  }
  assert.ok((await huddled(example('Huddle'))) > 0.5);
  assert.ok((await huddled(without(example('Huddle'), 'rule huddle lay_company'))) < 0.1);
});

test('Homebodies: most stay near the nest', async () => {
  const near = async (scene) => share(await antsAt(scene, 30), within(100, 640, 360));
  assert.ok((await near(example('Homebodies'))) > 0.5);
  assert.ok((await near(example('Homebodies').replace('0.3 *', '0 *'))) < 0.3);
});

test('Porters: the chips go to the right, and always add up', async () => {
  assert.ok((await lyingOutside(example('Porters'), 60, 'rect 0 0 200 300')) >= 450);
  for (const { grains } of await run(example('Porters'), 1, 60, 1))
    assert.equal(grains[0].lying + grains[0].held, 500);
});

test('Choosers: each takes a chip and stops, and none takes a stone', async () => {
  const [chips, stones] = (await reportAt(example('Choosers'), 20)).grains;
  assert.deepEqual([chips.held, stones.moved], [50, 0]);
  const places = async (time) => (await antsAt(example('Choosers'), time)).map(({ x }) => x);
  assert.deepEqual(await places(20), await places(21));
});

test('Bank: only ants that dig reach the food', async () => {
  assert.ok((await reportAt(example('Bank'), 60)).delivered > 100);
  assert.equal((await reportAt(without(example('Bank'), 'rule digger take'), 60)).picked_up, 0);
});

test('Heap: the column falls, and spreads', async () => {
  assert.equal(await lyingOutside(example('Heap'), 10, 'rect 0 200 400 100'), 0);
  assert.ok((await lyingOutside(example('Heap'), 10, 'rect 180 0 40 300')) > 100);
});
