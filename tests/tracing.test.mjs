// Tracing pictures: the shared module, and `--trace`.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { formicary, ROOT, range, SITE, scratchFolder, seeded, WASM } from './support/cli.mjs';
import { drawMaze, makeMaze, PHOTOGRAPH } from './support/mazes.mjs';
import { importSource } from './support/source.mjs';

const { readDrawing, trace } = await importSource('web/tracing/trace.ts');
const { mazeScene } = await importSource('web/tracing/maze.ts');
const { upright } = await importSource('web/cli/orientation.ts');
const WORLD = 'world 1280 720\n';
const folder = scratchFolder();
const pathOf = (name) => join(ROOT, `tests/pictures/${name}.png`);
const supplied = (name) => PNG.sync.read(readFileSync(pathOf(name)));
const traced = (picture, scene = WORLD) => trace(readDrawing(picture), scene);

function grey(width, height, levelAt) {
  const data = Buffer.alloc(4 * width * height, 255);
  for (let i = 0; i < width * height; i++)
    data.fill(levelAt(i % width, Math.floor(i / width)), 4 * i, 4 * i + 3);
  return { width, height, data };
}

/** The cells that the commands make solid. */
function rockOf(commands) {
  const rock = new Uint8Array(1024 * 1024);
  for (const command of commands.filter((line) => line.startsWith('wall'))) {
    const [x, y, w, h] = command
      .split(' ')
      .slice(2, 6)
      .map((units) => units / 4);
    for (let row = y; row < y + h; row++) rock.fill(1, row * 1024 + x, row * 1024 + x + w);
  }
  return (x, y) => rock[y * 1024 + x] === 1;
}

/** Whether there is a walk between two cells that stays where `isAllowed`. */
function connects(from, to, isAllowed) {
  const reached = new Set([from[1] * 1024 + from[0]]);
  for (const cell of reached)
    for (const next of [cell + 1, cell - 1, cell + 1024, cell - 1024])
      if (next >= 0 && isAllowed(next % 1024, next >> 10)) reached.add(next);
  return reached.has(to[1] * 1024 + to[0]);
}

/** Two rooms side by side must be joined, without going through a third, just if they were. */
function assertSameCorridors({ rooms, walls }, picture, place, label) {
  const { tracing, commands, remarks } = traced(picture);
  assert.ok(tracing, `${label}: ${remarks}`);
  const isRock = rockOf(commands);
  const scale = (tracing.cols * tracing.side) / 4 / picture.width;
  const cellOf = (u, v) => place(u, v).map((pixel) => (pixel + 0.5) * scale);
  const [[x0, y0], [x1, y1]] = [cellOf(0, 0), cellOf(1, 0)];
  const [dx, dy] = [x1 - x0, y1 - y0].map((part) => part / ((x1 - x0) ** 2 + (y1 - y0) ** 2));
  for (let a = 0; a <= rooms; a++)
    for (let b = 0; b < rooms; b++)
      for (const [u, v, isUpright] of [
        [a, b, true],
        [b, a, false],
      ]) {
        const [left, top] = isUpright ? [u - 1, v] : [u, v - 1];
        const isAllowed = (x, y) => {
          const across = (x + 0.5 - x0) * dx + (y + 0.5 - y0) * dy;
          const down = (y + 0.5 - y0) * dx - (x + 0.5 - x0) * dy;
          const isInPair = isUpright
            ? Math.abs(across - u) < 0.7 && Math.abs(down - v - 0.5) < 0.42
            : Math.abs(down - v) < 0.7 && Math.abs(across - u - 0.5) < 0.42;
          return isInPair && !isRock(x, y);
        };
        const from = cellOf(left + 0.5, top + 0.5).map(Math.floor);
        const to = cellOf(u + 0.5, v + 0.5).map(Math.floor);
        const wall = `${[u, v, isUpright]}`;
        assert.equal(connects(from, to, isAllowed), !walls.has(wall), `${label}: wall ${wall}`);
      }
  // No corner leaks either: the first room is joined to the last, and not to the outside.
  const isOpen = (x, y) => x < tracing.cols && y < tracing.rows && !isRock(x, y);
  const first = cellOf(0.5, 0.5).map(Math.floor);
  const food = commands
    .find((line) => line.startsWith('food'))
    .split(' ')
    .slice(1, 3);
  assert.ok(
    connects(
      first,
      food.map((units) => Math.floor(units / 4)),
      isOpen,
    ),
    `${label}: food`,
  );
  assert.ok(!connects(first, cellOf(-0.5, 0.5).map(Math.floor), isOpen), `${label}: leaks`);
}

