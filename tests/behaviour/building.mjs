// Trials of the scenes that are made of scents and grains.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtinScene, SITE, scratchFolder } from '../support/cli.mjs';
import { run } from './trials.mjs';

const folder = scratchFolder();
let tracksSaved = 0;

/** Every ant's id and place at each report. */
export async function tracksOf(scene, seed, seconds, every) {
  const file = join(folder, `tracks-${tracksSaved++}.csv`);
  await run(scene, seed, seconds, every, '--tracks', file);
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => {
    const [time, id, , , x, y] = row.split(',').map(Number);
    return { seconds: time, id, x, y };
  });
}

/** Only the headless library gives a map of the grains. */
async function withColony(scene, options, trial) {
  const { Colony } = await import(pathToFileURL(join(SITE, 'headless.js')).href);
  const colony = await Colony.create(scene, options);
  try {
    return trial(colony);
  } finally {
    colony.dispose();
  }
}

/** The cells of a map that touch this one, by a side or a corner. */
function neighbours({ width, height }, cell) {
  const [col, row] = [cell % width, Math.floor(cell / width)];
  const found = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, height - 1); r++)
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, width - 1); c++)
      if (r !== row || c !== col) found.push(r * width + c);
  return found;
}

const SMALLEST_PILE = 10;

/** The size of each pile, the largest first. A pile is ten or more grains that touch. */
export function pilesOf(map) {
  const uncounted = Array.from(map.values);
  const sizes = [];
  for (let first = 0; first < uncounted.length; first++) {
    if (!uncounted[first]) continue;
    uncounted[first] = 0;
    const pile = [first];
    for (const cell of pile)
      for (const next of neighbours(map, cell).filter((other) => uncounted[other])) {
        uncounted[next] = 0;
        pile.push(next);
      }
    sizes.push(pile.length);
  }
  return sizes.filter((size) => size >= SMALLEST_PILE).sort((a, b) => b - a);
}

/** At each time: the piles, the share of all corpses in the ten largest, and the corpses in all. */
export const cemetery = (seed, times, commands = '') =>
  withColony(builtinScene('cemetery') + commands, { seed }, (colony) =>
    times.map((seconds) => {
      colony.seek(seconds);
      const piles = pilesOf(colony.grains('corpse'));
      const [{ lying, held }] = colony.stats().grains;
      const inTen = piles.slice(0, 10).reduce((sum, size) => sum + size, 0);
      return { piles: piles.length, share: inTen / (lying + held), corpses: lying + held };
    }),
  );

const SHORTEST_BRANCH = 6; // in cells

/**
 * Counts the branches of the hollow cells that can be reached from `entrances`. Each cell has a
 * depth, which is the length of the way to it. Going up from the deepest, each dead end starts a
 * branch. Where two meet the shallower one ends, and it counts if it is long enough by then.
 */
export function branchesOf(hollow, entrances) {
  const depths = new Map(entrances.map((cell) => [cell, 0]));
  for (const [cell, depth] of depths)
    for (const next of neighbours(hollow, cell))
      if (hollow.values[next] && !depths.has(next)) depths.set(next, depth + 1);

  const leadsTo = new Map();
  function tipOf(cell) {
    let tip = cell;
    while (leadsTo.get(tip) !== tip) tip = leadsTo.get(tip);
    return tip;
  }
  let branches = 0;
  for (const [cell, depth] of [...depths].reverse()) {
    if (depth === 0) break;
    const below = neighbours(hollow, cell).filter((other) => leadsTo.has(other));
    const tips = [...new Set(below.map(tipOf))].sort((a, b) => depths.get(b) - depths.get(a));
    const [deepest = cell, ...others] = tips;
    branches += others.filter((tip) => depths.get(tip) - depth >= SHORTEST_BRANCH).length;
    for (const joined of [cell, ...others]) leadsTo.set(joined, deepest);
  }
  const reachTheTop = [...leadsTo.keys()].filter((cell) => leadsTo.get(cell) === cell);
  return branches + reachTheTop.filter((tip) => depths.get(tip) >= SHORTEST_BRANCH).length;
}

/** A loose grain may lie in a tunnel, so a cell is hollow if it was empty at any whole second. */
export const farmBranches = (seed, ants, seconds) =>
  withColony(builtinScene('farm'), { seed, set: { ants } }, (colony) => {
    const start = colony.grains('sand');
    const hollow = { ...start, values: start.values.map((grain) => 1 - grain) };
    const entrances = [...hollow.values.keys()].filter((cell) => hollow.values[cell]);
    for (let second = 1; second <= seconds; second++) {
      colony.seek(second);
      for (const [cell, grain] of colony.grains('sand').values.entries())
        if (!grain) hollow.values[cell] = 1;
    }
    return branchesOf(hollow, entrances);
  });
