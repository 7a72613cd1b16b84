// `--trace`: reads a PNG or JPEG file and traces it. src/host/node/platform.c calls this.

import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { decode } from 'jpeg-js';
import { PNG } from 'pngjs';
import {
  checkFileSize,
  checkPixelCount,
  MOST_MEGAPIXELS,
  type Picture,
} from '../tracing/picture.ts';
import { readDrawing, trace } from '../tracing/trace.ts';
import { upright } from './orientation.ts';

/** A chunk is its length, its name, its data and a checksum. */
function pngChunk(bytes: Buffer, name: string): Buffer | undefined {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at))
    if (bytes.toString('latin1', at + 4, at + 8) === name)
      return bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
  return undefined;
}

function decoded<Result>(format: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error(`cannot read it as a ${format}: ${(error as Error).message}`);
  }
}

function readPng(bytes: Buffer): Picture {
  const header = pngChunk(bytes, 'IHDR');
  if (header?.length === 13) checkPixelCount(header.readUInt32BE(0), header.readUInt32BE(4));
  return upright(
    decoded('PNG', () => PNG.sync.read(bytes)),
    pngChunk(bytes, 'eXIf'),
  );
}

function readJpeg(bytes: Buffer): Picture {
  const limits = { maxResolutionInMP: MOST_MEGAPIXELS, maxMemoryUsageInMB: 32 * MOST_MEGAPIXELS };
  const picture: Picture & { exifBuffer?: Uint8Array } = decoded('JPEG', () =>
    decode(bytes, limits),
  );
  // The decoder leaves one byte of padding before the EXIF data.
  return upright(picture, picture.exifBuffer && Buffer.from(picture.exifBuffer.subarray(1)));
}

function readPicture(path: string): Picture {
  checkFileSize(statSync(path).size);
  const bytes = readFileSync(path);
  checkFileSize(bytes.length);
  if (bytes.toString('latin1', 0, 4) === '\x89PNG') return readPng(bytes);
  if (bytes.toString('hex', 0, 2) === 'ffd8') return readJpeg(bytes);
  throw new Error('this is neither a PNG nor a JPEG.');
}

/** The text is the commands, or else why there are none. Remarks go to standard error. */
export function traceFile(path: string, scene: string): { ok: boolean; text: string } {
  try {
    const { tracing, commands, remarks } = trace(readDrawing(readPicture(path)), scene);
    if (!tracing) return { ok: false, text: remarks.join(' ') };
    for (const remark of remarks) console.error(`${path}: ${remark}`);
    return { ok: true, text: commands.join('\n') };
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const [, cause] = getSystemErrorMap().get(errno) ?? [];
    return { ok: false, text: cause ? `cannot read: ${cause}` : message };
  }
}
