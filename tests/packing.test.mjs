// The packed form of the wasm.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, seeded } from './support/cli.mjs';
import { importBundled } from './support/source.mjs';

const { pack, unpack } = await importBundled('web/engine/packing.ts');
const core = readFileSync(join(ROOT, 'build/wasm/core.wasm'));

/** The first stream is all that is not in a function, and follows the lengths of the ten streams. */
function outsideFunctions(packed) {
  return Buffer.from(packed.subarray(40, 40 + new DataView(packed.buffer).getUint32(0)));
}

test("packing keeps its place to the end of the core, so the data's text stays together", () => {
  assert.ok(outsideFunctions(pack(core)).includes('title Meadow'));
});

test('a function of any bytes unpacks as it was, and does not put the next section out', () => {
  const random = seeded(1);
  const data = [11, 3, 7, 8, 9];
  for (let trial = 0; trial < 200; trial++) {
    const body = Array.from({ length: 1 + 100 * random() }, () => Math.floor(256 * random()));
    const head = [...core.subarray(0, 8), 10, body.length + 2, 1];
    const wasm = Uint8Array.from([...head, body.length, ...body, ...data]);
    const packed = pack(wasm);
    assert.deepEqual(unpack(packed.buffer), wasm);
    assert.deepEqual([...outsideFunctions(packed)], [...head, ...data]);
  }
});
