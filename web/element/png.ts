// Turns a picture into a PNG file.

import { make } from '../shared/dom.ts';

export async function pngOf(image: ImageData): Promise<Blob> {
  const canvas = make('canvas', { width: image.width, height: image.height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('the browser could not make a PNG');
  return blob;
}
