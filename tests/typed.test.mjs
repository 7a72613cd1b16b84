// Typed numbers and lists are read as they were meant, or refused with both readings.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formicary } from './support/cli.mjs';

const SCENE = 'world 300 200\nset ants 10\nslider tilt -5 5 0\nnest 100 100 10\n';
const sweep = (flags, input = SCENE) =>
  formicary(['sweep', '-', '--seconds', 0, ...flags], { input });

/** One column of a sweep's rows, with spaces between its cells. */
function column(index, flags, scene) {
  const { stdout, stderr } = sweep(flags, scene);
  assert.equal(stderr, '', `${flags}`);
  const rows = stdout.trim().split('\n').slice(1);
  return rows.map((row) => row.split(',')[index]).join(' ');
}

function assertRefused(flags, cause, scene) {
  const { status, stdout, stderr } = sweep(flags, scene);
  assert.deepEqual([status, stdout], [2, ''], `${flags}`);
  assert.ok(stderr.includes(cause), `${flags}: ${stderr}`);
}

test('lists and ranges of values are read as meant', () => {
  for (const [typed, values] of Object.entries({
    'ants=50,100': '50 100',
    'ants=500, 1,000, 2,000': '500 1000 2000',
    'ants=10,000': '10000',
    'ants=1 000, 2\u202f000': '1000 2000',
    'ants = 50 100 200': '50 100 200',
    'ants=500,1000,2000, 4000': '500 1000 2000 4000',
    'ants=1,000:1,000:3,000': '1000 2000 3000',
    'ants=5, 10 : 10 : 30': '5 10 20 30',
    'speed=1,5; 2,5': '1.5 2.5',
    'wander=0:0.1:1': '0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1',
    'wander=0.0003:0.0001:0.0001': '0.0003 0.0002 0.0001',
    'tilt=–1:1:1 −3': '-1 0 1 -3',
    'trails=field, markers': 'field markers',
  }))
    assert.equal(column(1, ['--vary', typed]), values, typed);
});

test('a list with two readings is refused with both, and a bad range by its cause', () => {
  for (const [typed, cause] of Object.entries({
    'speed=1,5, 2,5': "'1.5, 2.5' or '1, 5, 2, 5'",
    'ants=500, 1,500': "'500, 1500' or '500, 1, 500'",
    'ants=500,1,000,2,000': "'500, 1000, 2000' or '500, 1, 0, 2, 0'",
    'ants=1,500,000': "'1500000' or '1, 500, 0'",
    'speed=0,05': "'0.05' or '0, 5'",
    'ants=1,500,2,500': 'ants 500 is given twice',
    'ants=1,,2': 'missing',
    'ants=1-5': 'FROM:STEP:TO',
    'ants=1:5': 'FROM:STEP:TO',
    'ants=1:0:5': 'never reach',
    'ants=1:0.5:5': 'whole',
    'ants=0:1:5000': 'at most 1000 values',
    'wander=0:0.3:1': '0.9 or 1.2',
    'wander=0:0.00004:1': 'four decimals',
    'wander=0:1:2': 'from 0 to 1',
  }))
    assertRefused(['--vary', typed], cause);
});

test('seeds are read as meant, and none counts twice', () => {
  for (const typed of ['1 2 3', '1–3', '1 - 3', '1,2, 3', '1-2;3', '01,02,03'])
    assert.equal(column(0, ['--seeds', typed]), '1 2 3', typed);
  assert.equal(column(0, ['--seeds', '998-1,000']), '998 999 1000');
  assert.equal(column(0, ['--seeds', '1-1,000', '--shard', '1000/1000']), '1000');
  assertRefused(['--seeds', '1-3,1-3'], 'seed 1 is given twice');
  assertRefused(['--seeds', '5,1-9'], 'seed 5 is given twice');
  assertRefused(['--seeds', '1-1,500'], "'1-1500' or '1, 500'");
});

test('a parameter that no colony would feel cannot be varied', () => {
  const own = 'set ants 10\nnest 100 100 10 speed=60\n';
  const flags = ['--vary', 'speed=20,200', '--seconds', 2];
  assertRefused(flags, 'every nest sets its own speed', own);
  assertRefused(flags, 'every nest sets its own speed', `${own}at 5 nest 200 100 10\n`);
  assertRefused(flags, 'sets speed again at 0 s', `${SCENE}at 0 set speed 60\n`);
  for (const more of ['nest 200 100 10', 'at 1 nest 200 100 10'])
    assert.equal(column(1, flags, `${own}${more}\n`), '20 200');
});

test('run and sweep read one number alike', () => {
  const run = (flags) =>
    formicary(['run', '-', '--seconds', 0, '--json', ...flags], { input: SCENE });
  const hashOf = (setting) => JSON.parse(run(['--set', setting, '--seconds', '0,5']).stdout).hash;
  for (const [typed, plain] of Object.entries({
    'ants = 1,000': 'ants=1000',
    'ants=1 500': 'ants=1500',
    'wander=0,250': 'wander=0.25',
    'reach=1.234,5': 'reach=1234.5',
    'reach=1,234.5': 'reach=1234.5',
  })) {
    const hash = hashOf(plain);
    assert.equal(hashOf(typed), hash, typed);
    assert.ok(sweep(['--set', typed, '--seconds', '0,5']).stdout.includes(hash), typed);
  }
  for (const [flag, typed, cause] of [
    ['--set', 'reach=2,500', '2500 or 2.500'],
    ['--set', 'wander=0.00004', 'would become 0'],
    ['--set', 'wander=50%', "not '50%'"],
    ['--seconds', '0.001', 'would become 0'],
    ['--until', 'delivered > 1,500', '1500 or 1.500'],
  ]) {
    assertRefused([flag, typed], cause);
    assert.ok(run([flag, typed]).stderr.includes(cause), typed);
  }
  assertRefused(['--vary', 'wander=0.00004,1'], 'would become 0');
});

test('a setting in a scene is not rounded to 0, though a coordinate is', () => {
  for (const line of [
    'set wander 0.00004',
    'nest 9 9 9 wander=4e-5',
    'food 9 9 9 9 regrow=0.00004',
    'slider tiny 0 1 0.00004',
  ])
    assert.match(sweep([], line).stderr, /would become 0/, line);
  assert.equal(column(0, [], 'wall circle 6e-17 9 9'), '1');
});

test('food_left=0 is never reached where all the food is endless', () => {
  const flags = ['--until', 'food_left=0', '--seconds', 9];
  const endless = `${SCENE}set ants 200\nfood 200 100 10 endless\n`;
  assert.deepEqual([column(1, flags, endless), column(2, flags, endless)], ['9', '0']);
  assert.match(formicary(['run', '-', ...flags], { input: endless }).stdout, /^9 s/);
  assert.equal(column(2, flags, `${endless}food 120 100 8 3\n`), '1');
});
