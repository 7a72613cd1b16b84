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
