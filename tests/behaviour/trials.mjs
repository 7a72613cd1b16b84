// The behavioural trials. The tests run them over a few seeds, and experiments.mjs over twenty.

import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import {
  builtinScene,
  range,
  reportsOf,
  scratchFolder,
  seeded,
  sweepOf,
  testScene,
} from '../support/cli.mjs';

const folder = scratchFolder();

export const run = (scene, seed, seconds, every, ...more) =>
  reportsOf(scene, [
    '--seed',
    seed,
    '--seconds',
    seconds,
    '--every',
    every,
    '--threads',
    1,
    ...more,
  ]);

/** For each seed from 1 to `seeds`, its rows. */
export async function sweep(scene, seeds, seconds, every) {
  const rows = await sweepOf(scene, [
    '--seeds',
    `1-${seeds}`,
    '--seconds',
    seconds,
    '--every',
    every,
  ]);
  return range(seeds).map((seed) => rows.filter((row) => row.seed === seed));
}

/** For trials whose map or whose ants' places a sweep cannot give: as many at a time as there are cores. */
export async function overSeeds(seeds, trial) {
  const results = [];
  const waiting = [...seeds.entries()];
  const work = async () => {
    for (let next = waiting.shift(); next; next = waiting.shift())
      results[next[0]] = await trial(next[1]);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}

export const FORAGING_TARGETS = { open: 41_000, deplete: 26_000, detour: 4900, maze: 1800 };

/** Delivered in 300 s; for the scenes with walls, in the last 100 s of them. */
export async function forage(name, seeds) {
  const hasWalls = name === 'detour' || name === 'maze';
  const runs = await sweep(testScene(name), seeds, 300, 100);
  return runs.map(([, before, last]) => last.delivered - (hasWalls ? before.delivered : 0));
}

/** The first gate's share of two gates' traffic, in the last third of each run. */
export async function sharesOfFirstGate(scene, seeds, seconds = 180) {
  return (await sweep(scene, seeds, seconds, seconds / 3)).map(([, before, last]) => {
    const gates = Object.keys(last).filter((column) => column.startsWith('gate_'));
    const [first, second] = gates.map((gate) => last[gate] - before[gate]);
    return first / (first + second);
  });
}

/** Top to bottom, in a world 720 high. */
export function mirrored(scene) {
  return scene
    .replace(
      /^(\w+ rect \d+) (\d+) (\d+) (\d+)/gm,
      (_, head, y, width, height) => `${head} ${720 - y - height} ${width} ${height}`,
    )
    .replace(/^((?:nest|food) \d+) (\d+)/gm, (_, head, y) => `${head} ${720 - y}`)
    .replace(
      /^(gate \w+ \d+) (\d+) (\d+) (\d+)/gm,
      (_, head, y1, x2, y2) => `${head} ${720 - y1} ${x2} ${720 - y2}`,
    );
}

export const EXPERIMENTS = {
  equal: testScene('bridge-equal'),
  equalBlind: `${testScene('bridge-equal')}set follow 0`,
  short: testScene('bridge-short'),
  shortMirrored: mirrored(testScene('bridge-short')),
  shortcut: builtinScene('shortcut'),
  shortcutDefaults: `${builtinScene('shortcut')}set half_life 6\nset wander 0.1\nset diffusion 0.26\nset patience 8000\nset ants 200`,
  shortcutFreed: `${builtinScene('shortcut')}at 70 set half_life 2`,
  feeders: builtinScene('feeders'),
  feedersHeadStart: `${builtinScene('feeders')}hide gold\nat 60 show gold`,
};

export async function antsAfter(scene, seed, seconds, every = seconds) {
  const file = join(folder, `agents-${seed}.csv`);
  const reports = await run(scene, seed, seconds, every, '--agents', file);
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  return { reports, ants: rows.map((row) => row.split(',').slice(2).map(Number)) };
}

/** The percentage of ants that walk round the rock, within 25 degrees: before, in and after a mill. */
export async function mill(seed) {
  const scene = `${builtinScene('mill')}at 20 set follow 1\nat 80 set wander 0.6`;
  const circling = ([x, y, dx, dy]) =>
    Math.abs((x - 640) * dy - (y - 360) * dx) > 0.906 * Math.hypot(x - 640, y - 360);
  const shares = [];
  for (const seconds of [20, 80, 110]) {
    const { ants } = await antsAfter(scene, seed, seconds);
    shares.push((100 * ants.filter(circling).length) / ants.length);
  }
  return shares;
}

/** The mean x at which ants cross from the firm ground to the mud, in the last third of 360 s. */
export async function refraction(seeds, mudSpeed) {
  const places = Array.from({ length: 48 }, (_, i) => 500 + 10 * i);
  const gates = places.map((x) => `gate x${x} ${x} 360 ${x + 10} 360\n`).join('');
  const scene = `${builtinScene('refraction')}${gates}set mud_speed ${mudSpeed}`;
  return (await sweep(scene, seeds, 360, 120)).map(([, before, last]) => {
    const counts = places.map((x) => last[`gate_x${x}`] - before[`gate_x${x}`]);
    return (
      counts.reduce((sum, count, i) => sum + count * (places[i] + 5), 0) /
      counts.reduce((sum, count) => sum + count)
    );
  });
}

/** Deliveries in 30 s before a wall cuts the trail, and from 60 to 90 s after. */
export async function healing(seeds) {
  const scene =
    'set ants 1000\nnest 340 360 24\nfood 940 360 30 endless\nat 90 wall rect 630 240 20 240';
  const runs = await sweep(scene, seeds, 180, 30);
  return runs.map((rows) => [2, 5].map((i) => rows[i].delivered - rows[i - 1].delivered));
}

/** What `open` delivers in 120 s under Perna's rule, with its steering term or without. */
export async function perna(seeds, steers) {
  const steering = steers ? 'turn_rate * (right - left) / (left + front + right) + ' : '';
  const scene = testScene('open').replace(
    /^nest .*/m,
    `rule perna turn = ${steering}wander * random\n$& rule=perna`,
  );
  return (await sweep(scene, seeds, 120, 120)).map(([{ delivered }]) => delivered);
}

/** Caves for even seeds, scattered rocks and walls for odd ones. */
export function generatedMap(seed) {
  const random = seeded(seed);
  const within = (low, high) => Math.round(low + random() * (high - low));
  const obstacle = () => {
    const [x, y] = [within(360, 920), within(0, 720)];
    return random() < 0.5
      ? `wall circle ${x} ${y} ${within(20, 60)}`
      : `wall line ${x} ${y} ${x + within(-60, 60)} ${y + within(-140, 140)} 12`;
  };
  const ground =
    seed % 2 ? Array.from({ length: 10 }, obstacle).join('\n') : 'caves rect 0 0 1280 720';
  return `set ants 1000\n${ground}\nnest ${within(100, 260)} ${within(100, 620)} 24\nfood ${within(1020, 1180)} ${within(100, 620)} 30 endless\n`;
}

/**
 * `worst` is the fewest deliveries in any minute once there is a trail, taken as 100 deliveries.
 * `cornered` is the share of ants that end within 30 units of one of the world's corners.
 */
export async function endurance(scene, seed, seconds) {
  const { reports, ants } = await antsAfter(scene, seed, seconds, 10);
  const formed = reports.filter(({ delivered }) => delivered >= 100);
  const minutes = formed.slice(6).map(({ delivered }, i) => delivered - formed[i].delivered);
  const [width, height] = /^world (\d+) (\d+)/m.exec(scene)?.slice(1) ?? [1280, 720];
  const cornered = ants.filter(
    ([x, y]) => Math.min(x, width - x) < 30 && Math.min(y, height - y) < 30,
  );
  return {
    worst: minutes.length ? Math.min(...minutes) : 0,
    last: minutes.at(-1) ?? 0,
    best: Math.max(...minutes),
    cornered: cornered.length / ants.length,
  };
}
