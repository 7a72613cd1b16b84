// The notices of everything that is bundled.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The notices that come with the toolchain, under its root. */
const RUNTIME = {
  "Emscripten's runtime": 'LICENSE',
  "musl, Emscripten's C library": 'system/lib/libc/musl/COPYRIGHT',
  "LLVM's compiler-rt": 'system/lib/compiler-rt/LICENSE.TXT',
};

/** jpeg-js's own LICENSE does not cover these files, each of which has a notice at its head. */
const JPEG_PARTS = ['decoder', 'encoder'];

function jpegNotice(part: string): string {
  const source = readFileSync(`node_modules/jpeg-js/lib/${part}.js`, 'utf8');
  const [, notice] = /\/\*\s+(Copyright.*?)\*\//s.exec(source) as RegExpExecArray;
  return `======== jpeg-js's ${part}\n\n${notice}`;
}

/** `inputs` are the paths of the files that the bundler read. */
export function licenceNotices(inputs: string[]): string {
  const root = execFileSync('build/emcc', ['--root'], { encoding: 'utf8' }).trim();
  const packages = inputs.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const notices = [
    ...Object.entries(RUNTIME).map(([name, path]) => [name, join(root, path)] as const),
    ...[...new Set(packages)].sort().map((name) => [name, `node_modules/${name}/LICENSE`] as const),
  ];
  return notices
    .map(([name, path]) => `======== ${name}\n\n${readFileSync(path, 'utf8')}`)
    .concat(JPEG_PARTS.map(jpegNotice))
    .join('\n');
}
