// The dialog that traces a picture, with a preview.

import { button, make, setText } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import { field, row } from '../common/fields.ts';
import type { Workspace } from '../workspace.ts';
import { classify, corridorWidth, pilesOf, type Tracing, unitsPerPixel, wallsOf } from './trace.ts';

const MOST_PICTURE_BYTES = 30 << 20;
/** A larger picture is measured at this size. */
const LONGEST_SIDE = 1280;
const CELL = LIMITS.cell_side;
const PREVIEW_COLOURS = [0xff13171e, 0xff9a8f88, 0xff4fdca6];
const TOO_FINE =
  'This picture is too fine: even in the largest world, ants could not walk its corridors. Try a smaller maze, or a part of this one.';

async function readPicture(file: File): Promise<HTMLImageElement> {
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
  return picture;
}

function sample(picture: HTMLImageElement, scale: number): ImageData {
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  ) as [number, number];
  const context = make('canvas', { width, height }).getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

export async function tracePicture(file: File, workspace: Workspace): Promise<void> {
  const { remote } = workspace;
  const { width, height } = await new Promise<State>(remote.onState);
  const picture = await readPicture(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const whole = sample(picture, scale);
  let commands: string[] = [];

  const preview = make('canvas', {
    role: 'img',
    'aria-label': 'The walls and food that would be added',
  });
  const threshold = make('input', { type: 'range', min: 1, max: 255, value: 128, change: retrace });
  const inverted = make('input', { type: 'checkbox', change: retrace });
  const status = make('p', { role: 'status' });
  const add = button('Add to the scene', () => {
    dialog.close();
    remote.tell('run', commands.join('\n'), file.name);
  });

  const squaresOf = ({ data, width: cols, height: rows }: ImageData, side: number): Tracing => ({
    cols,
    rows,
    side,
    kinds: classify(data, threshold.valueAsNumber, inverted.checked),
  });

  function retrace(): void {
    const pixels = squaresOf(whole, 1);
    const units = unitsPerPixel(pixels.cols, pixels.rows, corridorWidth(pixels), width, height);
    const tracing =
      units && units < CELL
        ? squaresOf(sample(picture, (scale * units) / CELL), CELL)
        : { ...pixels, side: units ?? 0 };
    const { cols, rows, side, kinds } = tracing;
    const [wide, high] = [Math.max(width, cols * side), Math.max(height, rows * side)];
    const grows = wide > width || high > height;
    commands = units
      ? [grows ? `world ${wide} ${high}` : '', ...wallsOf(tracing), ...pilesOf(tracing)]
      : [];
    add.disabled = !units;
    setText(
      status,
      grows ? `The world grows to ${wide} × ${high}, so that ants can walk the corridors.` : '',
    );
    if (!units) setText(status, TOO_FINE);
    Object.assign(preview, { width: cols, height: rows });
    const colours = Uint32Array.from(kinds, (kind) => PREVIEW_COLOURS[kind] ?? 0);
    preview
      .getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(colours.buffer), cols), 0, 0);
  }

  const dialog: HTMLDialogElement = make(
    'dialog',
    { 'aria-label': 'Trace a picture', class: 'stack', close: () => dialog.remove() },
    make('p', {}, 'Dark parts become rock and green parts become food.'),
    preview,
    status,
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
