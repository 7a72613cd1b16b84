// Reads the command line's wasm, which the package holds packed and compressed with Brotli.

import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { unpack } from '../engine/packing.ts';

export function loadCore(path: string): Uint8Array {
  const packed = new Uint8Array(brotliDecompressSync(readFileSync(path)));
  return unpack(packed.buffer);
}
