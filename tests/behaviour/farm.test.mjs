// The ant farm, over many seeds.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtinScene, reportsOf, sweepOf } from '../support/cli.mjs';

const FARM = builtinScene('farm');
const runsOf = (rows) =>
  [...new Set(rows.map(({ seed }) => seed))].map((seed) => rows.filter((row) => row.seed === seed));

// The plug fills the only way out, so nothing more reaches the surface until it is gone.
const CAVE_IN = 'at 45 grains dry_sand circle 402 185 22 full solid=yes\n';

test('over 20 seeds the grains add up, a cave-in is dug out, and digging goes on', async () => {
  const rows = await sweepOf(FARM + CAVE_IN, ['--seeds', '1-20', '--seconds', 180, '--every', 1]);
  assert.equal(runsOf(rows).length, 20);
  for (const run of runsOf(rows)) {
    const [first, caved, last] = [run[0], run[45], run.at(-1)];
    const plug = caved.lying_dry_sand + caved.held_dry_sand;
    for (const row of run) {
      assert.equal(row.lying_sand + row.held_sand, first.lying_sand + first.held_sand);
      assert.equal(row.lying_dry_sand + row.held_dry_sand, row.seconds < 45 ? 0 : plug);
    }
    assert.ok(plug > 20, `seed ${last.seed}: a plug of ${plug}`);
    assert.equal(last.dug_dry_sand, plug, `seed ${last.seed}: some of the plug is left`);
    for (let second = 30; second < run.length; second += 10)
      assert.ok(run[second].dug_sand > run[second - 30].dug_sand + 10, `seed ${last.seed} stalls`);
  }
});

test('a lure that is painted from the shaft has a tunnel dug along it', async () => {
  const dabs = Array.from({ length: 20 }, (_, i) => `spray lure ${400 - 10 * i} 190 12 1\n`);
  const gate = 'gate far 260 170 260 210\n';
  const [plain, lured] = await Promise.all(
    ['', dabs.join('')].map((lure) => reportsOf(FARM + gate + lure, ['--seconds', 60])),
  );
  assert.equal(plain[0].gates.far, 0);
  assert.ok(lured[0].gates.far > 20, `${lured[0].gates.far} crossings`);
});
