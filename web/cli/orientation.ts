// Turns a photograph the way up that its EXIF data asks for, as a browser does.

import type { Picture } from '../tracing/picture.ts';

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** From 1 to 8. EXIF data is a TIFF directory. If it is missing or cut short, nothing is turned. */
function orientationIn(exif: Buffer): number {
  if (exif.length < 8) return 1;
  const view = new DataView(exif.buffer, exif.byteOffset, exif.length);
  const isLittle = exif.toString('latin1', 0, 2) === 'II';
  const shortAt = (at: number) => (at + 2 <= exif.length ? view.getUint16(at, isLittle) : 0);
  const directory = view.getUint32(4, isLittle);
  for (let entry = 0; entry < shortAt(directory); entry++) {
    const at = directory + 2 + entry * ENTRY_BYTES;
    if (shortAt(at) === ORIENTATION_TAG) return shortAt(at + 8);
  }
  return 1;
}

export function upright(picture: Picture, exif: Buffer = Buffer.alloc(0)): Picture {
  const orientation = orientationIn(exif);
  if (orientation < 2 || orientation > 8) return picture;
  const swaps = orientation >= 5;
  const flipsX = [2, 3, 6, 7].includes(orientation);
  const flipsY = [3, 4, 7, 8].includes(orientation);
  const [width, height] = swaps ? [picture.height, picture.width] : [picture.width, picture.height];
  const stored = new Uint32Array(new Uint8Array(picture.data).buffer);
  const turned = new Uint32Array(stored.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const across = flipsX ? width - 1 - x : x;
      const down = flipsY ? height - 1 - y : y;
      const from = swaps ? across * picture.width + down : down * picture.width + across;
      turned[y * width + x] = stored[from] as number;
    }
  return { width, height, data: new Uint8Array(turned.buffer) };
}
