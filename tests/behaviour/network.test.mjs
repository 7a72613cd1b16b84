// The mould of `network` links its food, and gives up what leads to none.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtinScene } from '../support/cli.mjs';
import { tracksOf } from './building.mjs';

const SQUARE = 16;
const COLS = 1280 / SQUARE;
const ROWS = 720 / SQUARE;
const squareOf = ({ x, y }) => Math.floor(y / SQUARE) * COLS + Math.floor(x / SQUARE);

/** The squares that have over twice their share of the specks. */
function tubesOf(specks) {
  const counts = new Array(COLS * ROWS).fill(0);
  for (const speck of specks) counts[squareOf(speck)]++;
  return new Set(
    [...counts.keys()].filter((at) => counts[at] > (2 * specks.length) / counts.length),
  );
}

function reachedFrom(start, tubes) {
  const reached = new Set([start]);
  for (const at of reached)
    for (const row of [at - COLS, at, at + COLS])
      for (const next of [row - 1, row, row + 1]) if (tubes.has(next)) reached.add(next);
  return reached;
}

test('the mould links all food, takes in new food, and leaves food that has gone', async () => {
  const scene = builtinScene('network');
  const towns = [...scene.matchAll(/^food (\d+) (\d+)/gm)].map(([, x, y]) => ({ x, y }));
  const added = { x: 420, y: 70 };
  const changes = `at 30 food ${added.x} ${added.y} 12 100 name=new\nat 60 delete new`;
  const specks = await tracksOf(`${scene}${changes}`, 1, 90, 30);
  const [first, fed, pruned] = [30, 60, 90].map((time) => {
    const tubes = tubesOf(specks.filter(({ seconds }) => seconds === time));
    assert.ok(tubes.size < 0.2 * COLS * ROWS, `${tubes.size} squares at ${time} s`);
    const linked = reachedFrom(squareOf(towns[0]), tubes);
    assert.deepEqual(
      towns.filter((town) => !linked.has(squareOf(town))),
      [],
      `at ${time} s`,
    );
    return linked.has(squareOf(added));
  });
  assert.deepEqual([first, fed, pruned], [false, true, false]);
});
