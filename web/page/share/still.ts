// Saves the picture as a PNG, at a size that the reader chooses.

import { button, make } from '../../shared/dom.ts';
import { choiceOf, row } from '../common/fields.ts';
import { downloadFile } from '../common/files.ts';
import type { Workspace } from '../workspace.ts';

const SIZES: Record<string, [width?: number, height?: number]> = {
  'As on screen': [],
  '1280 × 720': [1280, 720],
  '1920 × 1080': [1920, 1080],
  '2560 × 1440': [2560, 1440],
  '3840 × 2160': [3840, 2160],
  '2160 × 2160': [2160, 2160],
  '2160 × 3840': [2160, 3840],
};

export function stillRow(workspace: Workspace): HTMLElement {
  const size = choiceOf(Object.keys(SIZES).join('|'), () => {});
  size.setAttribute('aria-label', 'Size of the picture');

  async function save(): Promise<void> {
    const image = await workspace.remote.call('snapshot', ...(SIZES[size.value] ?? []));
    const canvas = make('canvas', { width: image.width, height: image.height });
    canvas.getContext('2d')?.putImageData(image, 0, 0);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob)
      throw new Error('This browser could not make so large a PNG. Choose a smaller size.');
    downloadFile(`${workspace.stem}.png`, blob);
  }

  return row(
    button('Picture (PNG)', () => workspace.attempt(save)),
    size,
  );
}
