// `make bench`: runs every benchmark in rounds, and prints the median of each round's figure.
// YARDSTICK and PEER name programs that print nanoseconds per ant-step, to be timed alongside.

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { median, ROOT } from '../support/cli.mjs';
import { openBench } from './browser.mjs';

const ROUNDS = Number(process.env.ROUNDS || 5);

const output = (command, ...args) => execFileSync(command, args, { cwd: ROOT, encoding: 'utf8' });
const figuresOf = (text) =>
  Object.fromEntries(
    text
      .trim()
      .split('\n')
      .map((line) => line.split(' '))
      .map(([name, value]) => [name, Number(value)]),
  );
const timeOf = (program) => (program ? Number.parseFloat(output(program)) : Number.NaN);

// What, unit, and how to get it from a round's native, wasm, browser and outside figures.
const ROWS = [
  ['Ant step on crowd, wasm, one thread', 'ns', ({ w }) => w.step_ns],
  ['Ant step on crowd, native', 'ns', ({ n }) => n.step_ns],
  ['Yardstick', 'ns', ({ yardstick }) => yardstick],
  ['Wasm step against the yardstick', 'x', ({ w, yardstick }) => w.step_ns / yardstick],
  ['Step with `crowding 1` against without', 'x', ({ w }) => w.crowding_cost],
  ['Step with a rule of 40 operations against without', 'x', ({ w }) => w.rule_cost],
  ['`farm` frame after three minutes against `meadow`', 'x', ({ w }) => w.farm_frame_cost],
  ['100,000 ants that take and drop against the built-in ant', 'x', ({ w }) => w.grains_cost],
  ['The same, if they do so at every chance', 'x', ({ w }) => w.restless_grains_cost],
  [
    "Each further scent, smelt and laid, against the built-in ant's step",
    'x',
    ({ w }) => w.further_scent_cost,
  ],
  ['Drawing `slime` as glow against specks', 'x', ({ w }) => w.glow_cost],
  ['Digging in a world ten times as large', 'x', ({ w }) => w.tenfold_digging_cost],
  ['Step of 2,000,000 ants with 256 gates against none', 'x', ({ w }) => w.gates_cost],
  ["Longest seek in `meadow`'s first ten minutes, wasm", 'ms', ({ w }) => w.seek_ms],
  ['What snapshots add to a frame', '%', ({ w }) => 100 * w.snapshot_share],
  [
    'A brush stroke after 1,000 against the first',
    'x',
    ({ w }) => w.late_strokes_ms / w.first_strokes_ms,
  ],
  ['600 dabs of wall over opened ground against 60', 'x', ({ w }) => w.tenfold_dabs_cost],
  ['Scalar step against SIMD, wasm', 'x', ({ w }) => w.step_scalar_ns / w.step_ns],
  ['Peer, 25,000 ants', 'ns', ({ peer }) => peer],
  ['Peer against our wasm, 25,000 ants', 'x', ({ w, peer }) => peer / w.step_25k_ns],
  ['Drawing crowd, wasm, one thread', 'ms', ({ w }) => w.draw_ms],
  ['Drawing crowd, native', 'ms', ({ n }) => n.draw_ms],
  ['Wasm against native, step', 'x', ({ w, n }) => w.step_ns / n.step_ns],
  ['Wasm against native, drawing', 'x', ({ w, n }) => w.draw_ms / n.draw_ms],
  ['Two threads against one, step', 'x', ({ w }) => w.step_ns / w.step_two_ns],
  ['Two threads against one, drawing', 'x', ({ w }) => w.draw_ms / w.draw_two_ms],
  ['SIMD against scalar blending, wasm', 'x', ({ w }) => w.blend_scalar_ns / w.blend_ns],
  ['100,000 sprites, native against pixman', 'x', ({ n }) => n.pixman_ms / n.sprites_ms],
  ['100,000 sprites, wasm against Canvas 2D', 'x', ({ w, b }) => b.canvas_ms / w.sprites_ms],
  ['Cost per ant, 1,000,000 against 100,000', 'x', ({ w }) => w.step_1m_ns / w.step_100k_ns],
  ['Memory per ant, renderer included', 'bytes', ({ w }) => w.bytes_per_ant],
  ['Serial share of a frame, 500,000 ants', '%', ({ w }) => 100 * w.serial_share],
  ...[
    ['500,000 ants', 'half_million'],
    ['1,000,000 ants', 'million'],
    ['`aquarium`', 'aquarium'],
    ['`raid`', 'raid'],
    ['`slime`', 'slime'],
  ].flatMap(([what, key]) => [
    [`${what} in Chromium`, 'frames/s', ({ b }) => b[`${key}_fps`]],
    [`${what}, simulated`, 'ticks/s', ({ b }) => b[`${key}_tps`]],
    [`${what}, p95 between frames`, 'ms', ({ b }) => b[`${key}_p95_ms`]],
  ]),
  ['Longest main-thread stall, 500,000 ants', 'ms', ({ b }) => b.half_million_stall_ms],
  ['Load on a core while paused', '%', ({ b }) => 100 * b.paused_load],
  ["An iframe's first frame, on loopback", 'ms', ({ b }) => b.paint_ms],
  ["The same with the service worker's reload", 'ms', ({ b }) => b.paint_reloading_ms],
  ['`classic` frame, wasm, one thread', 'ms', ({ w }) => w.classic_ms],
  ['`classic` frame, native', 'ms', ({ n }) => n.classic_ms],
  ['`classic` frame in Chromium, with presenting', 'ms', ({ b }) => b.classic_stages_ms],
  ['Presenting alone', 'ms', ({ b }) => b.classic_present_ms],
  ['`classic` frame at 3840 x 2160, wasm', 'ms', ({ w }) => w.classic_4k_ms],
  ['`classic` frame in a 4096 x 4096 world, wasm', 'ms', ({ w }) => w.large_world_ms],
  ['`rivals` frame (four colonies), wasm', 'ms', ({ w }) => w.rivals_ms],
  ['Ant step with markers, wasm', 'ns', ({ w }) => w.markers_ns],
  ['Markers alive', '', ({ w }) => w.markers_alive],
  ['Fish step, wasm', 'ns', ({ w }) => w.fish_ns],
  ['100,000 fish against 10,000', 'x', ({ w }) => (10 * w.fish_100k_ns) / w.fish_ns],
  ['Batches for 500 entities (1,500 commands)', '', ({ w }) => w.batches],
  ['Their time batched against unbatched', 'x', ({ w }) => w.batched_ms / w.unbatched_ms],
];

const browser = await openBench();
const rounds = [];
while (rounds.length < ROUNDS) {
  console.error(`round ${rounds.length + 1} of ${ROUNDS}`);
  rounds.push({
    // The crowd comes last natively and first in wasm, so that both are timed beside the yardstick.
    n: figuresOf(output('build/bench', 'frames', 'sprites') + output('build/bench', 'crowd')),
    yardstick: timeOf(process.env.YARDSTICK),
    w: figuresOf(output(process.execPath, 'build/wasm/bench.cjs')),
    peer: timeOf(process.env.PEER),
    b: await browser.round(),
  });
}
await browser.close();

const show = (value) => Number(value.toPrecision(3)).toLocaleString('en');
console.log(
  `${cpus().length} cores of ${cpus()[0].model}; Node ${process.versions.node}; Chromium ${browser.version}; ${ROUNDS} rounds\n`,
);
console.log('| Measure | Median | Range |\n|---|---|---|');
for (const [what, unit, figure] of ROWS) {
  const values = rounds.map(figure);
  if (values.some(Number.isNaN)) continue;
  console.log(
    `| ${what} | ${`${show(median(values))} ${unit}`.trim()} | ${show(Math.min(...values))} to ${show(Math.max(...values))} |`,
  );
}
