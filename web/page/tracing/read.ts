// Gets the pixels of a picture file, with the browser's own decoders.

import { make } from '../../shared/dom.ts';
import { messageOf } from '../../shared/protocol.ts';
import { checkFileSize, checkPixelCount, type Picture } from '../../tracing/picture.ts';

/** An SVG has no pixels of its own. It is drawn at least this long, so that hairlines show. */
const SVG_SIDE = 1280;
/** Phones refuse a canvas as large as their photographs, so a picture is read in bands. */
const BAND_PIXELS = 4e6;

async function decode(file: File): Promise<HTMLImageElement> {
  const image = make('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Error('this is not a picture that this browser can read.');
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

function pixelsOf(image: HTMLImageElement, scale: number): Picture {
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
  if (!width || !height) throw new Error('this picture does not state its width and height.');
  checkPixelCount(width, height);
  const band = Math.min(height, Math.ceil(BAND_PIXELS / width));
  const context = make('canvas', { width, height: band }).getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  const data = new Uint8Array(4 * width * height);
  for (let top = 0; top < height; top += band) {
    context.clearRect(0, 0, width, band);
    context.drawImage(image, 0, -top, width, height);
    data.set(context.getImageData(0, 0, width, Math.min(band, height - top)).data, 4 * width * top);
  }
  return { width, height, data };
}

export async function readPicture(file: File): Promise<Picture> {
  try {
    checkFileSize(file.size);
    const image = await decode(file);
    const enlargement = Math.max(1, SVG_SIDE / Math.max(image.width, image.height));
    return pixelsOf(image, file.type === 'image/svg+xml' ? enlargement : 1);
  } catch (error) {
    throw new Error(`${file.name}: ${messageOf(error)}`);
  }
}
