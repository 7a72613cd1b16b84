// On the command line, each figure is in the column of the thing that it counts.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formicary, testScene } from './support/cli.mjs';

function output(scene, line) {
  const { stdout, stderr, status } = formicary(line.split(' '), { input: testScene(scene) });
  assert.equal(status, 0, stderr);
  return stdout.trim().split('\n');
}
const lastRow = (scene, line) => JSON.parse(output(scene, `${line} --json`).at(-1));

test('erasing one pile does not meet a condition on another', () => {
  const row = lastRow('pile-shift', 'sweep - --seeds 1 --seconds 6 --until food_2=0');
  assert.deepEqual([row.seconds, row.reached, row.food_1, row.food_2], [6, 0, 0, 1000]);
});

test('hiding and showing a pile does not refill it', () => {
  const { picked_up, piles } = lastRow('hide-refills', 'run - --seconds 30');
  assert.equal(picked_up, 50);
  assert.deepEqual(piles, [{ name: 'f', left: 0, taken: 50 }]);
});

test('no two columns have one name', () => {
  const vary = '--vary ants=10 --vary gate_n=1 --vary ants_alive=1 --vary food_2=1';
  const sweep = `sweep - --seeds 1 --seconds 1 ${vary}`;
  for (const line of [sweep, 'run - --seconds 1 --csv --columns piles,colonies,fish']) {
    const names = output('names', line)[0].match(/"[^"]*"|[^,]+/g);
    assert.deepEqual(names, [...new Set(names)]);
  }
  const row = lastRow('names', sweep);
  assert.deepEqual([row['set:food_2'], row.food_2, row['food_2-2']], [1, 50, 1000]);
  assert.deepEqual([row['set:ants_alive'], row.ants_alive], [1, 10]);
});
