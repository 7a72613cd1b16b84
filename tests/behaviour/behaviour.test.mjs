// A quick version of `make experiments`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtinScene, median, range, reportsOf, testScene } from '../support/cli.mjs';
import { circling, REMEDY } from './changes.mjs';
import {
  closeness,
  crowdedBridge,
  droppedInMeadow,
  latecomer,
  longMaze,
  narrowPassage,
} from './readers.mjs';
import {
  EXPERIMENTS,
  endurance,
  FORAGING_TARGETS,
  forage,
  generatedMap,
  healing,
  mill,
  overSeeds,
  perna,
  refraction,
  sharesOfFirstGate,
} from './trials.mjs';

const shares = (name, seeds) => sharesOfFirstGate(EXPERIMENTS[name], seeds);
const count = (values, holds) => values.filter(holds).length;

for (const [name, target] of Object.entries(FORAGING_TARGETS))
  test(`${name} delivers at least ${target}`, async () => {
    const delivered = await forage(name, 5);
    assert.ok(median(delivered) >= target, `${delivered}`);
  });

test('on the equal bridge the colony picks a side, either side', async () => {
  const all = await shares('equal', 20);
  const [upper, lower] = [count(all, (share) => share >= 0.8), count(all, (share) => share <= 0.2)];
  assert.ok(upper + lower >= 16 && upper >= 4 && lower >= 4, `${upper} and ${lower}`);
});

test('ants that ignore trails pick no side', async () => {
  for (const share of await shares('equalBlind', 6))
    assert.ok(share > 0.2 && share < 0.8, `${share}`);
});

const FIRST_GATE_WINS = {
  short: true,
  shortMirrored: true,
  shortcut: false,
  shortcutFreed: true,
  feeders: true,
  feedersHeadStart: false,
};
for (const [name, wins] of Object.entries(FIRST_GATE_WINS))
  test(`in ${name} the first gate ${wins ? 'wins' : 'loses'}`, async () => {
    const all = await shares(name, 10);
    assert.ok(count(all, (share) => share > 0.5 === wins) >= 9, `${all}`);
  });

test('a mill can be caused and broken', async () => {
  const [before, during, after] = await mill(1);
  assert.ok(before < 60 && during > 90 && after < 60, `${[before, during, after]}`);
});

test('mud bends the trail toward the quicker way', async () => {
  const [firm, muddy] = await Promise.all([1, 0.4].map((speed) => refraction(5, speed)));
  assert.ok(median(muddy) > median(firm) + 30, `${firm} and ${muddy}`);
});

test('a trail that a wall cuts heals', async () => {
  for (const [before, after] of await healing(4))
    assert.ok(after > 0.6 * before, `${before} then ${after}`);
});

test('on generated maps food keeps coming and corners stay empty', async () => {
  for (const { worst, cornered } of await overSeeds(range(6), (seed) =>
    endurance(generatedMap(seed), seed, 400),
  ))
    assert.ok(worst > 0 && cornered < 0.02, `${worst}, ${cornered}`);
});

test('the meadow has trails within ten seconds, and still feeds its ants after twenty minutes', async () => {
  const reports = await reportsOf(builtinScene('meadow'), ['--seconds', 1200, '--every', 10]);
  assert.ok(reports[0].delivered > 1000);
  assert.ok(reports.at(-1).delivered - reports.at(-13).delivered > 5000);
});

test('the bridges in the page are the ones that are measured', () => {
  for (const name of ['bridge-equal', 'bridge-short', 'maze'])
    assert.ok(builtinScene(name).endsWith(testScene(name).slice(testScene(name).indexOf('world'))));
});

test('food that is dropped beside a busy colony is found and taken', async () => {
  for (const trial of [latecomer, droppedInMeadow]) {
    const places = await overSeeds(range(10), trial);
    assert.ok(count(places, ({ found }) => found <= 10) >= 9, JSON.stringify(places));
    assert.ok(count(places, ({ half }) => half <= 90) >= 8, JSON.stringify(places));
  }
});

test("the experiments' remedy halves the circling round a removed pile", async () => {
  const [builtIn, remedied] = [await circling(1), await circling(1, REMEDY)];
  assert.ok(remedied < builtIn / 2, `${builtIn} and ${remedied}`);
});

test('ants get through narrow passages', async () => {
  assert.ok(median(await narrowPassage(3, 16)) >= 4800);
  assert.ok(median(await narrowPassage(3, 12)) >= 4500);
});

test('long mazes are solved', async () => {
  const shares = await overSeeds(range(4), longMaze);
  assert.ok(median(shares) >= 0.6 && Math.min(...shares) >= 0.4, `${shares}`);
});

test('ants in the meadow keep their distance', async () => assert.ok((await closeness(1)) <= 1.3));

test('a few ants take one branch, and a crowd takes both', async () => {
  assert.ok(count(await crowdedBridge(20, 60), (share) => share >= 0.8) >= 16);
  assert.ok(count(await crowdedBridge(20, 1500), (share) => share <= 0.65) >= 16);
});

test("Perna's rule delivers five times as much with its steering as without", async () => {
  const [steered, blind] = [median(await perna(3, true)), median(await perna(3, false))];
  assert.ok(steered >= 5 * blind, `${steered} and ${blind}`);
});

const PROMISED_GATES = {
  'bridge-short': 'upper',
  shortcut: 'long',
  feeders: 'rich',
  refraction: 'bent',
};
test("each scene's own seed shows what its note promises, by the gates' names", async () => {
  const traffic = async (name) => {
    const [, before, last] = await reportsOf(builtinScene(name), ['--seconds', 180, '--every', 60]);
    const counts = Object.keys(last.gates).map((gate) => [
      gate,
      last.gates[gate] - before.gates[gate],
    ]);
    const [[winner, most], [, least]] = counts.sort((a, b) => b[1] - a[1]);
    assert.match(builtinScene(name), new RegExp(`^note .*“${winner}”`, 'm'));
    return { winner, share: most / (most + least) };
  };
  for (const [name, gate] of Object.entries(PROMISED_GATES))
    assert.equal((await traffic(name)).winner, gate, name);
  assert.ok((await traffic('bridge-equal')).share >= 0.8);
  assert.ok((await traffic('bridge-crowded')).share <= 0.65);
});

test('a vast colony stays fed, in the meadow and on the raid', async () => {
  for (const scene of [`${builtinScene('meadow')}set ants 100000`, builtinScene('raid')]) {
    const [, before, last] = await reportsOf(scene, ['--seconds', 90, '--every', 30]);
    assert.ok(
      last.delivered - before.delivered > 0.2 * last.ants,
      `${last.delivered - before.delivered}`,
    );
  }
});
