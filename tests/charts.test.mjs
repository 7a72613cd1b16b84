// The lines of the charts are true of their labels.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './support/source.mjs';

const { rateOf, withTheRest } = await importSource('web/page/charts/series.ts');

test('the last point of a rate does not spike, however soon it follows a row', () => {
  assert.deepEqual(rateOf([1, 2, 3], [10, 20, 40]), [10, 10, 20]);
  assert.deepEqual(rateOf([1, 2, 2.0167], [10, 20, 21]).at(-1).toFixed(1), '10.8');
  assert.deepEqual(rateOf([4, 8, 9], [40, 80, 100]), [10, 10, 12]);
  assert.deepEqual(rateOf([0.0167], [1]), [null]);
});

test('lines that do not fit are summed, and not dropped', () => {
  const piles = [0, 0, 0, 0, 0, 0, 2000, 3000].map((left, i) => [`pile ${i}`, [5000, left]]);
  const shown = withTheRest(piles, [40_000, 5000], 6);
  assert.equal(shown.length, 6);
  assert.deepEqual(shown.at(-1), ['all the others', [15_000, 5000]]);
  assert.deepEqual(withTheRest(piles, [40_000, 5000], 8), piles);
});
