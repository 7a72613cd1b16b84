// The command line as a laboratory: sweeps, stop conditions, piles and tracks.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { until } from './support/chromium.mjs';
import { builtinScene, formicary, NATIVE, scratchFolder, WASM } from './support/cli.mjs';

const SCENE = `world 400 300\nset ants 200\nslider nerve 0 1 0.1\nrule mine turn = turn + nerve * random
nest 100 150 12 rule=mine\nfood 200 150 12 150 name=near\nfood 330 60 12 endless name=far\ngate middle 150 0 150 300`;
const SWEEP =
  'sweep - --seeds 1-3,7 --vary ants=50,400 --vary nerve=0,0.1 --seconds 8 --until food_left=0';
const lines = (text) => text.trim().split('\n');
const native = formicary(SWEEP.split(' '), { input: SCENE }).stdout;

for (const [build, program] of Object.entries({ native: NATIVE, wasm: WASM })) {
  const cwd = scratchFolder();
  const run = (line, input = SCENE) => formicary(line.split(' '), { program, cwd, input });
  const json = (line) => lines(run(`${line} --json`).stdout).map((row) => JSON.parse(row));

  test(`${build}: a sweep gives the same rows whatever the threads or shards`, () => {
    const [head, ...rows] = lines(native);
    assert.match(head, /^seed,ants,nerve,seconds,reached,.*,food_near,food_far,gate_middle,hash$/);
    assert.equal(rows.length, 16);
    for (const threads of [1, 5]) {
      const { stdout, stderr } = run(`${SWEEP} --threads ${threads}`);
      assert.deepEqual([stdout, stderr], [native, '']);
    }
    const shards = [1, 2, 3].flatMap((i) => lines(run(`${SWEEP} --shard ${i}/3`).stdout).slice(1));
    assert.deepEqual(shards.sort(), rows.sort());
  });

  test(`${build}: each row is the run that its seed and values name`, () => {
    const rows = json(SWEEP);
    assert.deepEqual([...new Set(rows.map(({ reached }) => reached))].sort(), [0, 1]);
    for (const { seed, ants, nerve, seconds, reached, hash } of [rows[1], rows.at(-1)]) {
      const [alone] = json(
        `run - --seed ${seed} --set ants=${ants} --set nerve=${nerve} --seconds 8 --until food_left=0`,
      );
      assert.deepEqual(
        [alone.seconds, alone.hash, alone.food_left === 0],
        [seconds, hash, reached === 1],
      );
    }
    assert.deepEqual(
      json('sweep - --seconds 3 --every 1').map(({ seconds }) => seconds),
      [1, 2, 3],
    );
  });

  test(`${build}: bad input is refused before any run, by its cause`, () => {
    const causes = {
      '--vary antz=1,2': /'antz'.*'ants'/,
      '--vary speed=10,999': /speed.*400/,
      '--vary speed=': /speed/,
      '--seeds 9-3': /9-3/,
      '--seeds 1-2000 --vary ants=1,2 --seeds 1-900000': /1,?000,?000/,
      '--until food_lef=0': /'food_lef'.*'food_left'/,
      '--until delivered': /delivered/,
      '--shard 4/3': /shard/,
    };
    for (const [flags, cause] of Object.entries(causes)) {
      const { status, stdout, stderr } = run(`sweep - ${flags}`);
      assert.deepEqual([status, stdout], [2, ''], flags);
      assert.match(stderr, cause);
    }
  });

  test(`${build}: piles add up, and their columns come only on request`, () => {
    const [{ piles, picked_up }] = json('run - --seconds 4');
    assert.deepEqual(
      piles.map(({ name }) => name),
      ['near', 'far'],
    );
    assert.deepEqual([piles[0].left + piles[0].taken, piles[1].left], [150, null]);
    assert.equal(piles[0].taken + piles[1].taken, picked_up);
    const head = (flags, scene) => lines(run(`run - --seconds 0 --csv${flags}`, scene).stdout)[0];
    assert.equal(
      head(''),
      'tick,seconds,ants,picked_up,delivered,carried,food_left,gate_middle,hash',
    );
    assert.match(head(' --columns piles,colonies'), /food_near/);
    assert.match(head(' --columns piles', 'food 9 9 9 9 name="=a,b"'), /,"food_=a,b",/);
  });

  test(`${build}: tracks follow each ant by its id`, () => {
    run('run - --set release=0 --seconds 0.2 --every 0.1 --tracks tracks.csv');
    const [head, ...rows] = lines(readFileSync(join(cwd, 'tracks.csv'), 'utf8'));
    assert.equal(head, 'seconds,id,kind,colony,x,y,dx,dy,carrying');
    const [first, second] = rows
      .map((row) => row.split(','))
      .filter(([, id]) => id === rows[7].split(',')[1]);
    assert.equal(rows.length, 400);
    const walked = Math.hypot(second[4] - first[4], second[5] - first[5]);
    assert.ok(walked > 4 && walked < 8.1, `${walked}`);
  });

  test(`${build}: show prints a scene's text`, () =>
    assert.equal(run('show maze').stdout, builtinScene('maze')));

  test(`${build}: a picture takes a view and layers, and is compressed`, () => {
    const flags = [
      '',
      ' --view 60,110,80,80',
      ' --view near',
      ' --hide ants',
      ' --hide ground,home-scent',
      ' --watch 3 --show sensors',
    ];
    const hashes = flags.map(
      (more) => json(`run - --seconds 2 --size 200x150 --png a.png${more}`)[0].frame_hash,
    );
    assert.equal(new Set(hashes).size, flags.length);
    assert.ok(readFileSync(join(cwd, 'a.png')).length < 200 * 150 * 3);
    assert.match(run('run - --hide antz').stderr, /'antz'/);
  });

  test(`${build}: an interrupted sweep keeps its rows`, async () => {
    const child = spawn(program[0], [
      ...program.slice(1),
      'sweep',
      'bridge-equal',
      '--seeds',
      '1-100000',
      '--seconds',
      '5',
    ]);
    let text = '';
    child.stdout.on('data', (data) => (text += data));
    await until(() => lines(text).length > 3);
    child.kill('SIGINT');
    await once(child, 'close');
    assert.match(text, /[0-9a-f]{16}\n$/);
  });

  test(`${build}: an interrupted run leaves no part of a file`, async () => {
    const folder = scratchFolder();
    const line = 'run classic --seconds 100000 --every 1 --save a.colony --tracks b.csv';
    const child = spawn(program[0], [...program.slice(1), ...line.split(' ')], { cwd: folder });
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    await once(child, 'close');
    assert.deepEqual(
      readdirSync(folder).filter((name) => name.includes('.part')),
      [],
    );
  });
}

