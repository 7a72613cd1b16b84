// Pictures of the built-in scenes, drawn by the command line when the site is built.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';

const PROGRAM = 'build/wasm/cli-core.cjs';
const QUALITY = 70;

/** As a JPEG. */
export function pictureOf(scene: string, size: string, seconds: number): Buffer {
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
  return encode(PNG.sync.read(readFileSync(path)), QUALITY).data;
}
