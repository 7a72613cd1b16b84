// Trials of the first things that a reader tries: dropping food, a narrow passage, a real maze, and
// looking closely; and of traffic.

import { builtinScene, seeded, testScene } from '../support/cli.mjs';
import { antsAfter, run, sharesOfFirstGate, sweep } from './trials.mjs';

/** Seconds until a pile that is dropped at 40 s is found, and half gone; Infinity for never. */
export async function droppedFood(scene, [x, y], seed, seconds = 90) {
  const reports = await run(`${scene}at 40 food ${x} ${y} 20 500 name=late`, seed, 40 + seconds, 1);
  const when = (morsels) =>
    (reports.find(({ piles }) => piles.find(({ name }) => name === 'late')?.taken >= morsels)
      ?.seconds ?? Infinity) - 40;
  return { found: when(1), half: when(250) };
}

/** A place 200 to 500 units from a nest in the middle of a 1280 x 720 world, and inside that. */
export function placeOf(seed) {
  const random = seeded(seed);
  for (;;) {
    const [angle, distance] = [2 * Math.PI * random(), 200 + 300 * random()];
    const place = [640 + distance * Math.cos(angle), 360 + distance * Math.sin(angle)].map(
      Math.round,
    );
    if (Math.abs(place[1] - 360) < 330) return place;
  }
}

export const latecomer = (seed) =>
  droppedFood(testScene('latecomer').replace(/^at .*/m, ''), placeOf(seed), seed);

export const droppedInMeadow = (seed) => droppedFood(builtinScene('meadow'), placeOf(seed), seed);

/** Delivered in the last 60 s of 180. */
export async function narrowPassage(seeds, width) {
  const scene = testScene('bridge-narrow').replace(/ 16$/gm, ` ${width}`);
  const runs = await sweep(scene, seeds, 180, 60);
  return runs.map(([, before, last]) => last.delivered - before.delivered);
}

/** Like long-maze: 13 squares a side, with the food at the square whose way is nearest 4,000 units. */
export function generatedMaze(seed) {
  const [SIDE, PITCH] = [13, 44];
  const random = seeded(seed);
  const steps = new Map([[SIDE * (SIDE - 1), 0]]);
  const open = new Set();
  for (const path = [...steps.keys()]; path.length; ) {
    const here = path.at(-1);
    const ways = [
      here % SIDE > 0 && here - 1,
      here % SIDE < SIDE - 1 && here + 1,
      here - SIDE,
      here + SIDE,
    ].filter(
      (square) => square !== false && square >= 0 && square < SIDE * SIDE && !steps.has(square),
    );
    const next = ways[Math.floor(random() * ways.length)];
    if (next === undefined) {
      path.pop();
      continue;
    }
    steps.set(next, steps.get(here) + 1);
    open.add(`${Math.min(here, next)} ${Math.max(here, next)}`);
    path.push(next);
  }
  const corner = (square) => [(square % SIDE) * PITCH, Math.floor(square / SIDE) * PITCH];
  const walls = [...steps.keys()].flatMap((square) => {
    const [x, y] = corner(square);
    return [
      open.has(`${square} ${square + 1}`) ? [] : `wall rect ${x + 40} ${y - 4} 8 52`,
      open.has(`${square} ${square + SIDE}`) ? [] : `wall rect ${x - 4} ${y + 40} 52 8`,
    ].flat();
  });
  const off = ([, count]) => Math.abs(count * PITCH - 4000);
  const [goal, count] = [...steps].sort((a, b) => off(a) - off(b))[0];
  const [x, y] = corner(goal);
  return {
    scene: `world 572 572\nnest 22 550 14\nfood ${x + 22} ${y + 22} 14 endless\n${walls.join('\n')}\n`,
    way: count * PITCH,
  };
}

/** Deliveries in the last 100 s of 900, as a share of what ants that all took the way would make. */
export async function longMaze(seed) {
  const { scene, way } =
    seed === 1 ? { scene: testScene('long-maze'), way: 4180 } : generatedMaze(seed);
  const reports = await run(scene, seed, 900, 100);
  return (reports[8].delivered - reports[7].delivered) / ((2500 * 80 * 100) / (2 * way));
}

/** How many others are within 3 units of an ant in the meadow at 40 s, on average. */
export async function closeness(seed) {
  const { ants } = await antsAfter(builtinScene('meadow'), seed, 40);
  let pairs = 0;
  for (const [x, y] of ants)
    for (const other of ants) pairs += (other[0] - x) ** 2 + (other[1] - y) ** 2 < 9;
  return pairs / ants.length - 1;
}

/** The busier branch's share of the traffic. */
export async function crowdedBridge(seeds, ants) {
  const shares = await sharesOfFirstGate(
    `${builtinScene('bridge-crowded')}set ants ${ants}`,
    seeds,
  );
  return shares.map((share) => Math.max(share, 1 - share));
}

/** In a corridor 16 units wide: ants for each 100 square units of it, and crossings a second. */
export async function traffic(seed, count) {
  const scene = `world 720 200\nset ants ${count}\nset crowding 1\nwall rect 0 0 720 200\nclear circle 100 100 80\nclear circle 620 100 80
clear rect 100 92 520 16\nnest 100 100 24\nfood 620 100 30 endless\ngate middle 360 80 360 120`;
  const { reports, ants } = await antsAfter(scene, seed, 120, 60);
  const density = (100 * ants.filter(([x]) => x >= 200 && x < 520).length) / (320 * 16);
  return [density, (reports[1].gates.middle - reports[0].gates.middle) / 60];
}

/** What each ant delivers in the last 100 s of 300, at a small, far pile. */
export async function deliveriesEach(seeds, ants) {
  const scene = `set ants ${ants}\nnest 340 360 16\nfood 940 360 10 endless`;
  const runs = await sweep(scene, seeds, 300, 100);
  return runs.map(([, before, last]) => (last.delivered - before.delivered) / ants);
}
