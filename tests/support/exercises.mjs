// The trials of docs/teaching.md, run by the native command and summed up without the page's code.

import assert from 'node:assert/strict';
import { formicary } from './cli.mjs';

/** Besides `scene`, each key is a flag of `formicary sweep`. */
export const TRIALS = {
  classic: {
    scene: 'classic',
    seeds: '1-10',
    vary: ['ants=500,1000,2000', 'half_life=2,6,18'],
    seconds: 600,
    until: 'food_left=0',
  },
  equal: { scene: 'bridge-equal', seeds: '1-20', seconds: 180, columns: 'last_third' },
  crowded: {
    scene: 'bridge-crowded',
    seeds: '1-20',
    vary: ['ants=60,1500'],
    seconds: 180,
    columns: 'last_third',
  },
  contest: {
    scene: 'contest',
    seeds: '1-10',
    vary: ['nerve=0,0.1,0.3,0.6'],
    seconds: 60,
    columns: 'colonies',
  },
};

/** Student's t at 97.5%, for ten runs. */
const T_OF_TEN = 2.262;

export const commandOf = ({ scene, ...flags }) => [
  'sweep',
  scene,
  ...Object.entries(flags).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => [`--${name}`, value]),
  ),
];

/** The runs, in groups that share the values of what is varied. */
function groupsOf(trial) {
  const { status, stdout, stderr } = formicary([...commandOf(trial), '--json']);
  assert.equal(status, 0, stderr);
  const keys = (trial.vary ?? []).map((varied) => varied.split('=')[0]);
  const groups = new Map();
  for (const line of stdout.trim().split('\n')) {
    const run = JSON.parse(line);
    const values = keys.map((key) => run[key]).join();
    groups.set(values, [...(groups.get(values) ?? []), run]);
  }
  return [...groups.values()];
}

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const meanOf = (runs, column) => sumOf(runs.map((run) => run[column])) / runs.length;

export const gatheringOf = (trial) =>
  groupsOf(trial).map((runs) => {
    assert.equal(runs.filter(({ reached }) => reached).length, 10);
    const mean = meanOf(runs, 'seconds');
    const variance = sumOf(runs.map(({ seconds }) => (seconds - mean) ** 2)) / 9;
    return { mean, margin: T_OF_TEN * Math.sqrt(variance / 10) };
  });

/** In how many runs either branch, and the upper one, had at least 80% of the late traffic. */
export const choicesOf = (trial) =>
  groupsOf(trial).map((runs) => {
    const count = (gate, other) =>
      runs.filter((run) => run[gate] > 0 && run[gate] >= 4 * run[other]).length;
    const gates = ['last_third_gate_upper', 'last_third_gate_lower'];
    const upper = count(...gates);
    return { chose: upper + count(...gates.reverse()), upper };
  });

export const contestOf = (trial) =>
  groupsOf(trial).map((runs) => ({
    nerve: runs[0].nerve,
    mean: meanOf(runs, 'delivered_0'),
    rival: meanOf(runs, 'delivered_1'),
    wins: runs.filter((run) => run.delivered_0 > run.delivered_1).length,
  }));
