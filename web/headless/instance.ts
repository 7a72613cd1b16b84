// The one instance of the wasm module that every headless colony in this thread lives in.

import glue from 'formicary-glue';
import { download } from '../element/files.ts';
import { type Core, createCore } from '../engine/core.ts';
import { Wasm } from '../engine/wasm.ts';

let instance: Promise<Wasm> | undefined;

async function bytesOf(url: URL): Promise<ArrayBuffer> {
  if (url.protocol !== 'file:') return (await download(url)).arrayBuffer();
  // The name is put together here so that bundlers leave it alone.
  const files: typeof import('node:fs/promises') = await import(['node', 'fs/promises'].join(':'));
  return new Uint8Array(await files.readFile(url)).buffer;
}

export async function newCore(): Promise<Core> {
  instance ??= bytesOf(new URL(ENGINE_WASM, import.meta.url))
    .then((bytes) => Wasm.start(glue, bytes, 1))
    .catch((error) => {
      instance = undefined;
      throw error;
    });
  return createCore(await instance);
}