const rowsOfSweep = (...flags) =>
  formicary(['sweep', ...flags, '--json'])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('--columns adds what it adds to a single run', () => {
  for (const scene of ['contest', 'pond']) {
    const flags = [scene, '--seconds', 8, '--columns', 'colonies,fish,piles'];
    const [names, values] = formicary(['run', ...flags, '--csv'])
      .stdout.trim()
      .split('\n')
      .map((line) => line.split(','));
    const [row] = rowsOfSweep(...flags);
    assert.ok(names.includes('delivered_0') && names.includes('fish'));
    for (const [i, name] of names.entries())
      if (name !== 'tick') assert.equal(`${row[name] ?? ''}`, values[i], name);
  }
  assert.match(formicary(['sweep', 'pond', '--columns', 'fsh']).stderr, /--columns: .*fish/);
});

test('the last third is that of the time that a run lasted, whenever it stops', () => {
  for (const flags of [
    ['--seconds', 25],
    ['--seconds', 20.02],
    ['--seconds', 30, '--every', 7],
    ['--seconds', 600, '--until', 'delivered>=100'],
  ])
    for (const row of rowsOfSweep('bridge-equal', '--columns', 'last_third', ...flags)) {
      const ticks = Math.round(row.seconds * 60);
      const [before] = rowsOfSweep('bridge-equal', '--seconds', Math.ceil((2 * ticks) / 3) / 60);
      assert.ok(row.gate_upper > 0);
      assert.equal(row.last_third_gate_upper, row.gate_upper - before.gate_upper);
      assert.equal(row.last_third_gate_lower, row.gate_lower - before.gate_lower);
    }
});
