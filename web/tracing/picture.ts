// A picture to trace, and how large it may be.

/** Rows of R, G, B, A bytes, as in an ImageData. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

const MOST_BYTES = 30 << 20;
export const MOST_MEGAPIXELS = 64;

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Error(`a picture may be at most ${MOST_BYTES >> 20} MB.`);
}

export function checkPixelCount(width: number, height: number): void {
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Error(
      `a picture may have at most ${MOST_MEGAPIXELS} million pixels, and this is ${width} × ${height}.`,
    );
}
