// Reads the command line's wasm. It shares most of its code with the engine's, so the package holds
// only the difference between the two, taken while both are packed.

import { readFileSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { applyDelta } from 'fossil-delta';
import { unpack } from '../engine/packing.ts';

export function loadCore(folder: string): Uint8Array {
  const engine = gunzipSync(readFileSync(`${folder}/${ENGINE_WASM}`));
  const difference = brotliDecompressSync(readFileSync(`${folder}/cli-core.delta.br`));
  const packed = applyDelta(new Uint8Array(engine), new Uint8Array(difference));
  return unpack(packed.buffer);
}
