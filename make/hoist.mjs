// Rewrites a wasm file so that each function makes the vector constants of its loops once, on entry.
//
//   node make/hoist.mjs BINARYEN_FOLDER FILE.wasm [OPTION OF wasm-opt]...
//
// LLVM counts a `v128.const` as free, and puts one at each use. On x86, Chromium's compiler builds it
// there out of three or more instructions, in every turn of the loop. From a local it costs nothing,
// or one load. Binaryen's own passes for hoisting leave vectors alone.

import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FEATURES = [
  'simd',
  'threads',
  'bulk-memory',
  'nontrapping-float-to-int',
  'sign-ext',
  'mutable-globals',
].map((name) => `--enable-${name}`);

const CONSTANT = /\(v128\.const [^)]*\)/;
/** A processor makes these two in one instruction, so they are not worth a register. */
const NO_BITS_OR_ALL = /^\(v128\.const i32x4( 0x00000000| 0xffffffff)\1{3}\)$/;

const indentOf = (line) => line.search(/\S/);

/** Binaryen prints an instruction on each line, indented by its depth. */
function hoistIn(text) {
  const [head, ...rest] = text.split('\n');
  const locals = new Map();
  let outerLoop; // its indent
  const lines = rest.map((line) => {
    if (indentOf(line) <= outerLoop) outerLoop = undefined;
    if (line.trimStart().startsWith('(loop')) outerLoop ??= indentOf(line);
    const constant = CONSTANT.exec(line)?.[0];
    if (outerLoop === undefined || !constant || NO_BITS_OR_ALL.test(constant)) return line;
    if (!locals.has(constant)) locals.set(constant, `$constant${locals.size}`);
    return line.replace(constant, () => `(local.get ${locals.get(constant)})`);
  });
  const start = lines.findIndex((line) => !line.trimStart().startsWith('(local '));
  return [
    head,
    ...lines.slice(0, start),
    ...[...locals.values()].map((name) => `  (local ${name} v128)`),
    ...[...locals].map(([constant, name]) => `  (local.set ${name} ${constant})`),
    ...lines.slice(start),
  ].join('\n');
}

const [binaryen, file, ...options] = process.argv.slice(2);
const run = (tool, ...args) => execFileSync(join(binaryen, 'bin', tool), [...args, ...FEATURES]);
const textFile = `${file}.wat`;

run('wasm-dis', file, '-o', textFile);
const [declarations, ...functions] = readFileSync(textFile, 'utf8').split(/^(?= \(func )/m);
const hoisted = functions.map(hoistIn).join('');
if (hoisted === functions.join('')) throw new Error(`${textFile} has no constant in any loop`);
writeFileSync(textFile, declarations + hoisted);
run('wasm-opt', textFile, '--generate-stack-ir', '--optimize-stack-ir', ...options, '-o', file);
rmSync(textFile);
