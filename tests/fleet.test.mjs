// What the figures that are put away in one page may hold.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './support/source.mjs';

const { holdWorld, takeWorld } = await importSource('web/element/fleet.ts');

/** Puts away a figure for each size, and returns the megabytes of world that each gets back. */
function keptOf(...megabytes) {
  const figures = megabytes.map((size) => {
    const figure = {};
    holdWorld(figure, new Uint8Array(size << 20));
    return figure;
  });
  return figures.map((figure) => (takeWorld(figure)?.length ?? 0) >> 20);
}

test('worlds are kept up to 64 MB in all, and the oldest make way', () => {
  assert.deepEqual(keptOf(20, 20, 24), [20, 20, 24]);
  assert.deepEqual(keptOf(20, 20, 25), [0, 20, 25]);
  assert.deepEqual(keptOf(10, 10, 10, 50), [0, 0, 10, 50]);
});

test('a world that is too large by itself costs the others nothing', () => {
  assert.deepEqual(keptOf(10, 65), [10, 0]);
});
