// The dialog that traces a picture, with a preview.

import { button, make, setText } from '../../shared/dom.ts';
import type { Grid } from '../../tracing/grid.ts';
import type { Reading } from '../../tracing/ink.ts';
import { mazeScene } from '../../tracing/maze.ts';
import { readDrawing, trace } from '../../tracing/trace.ts';
import { field, row } from '../common/fields.ts';
import type { Workspace } from '../workspace.ts';
import { readPicture } from './read.ts';

const PREVIEW_COLOURS = [0xff13171e, 0xff9a8f88, 0xff4fdca6];
const LARGEST_SHARP_PREVIEW = 240;
const NO_ROOM =
  'This picture has no room inside it for a nest and a way to food. It can still be added to the scene.';

function paint(preview: HTMLCanvasElement, { cols, rows, kinds }: Grid): void {
  Object.assign(preview, { width: cols, height: rows });
  // Square pixels suit a small grid. A large one is shown shrunk, and they would drop its thin lines.
  preview.style.imageRendering = Math.max(cols, rows) > LARGEST_SHARP_PREVIEW ? 'auto' : '';
  const colours = Uint32Array.from(kinds, (kind) => PREVIEW_COLOURS[kind] ?? 0);
  preview
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(colours.buffer), cols), 0, 0);
}

export async function tracePicture(file: File, workspace: Workspace): Promise<void> {
  const picture = await readPicture(file);
  const scene = await workspace.colony.save();
  /** What the reader has set by hand. */
  const chosen: Partial<Reading> = {};
  let drawing = readDrawing(picture);

  const preview = make('canvas', {
    role: 'img',
    'aria-label': 'The walls and food that would be added',
  });
  const threshold: HTMLInputElement = make('input', {
    type: 'range',
    min: 1,
    max: 100,
    change: () => choose({ threshold: threshold.valueAsNumber }),
  });
  const inverted: HTMLInputElement = make('input', {
    type: 'checkbox',
    change: () => choose({ inverted: inverted.checked }),
  });
  const status = make('p', { role: 'status' });
  const add = button('Add to the scene', () => {
    dialog.close();
    workspace.attempt(async () => {
      // The scene may have changed behind the dialog, by Back or by another picture.
      const now = await workspace.colony.save();
      const { commands } = now === scene ? traced : trace(drawing, now);
      workspace.remote.tell('run', commands.join('\n'), file.name);
    });
  });
  const open = button('Open as a new maze', () => {
    const text = mazeScene(drawing);
    if (!text) return setText(status, NO_ROOM);
    dialog.close();
    workspace.attempt(async () => {
      await workspace.openText(file.name, text);
      workspace.remote.tell('view', 'whole', false);
      // The note warns of a way that is blocked or too long.
      workspace.showNote();
    });
  });
  let traced = trace(drawing, scene);

  function choose(setting: Partial<Reading>): void {
    drawing = readDrawing(picture, Object.assign(chosen, setting));
    traced = trace(drawing, scene);
    show();
  }

  function show(): void {
    threshold.valueAsNumber = drawing.reading.threshold;
    inverted.checked = drawing.reading.inverted;
    add.disabled = !traced.tracing;
    open.disabled = !traced.tracing;
    setText(status, traced.remarks.join(' '));
    paint(preview, traced.tracing ?? drawing.grid);
  }

  const dialog: HTMLDialogElement = make(
    'dialog',
    { 'aria-label': 'Trace a picture', class: 'stack', close: () => dialog.remove() },
    make('h2', {}, 'Trace a picture'),
    make('p', {}, 'Dark parts become rock and green parts become food.'),
    preview,
    status,
    field('Darkness that counts as rock', threshold),
    field('Light parts are the rock', inverted),
    row(
      open,
      add,
      button('Cancel', () => dialog.close()),
    ),
  );
  show();
  document.body.appendChild(dialog).showModal();
}
