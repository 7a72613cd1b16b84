// Pictures of the built-in scenes, drawn by the command line when the site is built.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import encode, { init } from '@jsquash/jpeg/encode.js';
import { PNG } from 'pngjs';

const PROGRAM = 'build/wasm/cli-core.cjs';
const QUALITY = 70;

// MozJPEG's files are small enough for the npm package. Left alone, it would fetch its wasm by URL.
const encoder = readFileSync('node_modules/@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm');
await init({ wasmBinary: new Uint8Array(encoder).buffer });

/** As a JPEG. */
export async function pictureOf(scene: string, size: string, seconds: number): Promise<Buffer> {
  const path = `build/pictures/${scene}-${size}-${seconds}.png`;
  mkdirSync('build/pictures', { recursive: true });
  if (!existsSync(path) || statSync(path).mtimeMs < statSync(PROGRAM).mtimeMs)
    execFileSync(process.execPath, [
      PROGRAM,
      'run',
      scene,
      '--seconds',
      `${seconds}`,
      '--size',
      size,
      '--hide',
      'gates',
      '--png',
      path,
    ]);
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  const image: ImageData = { width, height, data: new Uint8ClampedArray(data), colorSpace: 'srgb' };
  return Buffer.from(await encode(image, { quality: QUALITY }));
}
