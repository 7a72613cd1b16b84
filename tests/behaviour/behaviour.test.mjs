// A quick version of `make experiments`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtinScene, median, range, reportsOf, testScene } from '../support/cli.mjs';
import {
  EXPERIMENTS,
  endurance,
  FORAGING_TARGETS,
  forage,
  generatedMap,
  healing,
  mill,
  overSeeds,
  refraction,
  shareOfFirstGate,
} from './trials.mjs';

const shares = (name, seeds) =>
  overSeeds(range(seeds), (seed) => shareOfFirstGate(EXPERIMENTS[name], seed));
const count = (values, holds) => values.filter(holds).length;

for (const [name, target] of Object.entries(FORAGING_TARGETS))
  test(`${name} delivers at least ${target}`, async () => {
    const delivered = await overSeeds(range(5), (seed) => forage(name, seed));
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
  const [firm, muddy] = await Promise.all(
    [1, 0.4].map((speed) => overSeeds(range(5), (seed) => refraction(seed, speed))),
  );
  assert.ok(median(muddy) > median(firm) + 30, `${firm} and ${muddy}`);
});

test('a trail that a wall cuts heals', async () => {
  for (const [before, after] of await overSeeds(range(4), healing))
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
