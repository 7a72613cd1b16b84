// `make lint`: works out the oldest browsers that have what the code uses, from compatibility data,
// and fails unless web/shared/floor.ts and the README say the same. It goes by names, so it finds
// globals, CSS, and members whose name no older interface shares.

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { importBundled } from '../tests/support/source.mjs';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const { OLDEST, BROWSER_FLOOR } = await importBundled('web/shared/floor.ts');

/** The code does without these where they are missing. */
const OPTIONAL = [
  'ClipboardItem',
  'imageSmoothingQuality',
  'print-color-adjust',
  'user-select',
  '-webkit-tap-highlight-color',
];

function textOf(ending) {
  return readdirSync('web', { recursive: true })
    .filter((path) => path.endsWith(ending) && !/^(build|cli|hosting)/.test(path))
    .map((path) => readFileSync(`web/${path}`, 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, ''))
    .join('\n');
}
const [scripts, styles] = [textOf('.ts'), textOf('.css')];
const namesIn = (text, pattern) => new Set([...text.matchAll(pattern)].map(([, name]) => name));

/** What the code declares itself is not the browser's. */
const own = new Set([
  'dispatch', // CodeMirror's
  ...namesIn(
    scripts,
    /^ *(?:(?:private|readonly|async|get) )*(\w+)(?:\??:| =|,$|\($|\(.*\)(?::.*| \{)$)/gm,
  ),
  ...namesIn(scripts, /(?:class|const|function) (\w+)/g),
]);

function since(feature, browser) {
  const versions = [feature.__compat.support[browser] ?? []]
    .flat()
    .filter(({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags)
    .map(({ version_added }) => Number.parseFloat(`${version_added}`.replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

/** Each name that is used, with the features that it may stand for. */
const used = new Map([
  ['WebAssembly SIMD', [data.webassembly['fixed-width-SIMD']]],
  ['dvh', /\ddvh/.test(styles) ? [data.css.types.length.viewport_percentage_units_dynamic] : []],
]);
function collect(names, features) {
  for (const [key, feature] of Object.entries(features)) {
    const name = key.replace(/_static$/, '');
    if (names.has(name) && feature.__compat && !OPTIONAL.includes(name) && !own.has(name))
      used.set(name, [...(used.get(name) ?? []), feature]);
  }
}

const interfaces = { ...data.api, ...data.javascript.builtins };
collect(namesIn(scripts, /new ([A-Z]\w+)/g), interfaces);
const members = namesIn(scripts, /\.(\w+)(?=\(| =)/g);
for (const features of Object.values(interfaces)) collect(members, features);
collect(namesIn(styles, /^ *([a-z-]+):/gm), data.css.properties);
collect(namesIn(styles, /:([a-z-]+)/g), data.css.selectors);
collect(namesIn(styles, /@([a-z-]+)/g), data.css['at-rules']);
collect(namesIn(styles, /([a-z-]+)\(/g), { ...data.css.types, ...data.css.types.color });

for (const [browser, stated] of Object.entries(OLDEST)) {
  const needs = [...used]
    .filter(([, features]) => features.length)
    .map(([name, features]) => [name, Math.min(...features.map((each) => since(each, browser)))]);
  const floor = Math.max(...needs.map(([, version]) => version));
  if (floor === stated) continue;
  const causes = needs.filter(([, version]) => version > stated || version === floor);
  console.error(
    `floor.ts says ${browser} ${stated}, but the code needs: ${causes.map((need) => need.join(' ')).join(', ')}`,
  );
  process.exitCode = 1;
}
if (!readFileSync('README.md', 'utf8').replace(/\s+/g, ' ').includes(BROWSER_FLOOR)) {
  console.error(`README.md must say "${BROWSER_FLOOR}"`);
  process.exitCode = 1;
}
