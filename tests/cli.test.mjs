// The command line, native and wasm alike.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { crc32, inflateSync } from 'node:zlib';
import { formicary, NATIVE, ROOT, readProjectFile, scratchFolder, WASM } from './support/cli.mjs';

for (const [build, program] of Object.entries({ native: NATIVE, wasm: WASM })) {
  const cwd = scratchFolder();
  const run = (line, input) => formicary(line.split(' '), { program, cwd, input });
  const read = (name) => readFileSync(join(cwd, name), 'utf8');

  test(`${build}: warns on standard error of a rule's line that has no effect`, () => {
    const scene = 'world 64 64\nset ants 9\nrule r trun = 0.3\nnest 30 30 9 rule=r';
    const warning = "warning: rule r: 'trun' is set but never used; did you mean 'turn'?\n";
    for (const line of ['run - --seconds 1', 'sweep - --seconds 1 --seeds 1-2', 'show -']) {
      const { status, stderr } = run(line, scene);
      assert.deepEqual([status, stderr], [0, warning]);
    }
  });

  test(`${build}: loses nothing in a slow pipe, and reads and writes through process substitution`, () => {
    const bash = (line) =>
      execFileSync('bash', ['-c', line, 'bash', ...program], {
        encoding: 'utf8',
        maxBuffer: 1 << 28,
      });
    const tracks = 'run classic --seconds 4 --every 1 --tracks';
    const whole = run(`${tracks} -`).stdout;
    assert.equal(whole.split('\n').length, 1 + 4 * 2501 + 1);
    assert.equal(bash(`"$@" ${tracks} - | (read -r line; sleep 0.3; echo "$line"; cat)`), whole);
    const substituted = `run <(printf 'set ants 3\\nnest 50 50 9') --seconds 1 --agents >(wc -l >&3)`;
    assert.equal(bash(`{ "$@" ${substituted} >/dev/null; } 3>&1`).trim(), '4');
  });

  test(`${build}: reports after each interval, and once at the end`, () => {
    const ticks = (line) =>
      run(line)
        .stdout.trim()
        .split('\n')
        .map((row) => JSON.parse(row).tick);
    assert.deepEqual(ticks('run classic --seconds 2 --every 1 --json'), [60, 120]);
    assert.deepEqual(ticks('run classic --seconds=2.5 --every=1 --json'), [60, 120, 150]);
    assert.deepEqual(ticks('run classic --seconds 0 --json'), [0]);
  });

  test(`${build}: CSV has the JSON's figures, and gate names stay text`, () => {
    const scene = 'nest 100 100 9\ngate "=cmd|\\"x\\",y" 110 0 110 720\nat 1 gate late 90 0 90 720';
    const { tick, seconds, ants, picked_up, delivered, carried, food_left, gates, hash } =
      JSON.parse(run('run - --seconds 2 --json', scene).stdout);
    assert.ok(gates.late > 0);
    assert.deepEqual(run('run - --seconds 2 --csv', scene).stdout.split('\n'), [
      'tick,seconds,ants,picked_up,delivered,carried,food_left,"gate_=cmd|""x"",y",gate_late,hash',
      [
        tick,
        seconds,
        ants,
        picked_up,
        delivered,
        carried,
        food_left,
        ...Object.values(gates),
        hash,
      ].join(),
      '',
    ]);
  });

  test(`${build}: --save writes the scene with its changes, and it runs to the same hash`, () => {
    const first = run(
      'run shortcut --seconds 1 --seed 9 --set half-life=3 --save out.colony --json',
    ).stdout;
    assert.match(read('out.colony'), /^seed 9\n(.*\n)*set half_life 3\n(.*\n)*at 60 clear/m);
    assert.equal(run('run out.colony --seconds 1 --save again.colony --json').stdout, first);
    assert.equal(read('again.colony'), read('out.colony'));
  });

  test(`${build}: --agents lists every ant and fish`, () => {
    const { carried } = JSON.parse(run('run pond --seconds 12 --agents agents.csv --json').stdout);
    const [head, ...rows] = read('agents.csv')
      .trim()
      .split('\n')
      .map((row) => row.split(','));
    assert.equal(head.join(), 'kind,colony,x,y,dx,dy,carrying');
    assert.deepEqual(
      ['ant', 'fish'].map((kind) => rows.filter((row) => row[0] === kind).length),
      [2000, 280],
    );
    assert.equal(rows.filter((row) => row[6] === '1').length, carried);
    assert.ok(rows.every((row) => Math.abs(Math.hypot(row[4], row[5]) - 1) < 0.001));
  });

  test(`${build}: --png writes a valid picture of the size asked for`, () => {
    run('run classic --seconds 3 --png out.png --size 321x123');
    const png = readFileSync(join(cwd, 'out.png'));
    assert.deepEqual(
      [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)],
      ['PNG', 321, 123],
    );
    const end = 41 + png.readUInt32BE(33);
    assert.equal(png.readUInt32BE(end), crc32(png.subarray(37, end)));
    const rows = inflateSync(png.subarray(41, end));
    assert.equal(rows.length, 123 * (1 + 3 * 321));
    assert.ok(new Set(rows).size > 100);
  });

  test(`${build}: --frames saves a picture for each report`, () => {
    run('run classic --seconds 2.5 --every 1 --size 96x54 --frames clips/first');
    run('run classic --seconds 2 --size 96x54 --png second.png');
    const names = readdirSync(join(cwd, 'clips/first')).sort();
    assert.deepEqual(names, ['000001.png', '000002.png', '000003.png']);
    assert.equal(read('clips/first/000002.png'), read('second.png'));
    assert.notEqual(read('clips/first/000003.png'), read('second.png'));
    const { status, stderr } = run('run classic --frames second.png/inside');
    assert.equal(status, 1);
    assert.match(stderr, /cannot make the folder/);
  });

  test(`${build}: a mistake in a scene gives file:line: cause and status 1`, () => {
    writeFileSync(join(cwd, 'bad.colony'), 'world 100 100\nnest 1 2\n');
    const cases = [
      ['run bad.colony', /^bad\.colony:2: r is missing/],
      ['run missing.colony', /^missing\.colony: cannot read/],
      ['run clasic', /did you mean 'classic'/],
      ['run classic --set ants=2,500', /^--set: ants '2,500' is ambiguous/],
      ['run classic --seconds 0 --png no/such/folder.png', /cannot write/],
      ['run /dev/null', /^\/dev\/null:1: the file is empty/],
      ['run bridge', /did you mean 'bridge-equal'/],
      ['run /dev/zero', /4 MB/],
    ];
    for (const [line, message] of cases) {
      const { status, stderr } = run(line);
      assert.match(stderr, message);
      assert.equal(status, 1, line);
    }
  });

  test(`${build}: bad usage gives status 2`, () => {
    for (const line of [
      'run',
      'walk classic',
      'run classic --secs 1',
      'run classic --seconds',
      'run classic --seconds x',
      'run classic --json --csv',
      'run classic --threads 0',
      'run classic --size 10',
      'run classic --set ants',
      'run a b',
    ]) {
      const { status, stderr, stdout } = run(line);
      assert.deepEqual([status, stdout], [2, ''], line);
      assert.match(stderr, /^formicary: /);
    }
  });

  test(`${build}: a scene cannot write a file`, () => {
    for (const scene of ['save stolen', 'at 0 save stolen'])
      assert.equal(run('run - --seconds 1', scene).status, 1);
    assert.ok(!existsSync(join(cwd, 'stolen')));
  });

  test(`${build}: --help lists the parameters, and --version matches the package`, () => {
    assert.match(run('--help').stdout, /half_life +0\.1 to 600 s/);
    assert.equal(
      run('--version').stdout,
      `formicary ${JSON.parse(readProjectFile('package.json')).version}\n`,
    );
  });

  test(`${build}: the version 1 scene opens whole`, () => {
    run(`run ${join(ROOT, 'tests/fixtures/scene-1.colony')} --seconds 0 --save fixture.colony`);
    assert.equal(read('fixture.colony'), readProjectFile('tests/fixtures/scene-1.colony'));
  });

  test(`${build}: a version 1 scene whose timed lines name ids opens whole, and plays`, () => {
    const fixture = 'tests/fixtures/scene-1-dragged.colony';
    const { status, stderr } = run(`run ${join(ROOT, fixture)} --seconds 9 --save dragged.colony`);
    assert.equal(status, 0, stderr);
    assert.equal(read('dragged.colony'), readProjectFile(fixture));
  });
}

