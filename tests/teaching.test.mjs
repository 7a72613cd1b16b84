// The figures of docs/teaching.md are those of the command line. That the page gives the command
// line's rows is tested in browser/teaching.test.mjs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readProjectFile } from './support/cli.mjs';
import { choicesOf, contestOf, gatheringOf, TRIALS } from './support/exercises.mjs';

const EXERCISES = readProjectFile('docs/teaching.md').split(/^## /m).slice(1);

const numbersIn = (text) =>
  text
    .replaceAll(',', '')
    .match(/[\d.]+/g)
    .map(Number);
const printedTable = (exercise) =>
  exercise.match(/^\| \d.*/gm).map((line) => line.split('|').slice(1, -1).map(numbersIn));
const printed = (exercise, pattern) =>
  pattern.exec(exercise.replace(/\s+/g, ' ')).slice(1).map(Number);

test('every exercise has a test', () => assert.equal(EXERCISES.length, 3));

test('1: the mean times to gather the food, and their intervals', () =>
  assert.deepEqual(
    printedTable(EXERCISES[0]).flatMap((line) => line.slice(1)),
    gatheringOf(TRIALS.classic).map(({ mean, margin }) => [mean, margin].map(Math.round)),
  ));

test('2: how often a branch is chosen', () => {
  const [, exercise] = EXERCISES;
  const [equal] = choicesOf(TRIALS.equal);
  assert.deepEqual(printed(exercise, /In (?:all )?(\d+) seeds .*? the upper in (\d+)/), [
    equal.chose,
    equal.upper,
  ]);
  assert.equal(choicesOf({ ...TRIALS.equal, set: 'follow=0' })[0].chose, 0);
  assert.deepEqual(
    [...printed(exercise, /60 ants choose a branch in (\d+) of 20/), 0],
    choicesOf(TRIALS.crowded).map(({ chose }) => chose),
  );
});

test('3: the scores of the contest', () =>
  assert.deepEqual(
    printedTable(EXERCISES[2]).map((line) => line.map(([first]) => first)),
    contestOf(TRIALS.contest).map(({ nerve, mean, rival, wins }) => [
      nerve,
      Math.round(mean),
      Math.round(rival),
      wins,
    ]),
  ));