const LOOKS = {
  'line art': () => ({}),
  'dark on transparent': () => ({ clear: true }),
  'white on transparent': () => ({ clear: true, ink: [255, 255, 255] }),
  'a poor JPEG': (random) => ({ quality: 30 + 40 * random(), tilt: 0.1 * random() }),
  pencil: (random, line) => ({
    ink: [150, 150, 150],
    line: line + 1,
    shade: 0.4 * random(),
    noise: 4,
  }),
  'a photograph': (random, line, pitch) => ({
    ...PHOTOGRAPH,
    pitch,
    line: line + 1,
    dust: 0,
    tilt: 0.3 * (random() - 0.5),
    shade: 0.3 + 0.35 * random(),
    hardShadow: random() < 0.5,
    quality: 60 + 30 * random(),
  }),
};

for (const [index, [name, lookOf]] of Object.entries(LOOKS).entries())
  test(`traced corridors connect as the maze's do: ${name}`, () => {
    for (const seed of range(Number(process.env.MAZES ?? 6))) {
      const random = seeded(1000 * index + seed);
      const rooms = 4 + Math.floor(26 * random() ** 2);
      const pitch = Math.max(14, (seed === 1 && index === 0 ? 2200 : 150 + 450 * random()) / rooms);
      const line = 1 + 0.25 * pitch * random() ** 3;
      const look = { pitch, line, ...lookOf(random, line, pitch) };
      const maze = makeMaze(random, rooms);
      const drawn = drawMaze(maze, random, look);
      const picture = look.quality ? jpeg.decode(jpeg.encode(drawn, look.quality).data) : drawn;
      assertSameCorridors(maze, picture, drawn.place, `seed ${seed}, ${JSON.stringify(look)}`);
    }
  });

test('thin-maze.png keeps its 441 walls, and its way is said to be long', () => {
  const picture = supplied('thin-maze');
  const walls = new Set();
  const isDark = (x, y) => picture.data[4 * (y * picture.width + x) + 1] < 128;
  for (let a = 0; a <= 20; a++)
    for (let b = 0; b < 20; b++) {
      if (isDark(10 + 40 * a, 30 + 40 * b)) walls.add(`${[a, b, true]}`);
      if (isDark(30 + 40 * b, 10 + 40 * a)) walls.add(`${[b, a, false]}`);
    }
  assert.equal(walls.size, 441);
  // The margin is narrower than half a room, so a wider one is put round it.
  const framed = new PNG({ width: 882, height: 882 });
  framed.data.fill(255);
  PNG.bitblt(picture, framed, 0, 0, 822, 822, 30, 30);
  assertSameCorridors(
    { rooms: 20, walls },
    framed,
    (u, v) => [40.5 + 40 * u, 40.5 + 40 * v],
    'thin',
  );
  assert.match(traced(picture, `${WORLD}nest 26 26 8`).remarks.join(), /too long for ants/);
  assert.deepEqual(traced(picture, `${WORLD}nest 600 690 8`).remarks, []);
  assert.match(traced(picture, `${WORLD}nest 900 300 8`).remarks.join(), /no way from the nest/);
});

test('a thin line, a thin grid, a shaded picture and a speckled wall', () => {
  const wall = (numbers) => `wall rect ${numbers} group=traced-walls`;
  assert.deepEqual(traced(supplied('thin-line')).commands, [wall('640 0 4 720')]);
  assert.deepEqual(traced(supplied('speckled-wall')).commands, [wall('600 100 80 520')]);
  assert.deepEqual(traced(supplied('shadow')).commands, [
    ...[144, 464, 784, 1104].map((x) => wall(`${x} 0 16 600`)),
    ...[304, 624, 944, 1264].map((x) => wall(`${x} 120 16 600`)),
  ]);
  const { cols, kinds } = traced(supplied('thin-grid')).tracing;
  const corners = kinds.filter((kind, i) => !kind && kinds[i - 1] && kinds[i - cols]);
  assert.equal(corners.length, 50 * 50);
});

test('a large grey shape is solid, dust is counted, and a narrow door stays open', () => {
  const block = grey(1280, 720, (x, y) =>
    (x >= 200 && x < 900) || (x === 50 && y === 50) ? 100 : 255,
  );
  const { commands, remarks } = traced(block);
  assert.deepEqual(commands, ['wall rect 200 0 700 720 group=traced-walls']);
  assert.deepEqual(remarks, ['One speck is left out as dust.']);
  const door = grey(1280, 720, (x, y) => (x === 100 && (y < 41 || y > 50) ? 0 : 255));
  assert.equal(
    traced(door, 'world 640 360').commands.filter((line) => /^wall/.test(line)).length,
    2,
  );
  assert.match(traced(door, 'world 320 180').remarks.join(), /too narrow for ants, and are shut/);
});

