// The core as it is downloaded: packed, and then gzipped by Zopfli. That is a twelfth smaller than a
// host's own gzip, and does not depend on the host.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipAsync } from '@gfx/zopfli';
import { pack, unpack } from '../engine/packing.ts';

/** Zopfli takes seconds, so its result is kept for as long as the core stays the same. */
export async function coreForDownload(wasm: Buffer): Promise<Buffer> {
  const packed = pack(wasm);
  if (!wasm.equals(unpack(packed.buffer))) throw new Error('core.wasm does not unpack as it was');
  const kept = `build/wasm/core-${createHash('sha256').update(packed).digest('hex')}.gz`;
  if (!existsSync(kept))
    writeFileSync(kept, await gzipAsync(packed, { numiterations: 10, blocksplittingmax: 0 }));
  return readFileSync(kept);
}
