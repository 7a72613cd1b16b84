// `make experiments`: the figures in docs/experiments.md. Arguments choose parts.

import { builtinScene, median, range, testScene } from '../support/cli.mjs';
import { cemetery, farmBranches } from './building.mjs';
import { circling, deliveriesWith, REMEDY, secondPile } from './changes.mjs';
import {
  closeness,
  crowdedBridge,
  deliveriesEach,
  droppedInMeadow,
  latecomer,
  longMaze,
  narrowPassage,
  traffic,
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
  sweep,
} from './trials.mjs';

const SEEDS = range(20);
const spread = (values) =>
  `median ${Math.round(median(values))}, ${Math.round(Math.min(...values))} to ${Math.round(Math.max(...values))}`;
const percent = (shares) => spread(shares.map((share) => 100 * share));
const stages = (runs) =>
  runs[0].map((_, stage) => spread(runs.map((run) => run[stage]))).join(' | ');

const PARTS = {
  async foraging() {
    for (const [name, target] of Object.entries(FORAGING_TARGETS))
      console.log(`${name}: ${spread(await forage(name, 5))} (target ${target})`);
  },
  async choices() {
    for (const [name, scene] of Object.entries(EXPERIMENTS)) {
      const shares = await sharesOfFirstGate(scene, 20);
      const count = (test) => shares.filter(test).length;
      console.log(
        `${name}: first gate wins ${count((s) => s > 0.5)}; 80% on the first ${count((s) => s >= 0.8)}, on the second ${count((s) => s <= 0.2)}`,
      );
    }
    const shares = await sharesOfFirstGate(EXPERIMENTS.equal, 200, 60);
    console.log(
      `equal, 200 seeds of 60 s: first gate wins ${shares.filter((s) => s > 0.5).length}`,
    );
  },
  async readers() {
    for (const [name, trial] of Object.entries({ latecomer, meadow: droppedInMeadow })) {
      const places = await overSeeds(SEEDS, trial);
      const found = places.map((place) => place.found);
      console.log(
        `${name}, food dropped in 20 places: found within 10 s in ${found.filter((s) => s <= 10).length} (${spread(found)}); half gone within 90 s in ${places.filter(({ half }) => half <= 90).length}`,
      );
    }
    for (const width of [16, 12])
      console.log(`passage ${width} wide: ${spread(await narrowPassage(5, width))}`);
    console.log(
      `long mazes, per cent of the ideal: ${percent(await overSeeds(range(9), longMaze))}`,
    );
    console.log(
      `others within 3 units: ${median(await overSeeds(range(5), closeness)).toFixed(2)}`,
    );
  },
  async changes() {
    for (const [ant, rule] of Object.entries({ 'built-in ant': '', remedy: REMEDY })) {
      const shares = await overSeeds(range(10), (seed) => circling(seed, rule));
      console.log(`${ant}, per cent within 120 units of a removed pile: ${percent(shares)}`);
      const times = await overSeeds(range(10), (seed) => secondPile(seed, rule));
      console.log(
        `${ant}, food dropped in 10 places: half gone within 90 s in ${times.filter((s) => s <= 90).length}; median ${median(times)} s`,
      );
      for (const name of ['open', 'deplete'])
        console.log(`${ant}, ${name}: ${spread(await deliveriesWith(name, 5, rule))}`);
    }
  },
  async crowds() {
    for (const ants of [60, 1500]) {
      const shares = await crowdedBridge(20, ants);
      console.log(
        `crowded bridge, ${ants} ants: 80% on one branch in ${shares.filter((s) => s >= 0.8).length}; within 65 to 35 in ${shares.filter((s) => s <= 0.65).length}`,
      );
    }
    for (const ants of [100, 200, 400, 800, 1600, 3200, 6400]) {
      const runs = await overSeeds(range(5), (seed) => traffic(seed, ants));
      const [density, flow] = [0, 1].map((i) => median(runs.map((run) => run[i])).toFixed(1));
      console.log(
        `corridor, ${ants} ants: ${density} in 100 square units, ${flow} crossings a second`,
      );
    }
    for (const ants of [5, 10, 20, 40, 80, 160, 320]) {
      const each = await deliveriesEach(20, ants);
      console.log(
        `${ants} ants: a trail (3 deliveries each) in ${each.filter((n) => n >= 3).length}; median ${median(each).toFixed(1)} each`,
      );
    }
  },
  async rules() {
    for (const steers of [true, false])
      console.log(
        `Perna's rule ${steers ? 'with' : 'without'} steering: ${spread(await perna(5, steers))}`,
      );
  },
  async mill() {
    console.log(
      `mill, per cent circling before | in | after: ${stages(await overSeeds(SEEDS, mill))}`,
    );
  },
  async refraction() {
    for (const speed of [1, 0.4])
      console.log(`crossing at mud_speed ${speed}: ${spread(await refraction(20, speed))}`);
  },
  async piles() {
    const times = [0, 10, 30, 60, 120, 180, 300, 600];
    const runs = [];
    for (const seed of SEEDS) runs.push(await cemetery(seed, times));
    for (const [i, seconds] of times.entries())
      console.log(
        `cemetery at ${seconds} s: piles ${spread(runs.map((run) => run[i].piles))}; per cent in the ten largest ${percent(runs.map((run) => run[i].share))}`,
      );
  },
  async digging() {
    const [seeds, seconds] = [5, 180];
    for (const ants of [20, 50, 150, 400]) {
      const runs = await sweep(`${builtinScene('farm')}set ants ${ants}`, seeds, seconds, seconds);
      const branches = [];
      for (const seed of range(seeds)) branches.push(await farmBranches(seed, ants, seconds));
      console.log(
        `farm, ${ants} ants: cells dug ${spread(runs.map(([row]) => row.dug_sand))}; branches ${spread(branches)}`,
      );
    }
  },
  async healing() {
    console.log(`healing, deliveries in 30 s before | after: ${stages(await healing(20))}`);
  },
  async endurance() {
    for (const name of [...Object.keys(FORAGING_TARGETS), 'generated']) {
      const runs = await overSeeds(range(4), (seed) =>
        endurance(name === 'generated' ? generatedMap(seed) : testScene(name), seed, 3600),
      );
      const lasting = Math.min(...runs.map(({ last, best }) => last / best));
      const cornered = Math.max(...runs.map((run) => run.cornered));
      console.log(
        `${name}, an hour: worst minute ${spread(runs.map(({ worst }) => worst))}; last minute at least ${lasting.toFixed(2)} of the best; at most ${(100 * cornered).toFixed(1)}% in corners`,
      );
    }
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
  await PARTS[name]();
