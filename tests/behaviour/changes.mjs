// Trials of a colony whose food changes: a pile is removed, or a second one is dropped. Each takes
// the text of a rule, which is empty for the built-in ant.

import { readProjectFile, seeded, testScene } from '../support/cli.mjs';
import { droppedFood } from './readers.mjs';
import { antsAfter, sweep } from './trials.mjs';

const NEST = [480, 360];
const REMOVED_AT = 40;

/** The rule that docs/experiments.md prints, with the numbers that it keeps. */
export const REMEDY = /^keep .*\n(rule remedy .*\n)+/m.exec(
  readProjectFile('docs/experiments.md'),
)[0];

/**
 * An open world with an endless pile 250 to 330 units from the nest. The place for a second pile is
 * 200 to 330 units from the nest, and at least 45 degrees round from the first.
 */
function layoutOf(seed, rule) {
  const random = seeded(seed + 2500);
  const placeAt = (turns, distance) =>
    [Math.cos, Math.sin].map((wave, i) =>
      Math.round(NEST[i] + distance * wave(2 * Math.PI * turns)),
    );
  const bearing = random();
  const pile = placeAt(bearing, 250 + 80 * random());
  const second = placeAt(bearing + 0.125 + 0.75 * random(), 200 + 130 * random());
  const scene = `world 960 720
${rule}
nest ${NEST.join(' ')} 24 ${rule && 'rule=remedy'}
food ${pile.join(' ')} 24 endless name=first
`;
  return { scene, pile, second };
}

/** The share of the colony within 120 units of a removed pile, as the mean over the next 20 s. */
export async function circling(seed, rule = '') {
  const { scene, pile } = layoutOf(seed, rule);
  const isNear = ([x, y]) => Math.hypot(x - pile[0], y - pile[1]) < 120;
  const moments = [5, 10, 15, 20];
  let sum = 0;
  for (const after of moments) {
    const { ants } = await antsAfter(
      `${scene}at ${REMOVED_AT} hide first`,
      seed,
      REMOVED_AT + after,
    );
    sum += ants.filter(isNear).length / ants.length;
  }
  return sum / moments.length;
}

/** Seconds until a pile that is dropped beside the endless one is half gone; Infinity after 90. */
export async function secondPile(seed, rule = '') {
  const { scene, second } = layoutOf(seed, rule);
  return (await droppedFood(scene, second, seed)).half;
}

/** What one of the test scenes delivers in 300 s. */
export async function deliveriesWith(name, seeds, rule = '') {
  const scene = testScene(name).replace(/^nest .*/m, rule ? `${rule}$& rule=remedy` : '$&');
  return (await sweep(scene, seeds, 300, 300)).map(([{ delivered }]) => delivered);
}