test('a save that fails half way leaves the old file', () => {
  const cwd = join(scratchFolder(), 'full');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'kept.colony'), 'seed 5\n');
  const program = ['sh', '-c', 'trap "" XFSZ; ulimit -f 1; exec "$0" "$@"', ...NATIVE];
  assert.equal(
    formicary(['run', 'meadow', '--seconds', 0, '--save', 'kept.colony'], { program, cwd }).status,
    1,
  );
  assert.deepEqual(readdirSync(cwd), ['kept.colony']);
  assert.equal(readFileSync(join(cwd, 'kept.colony'), 'utf8'), 'seed 5\n');
});

test('a world that memory cannot hold is refused in words', () => {
  const program = ['sh', '-c', 'ulimit -v 50000; exec "$0" "$@"', ...NATIVE];
  const { status, stderr } = formicary(
    ['run', 'classic', '--threads', 1, '--set', 'ants=2000000'],
    { program },
  );
  assert.match(stderr, /not enough memory/);
  assert.equal(status, 1);
});

test('view says what it lacks', () => {
  const results = [formicary(['view'], { env: {} }), formicary(['view'], { program: WASM })];
  assert.deepEqual(
    results.map(({ status }) => status),
    [1, 1],
  );
  assert.match(results[0].stderr, /needs a display/);
  assert.match(results[1].stderr, /SDL2/);
});
