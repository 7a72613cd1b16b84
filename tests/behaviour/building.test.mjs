// The scenes `cemetery`, `alarm` and `desert` do what their notes say.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtinScene, range } from '../support/cli.mjs';
import { branchesOf, cemetery, pilesOf, tracksOf } from './building.mjs';
import { run, sweep } from './trials.mjs';

const mapOf = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  values: [...rows.join('')].map((mark) => Number(mark === '#')),
});

test('piles and branches are counted as they would be by eye', () => {
  assert.deepEqual(pilesOf(mapOf('#####..#..######', '#####.....######')), [12, 10]);
  const tunnels = mapOf(
    '########################',
    '..#......#..............',
    '..#......#..............',
    '.........#..............',
    '.........#########......',
  );
  // The far end and the long side tunnel count. The short one does not.
  assert.equal(branchesOf(tunnels, [0]), 2);
});

test('cemetery: most corpses end in ten piles, but only if the ants are fussy', async () => {
  for (const seed of range(3)) {
    const [start, end] = await cemetery(seed, [0, 180]);
    assert.ok(start.share < 0.1 && end.share > 0.7, JSON.stringify([start, end]));
    assert.equal(end.corpses, start.corpses);
  }
  const [careless] = await cemetery(1, [180], 'set fussy 0');
  assert.ok(careless.share < 0.3, JSON.stringify(careless));
});

test('cemetery: the piles melt away once the ants stop being fussy', async () => {
  const [built, melted] = await cemetery(1, [60, 180], 'at 60 set fussy 0');
  assert.ok(built.share > 0.6 && melted.share < 0.3, JSON.stringify([built, melted]));
});

const ALARM = builtinScene('alarm');
const alarmLevels = async (scene, seed, seconds) =>
  (await run(scene, seed, seconds, 1)).map(({ scents }) => scents[0].total);

test('alarm: a tap sends one wave, which dies out, and a later tap sends another', async () => {
  assert.match(ALARM, /^controls alarm /m);
  for (const seed of range(3)) {
    const levels = await alarmLevels(`${ALARM}at 16 spray alarm 100 100 12 1`, seed, 36);
    const phases = levels.map((level) => (level < 1 ? '.' : level < 500 ? '-' : '#')).join('');
    assert.match(phases, /^(-+#[#-]+\.+){2}$/);
  }
});

test('alarm: the wave reaches nearly every ant, though none runs far', async () => {
  const still = ALARM.replace('0.05 * (own > 0.7)', '0');
  const track = await tracksOf(still, 1, 14, 1);
  const [before, after] = [1, 14].map((time) => track.filter(({ seconds }) => seconds === time));
  const runs = before.map(({ x, y }, i) => Math.hypot(after[i].x - x, after[i].y - y));
  assert.ok(runs.filter((length) => length > 2).length > 0.9 * runs.length);
  assert.ok(Math.max(...runs) < 60);
});

test('alarm: with no tap the colony rests, and with a short rest the alarm never dies', async () => {
  assert.equal(Math.max(...(await alarmLevels(ALARM.replace(/^at .*/m, ''), 1, 5))), 0);
  assert.ok((await alarmLevels(`${ALARM}set rest 1`, 1, 30)).at(-1) > 500);
});

const DESERT = builtinScene('desert');

/** For each return from the end of its range: when it was, and its length over the straight way's. */
async function homecomings(scene, seed, seconds) {
  const track = await tracksOf(scene, seed, seconds, 0.05);
  const fromNest = ({ x, y }) => Math.hypot(x - 320, y - 200);
  const trips = [];
  let walked;
  for (const [i, place] of track.entries()) {
    if (fromNest(place) > 166) walked = 0;
    else if (walked !== undefined)
      walked += Math.hypot(place.x - track[i - 1].x, place.y - track[i - 1].y);
    if (walked === undefined || fromNest(place) > 18) continue;
    trips.push({ seconds: place.seconds, detour: walked / (166 - 18) });
    walked = undefined;
  }
  return trips;
}

test('desert: the ant comes straight home again and again, and its path is drawn', async () => {
  for (const seed of range(3)) {
    const trips = await homecomings(DESERT, seed, 90);
    assert.ok(trips.length >= 10, `${trips.length}`);
    for (const { detour } of trips) assert.ok(detour < 1.15, `${detour}`);
  }
  const [rows] = await sweep(DESERT, 1, 60, 5);
  assert.ok(rows.at(-1).scent_out > 0 && rows.at(-1).scent_back > 0);
  assert.ok(rows.every((row) => row.scent_search === 0));
});

test('desert: with error it misses, searches, and still comes home', async () => {
  for (const seed of range(3)) {
    const trips = await homecomings(`${DESERT}set error 1`, seed, 180);
    const missed = trips.findIndex(({ detour }) => detour > 2);
    assert.ok(missed >= 0 && trips.length > missed + 3, JSON.stringify(trips));
  }
  const [rows] = await sweep(`${DESERT}set error 1`, 1, 60, 5);
  assert.ok(rows.some((row) => row.scent_search > 100));
});

test('none of the three tells an ant where it is', () => {
  for (const name of ['cemetery', 'alarm', 'desert'])
    assert.doesNotMatch(builtinScene(name), /^rule [^#\n]*\b[xy]\b/m);
});
