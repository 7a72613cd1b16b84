// Turns a picture into walls and food: dark parts become rock, and green parts food.

import { button, make } from '../shared/dom.ts';
import { field, row } from './fields.ts';
import type { Workspace } from './workspace.ts';

const MOST_PICTURE_BYTES = 30 << 20;
/** A large world is traced coarsely, which keeps its walls well within the entity limit. */
const MOST_SQUARES = 60_000;
const FINEST = 4;
const PILE_SQUARES = 4;
const MORSELS_PER_SQUARE = 20;
const [OPEN, ROCK, FOOD] = [0, 1, 2];
const PREVIEW_COLOURS = [0xff13171e, 0xff9a8f88, 0xff4fdca6];

interface Tracing {
  cols: number;
  rows: number;
  /** World units. */
  side: number;
  kinds: Uint8Array;
}

function classify(pixels: Uint8ClampedArray, threshold: number, inverted: boolean): Uint8Array {
  return Uint8Array.from({ length: pixels.length / 4 }, (_, i) => {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(4 * i, 4 * i + 4);
    if (alpha < 128) return OPEN;
    if (green > 40 + Math.max(red, blue)) return FOOD;
    return 0.3 * red + 0.59 * green + 0.11 * blue < threshold !== inverted ? ROCK : OPEN;
  });
}

/** Each run of rock in a row is a rectangle, which grows downward while the run stays the same. */
function wallsOf({ cols, rows, side, kinds }: Tracing): string[] {
  const walls: number[][] = [];
  let above = new Map<string, number[]>();
  for (let y = 0; y < rows; y++) {
    const here = new Map<string, number[]>();
    for (const { index, 0: run } of kinds
      .subarray(y * cols, (y + 1) * cols)
      .join('')
      .matchAll(/1+/g)) {
      const key = `${index} ${run.length}`;
      const wall = above.get(key) ?? [index, y, run.length, 0];
      if (!wall[3]) walls.push(wall);
      wall[3] = (wall[3] ?? 0) + 1;
      here.set(key, wall);
    }
    above = here;
  }
  return walls.map(
    (wall) => `wall rect ${wall.map((squares) => squares * side).join(' ')} group=traced-walls`,
  );
}

function pilesOf({ cols, side, kinds }: Tracing): string[] {
  const counts = new Map<string, number>();
  const middle = (square: number) =>
    (Math.floor(square / PILE_SQUARES) + 0.5) * PILE_SQUARES * side;
  for (const [i, kind] of kinds.entries()) {
    const place = kind === FOOD && `${middle(i % cols)} ${middle(Math.floor(i / cols))}`;
    if (place) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, count]) => count > 2)
    .map(
      ([place, count]) =>
        `food ${place} ${Math.round(0.65 * side * Math.sqrt(count))} ${count * MORSELS_PER_SQUARE} group=traced-food`,
    );
}

/** The picture, as large as fits in the world, with a pixel for each square. */
async function sample(file: File, cols: number, rows: number): Promise<Uint8ClampedArray> {
  if (file.size > MOST_PICTURE_BYTES)
    throw new Error(`${file.name}: a picture may be at most ${MOST_PICTURE_BYTES >> 20} MB.`);
  const picture = make('img', { src: URL.createObjectURL(file) });
  try {
    await picture.decode();
  } catch {
    throw new Error(`${file.name} is not a picture that this browser can read.`);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
  const context = make('canvas', { width: cols, height: rows }).getContext(
    '2d',
  ) as CanvasRenderingContext2D;
  const scale = Math.min(cols / picture.width, rows / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (cols - width) / 2, (rows - height) / 2, width, height);
  return context.getImageData(0, 0, cols, rows).data;
}

export async function tracePicture(file: File, workspace: Workspace): Promise<void> {
  const { remote } = workspace;
  const { width, height } = JSON.parse(await remote.call('report', 'state'));
  const side = FINEST * Math.ceil(Math.sqrt((width * height) / MOST_SQUARES) / FINEST);
  const [cols, rows] = [Math.floor(width / side), Math.floor(height / side)];
  const pixels = await sample(file, cols, rows);
  const tracing: Tracing = { cols, rows, side, kinds: new Uint8Array() };

  const preview = make('canvas', {
    width: cols,
    height: rows,
    role: 'img',
    'aria-label': 'The walls and food that would be added',
  });
  const threshold = make('input', { type: 'range', min: 1, max: 255, value: 128, input: retrace });
  const inverted = make('input', { type: 'checkbox', input: retrace });
  function retrace(): void {
    tracing.kinds = classify(pixels, threshold.valueAsNumber, inverted.checked);
    const colours = Uint32Array.from(tracing.kinds, (kind) => PREVIEW_COLOURS[kind] ?? 0);
    preview
      .getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(colours.buffer), cols), 0, 0);
  }
  const add = button('Add to the scene', () => {
    dialog.close();
    remote.tell('run', [...wallsOf(tracing), ...pilesOf(tracing)].join('\n'), file.name);
  });
  const dialog: HTMLDialogElement = make(
    'dialog',
    { 'aria-label': 'Trace a picture', class: 'stack', close: () => dialog.remove() },
    make('p', {}, 'Dark parts become rock and green parts become food.'),
    preview,
    field('Darkness that counts as rock', threshold),
    field('Light parts are the rock', inverted),
    row(
      add,
      button('Cancel', () => dialog.close()),
    ),
  );
  retrace();
  document.body.appendChild(dialog).showModal();
}