test('an empty result says so, and each picture has groups of its own', () => {
  assert.match(traced(grey(300, 200, () => 240)).remarks[0], /^Nothing in this picture/);
  assert.match(traced(grey(300, 200, () => 0)).remarks[0], /^All of this picture is rock/);
  let scene = WORLD;
  for (const _ of range(3)) scene += `${traced(supplied('thin-line'), scene).commands}\n`;
  assert.deepEqual(scene.match(/traced.*/g), ['traced-walls', 'traced-walls-2', 'traced-walls-3']);
});

test('a new maze has its nest at the way in, and ants go through it and not round it', () => {
  const random = seeded(8);
  const maze = makeMaze(random, 6);
  maze.walls.delete('0,0,true');
  maze.walls.delete('6,5,true');
  const drawn = drawMaze(maze, random, { ...PHOTOGRAPH, pitch: 80 });
  const scene = mazeScene(readDrawing(drawn));
  const nest = /^nest (\S+) (\S+)/m.exec(scene).slice(1).map(Number);
  const unitsOf = (u, v) => drawn.place(u, v).map((pixel) => (pixel * 720) / drawn.height);
  const [x, y] = unitsOf(0.5, 0.5);
  assert.ok(Math.hypot(nest[0] - x, nest[1] - y) < 40, `${nest}`);
  assert.ok(rockOf(scene.split('\n'))(...unitsOf(3, -0.3).map((units) => Math.floor(units / 4))));
  const { stdout } = formicary(['run', '-', '--seconds', 180, '--json'], { input: scene });
  assert.ok(JSON.parse(stdout).delivered > 100, stdout);
  assert.match(mazeScene(readDrawing(supplied('shadow'))), /^nest .*\nfood .* endless$/m);
  assert.equal(mazeScene(readDrawing(supplied('thin-line'))), undefined);
});

/** A TIFF header, and a directory whose one entry is the orientation. */
const exifOf = (orientation) =>
  Buffer.from(`4d4d002a0000000800010112000300000001000${orientation}000000000000`, 'hex');

test('each EXIF orientation is undone', () => {
  const stored = grey(3, 2, (x, y) => 1 + x + 3 * y);
  const shown = range(8).map((orientation) =>
    upright(stored, exifOf(orientation))
      .data.filter((_, i) => i % 4 === 0)
      .join(''),
  );
  assert.deepEqual(shown, [
    '123456',
    '321654',
    '654321',
    '456123',
    '142536',
    '415263',
    '635241',
    '362514',
  ]);
});

function runTraced(bytes, scene, ...args) {
  const path = join(folder, 'picture');
  writeFileSync(path, bytes);
  return formicary(['run', '-', '--trace', path, ...args], { program: WASM, input: scene });
}

test('--trace: ants solve a photographed maze, and the saved scene gives the same run', () => {
  const random = seeded(5);
  const drawn = drawMaze(makeMaze(random, 5), random, PHOTOGRAPH);
  const [x, y] = drawn.place(0.5, 0.5).map((pixel) => Math.round((pixel * 720) / drawn.height));
  const saved = join(folder, 'traced.colony');
  const options = ['--seconds', 90, '--json', '--threads', 1];
  const scene = `set ants 1000\nnest ${x} ${y} 16`;
  const { stdout, stderr } = runTraced(
    jpeg.encode(drawn, 80).data,
    scene,
    ...options,
    '--save',
    saved,
  );
  assert.ok(JSON.parse(stdout).delivered > 100, stdout + stderr);
  const again = formicary(['run', saved, ...options]);
  assert.equal(JSON.parse(again.stdout).delivered, JSON.parse(stdout).delivered);
});

test('--trace turns a JPEG upright, names what it cannot use, and is only in the npm command', () => {
  const stored = grey(720, 1280, (x, y) => (x < 16 && y < 1200 && y >= 800 ? 0 : 255));
  const exifBuffer = Buffer.concat([Buffer.from('Exif\0\0'), exifOf(6)]);
  const { data } = jpeg.encode({ ...stored, exifBuffer }, 95);
  const { stdout } = runTraced(data, 'set ants 0', '--seconds', 0, '--save', '-');
  assert.match(stdout, /^wall rect 80 0 400 16 group=traced-walls$/m);
  for (const [bytes, cause] of [
    ['GIF89a', /picture: this is neither a PNG nor a JPEG/],
    [data.subarray(0, 700), /cannot read it as a JPEG/],
    [PNG.sync.write(grey(9, 9, () => 255)), /Nothing in this picture/],
  ]) {
    const { status, stderr } = runTraced(bytes, 'set ants 0');
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  const native = formicary(['run', 'classic', '--trace', pathOf('shadow')]);
  assert.equal(native.status, 2);
  assert.match(native.stderr, /--trace is in the npm command/);
  assert.match(readFileSync(join(SITE, 'licenses.txt'), 'utf8'), /= jpeg-js\n.*= pngjs\n/s);
});
