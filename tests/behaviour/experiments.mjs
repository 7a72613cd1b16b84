// `make experiments`: the figures in docs/experiments.md. Arguments choose parts.

import { median, range, testScene } from '../support/cli.mjs';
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

const SEEDS = range(20);
const spread = (values) =>
  `median ${Math.round(median(values))}, ${Math.round(Math.min(...values))} to ${Math.round(Math.max(...values))}`;
const stages = (runs) =>
  runs[0].map((_, stage) => spread(runs.map((run) => run[stage]))).join(' | ');

const PARTS = {
  async foraging() {
    for (const [name, target] of Object.entries(FORAGING_TARGETS))
      console.log(
        `${name}: ${spread(await overSeeds(range(5), (seed) => forage(name, seed)))} (target ${target})`,
      );
  },
  async choices() {
    for (const [name, scene] of Object.entries(EXPERIMENTS)) {
      const shares = await overSeeds(SEEDS, (seed) => shareOfFirstGate(scene, seed));
      const count = (test) => shares.filter(test).length;
      console.log(
        `${name}: first gate wins ${count((s) => s > 0.5)}; 80% on the first ${count((s) => s >= 0.8)}, on the second ${count((s) => s <= 0.2)}`,
      );
    }
    const shares = await overSeeds(range(200), (seed) =>
      shareOfFirstGate(EXPERIMENTS.equal, seed, 60),
    );
    console.log(
      `equal, 200 seeds of 60 s: first gate wins ${shares.filter((s) => s > 0.5).length}`,
    );
  },
  async mill() {
    console.log(
      `mill, per cent circling before | in | after: ${stages(await overSeeds(SEEDS, mill))}`,
    );
  },
  async refraction() {
    for (const speed of [1, 0.4])
      console.log(
        `crossing at mud_speed ${speed}: ${spread(await overSeeds(SEEDS, (seed) => refraction(seed, speed)))}`,
      );
  },
  async healing() {
    console.log(
      `healing, deliveries in 30 s before | after: ${stages(await overSeeds(SEEDS, healing))}`,
    );
  },
  async endurance() {
    for (const name of [...Object.keys(FORAGING_TARGETS), 'generated']) {
      const runs = await overSeeds(SEEDS, (seed) =>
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
