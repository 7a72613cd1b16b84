// The tables of limits in the manual give the numbers that the code has.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readProjectFile } from './support/cli.mjs';

const MB = 1 << 20;

/** Reads a file's constants by name. Each must be written as a whole number, or as `N << SHIFT`. */
const constantsOf = (path) => (name) => {
  const found = new RegExp(`\\b${name} = ([\\d_]+)(?: << (\\d+))?`).exec(readProjectFile(path));
  assert.ok(found, `${path} has no ${name}`);
  return Number(found[1].replaceAll('_', '')) * 2 ** Number(found[2] ?? 0);
};

/** Checks the numbers in the second cell of each row, which is found by how its first cell begins. */
function assertRows(doc, rows) {
  const lines = readProjectFile(doc)
    .split(/^## Limits$/m)[1]
    .split('\n');
  for (const [start, numbers] of Object.entries(rows)) {
    const row = lines.find((line) => line.startsWith(`| ${start}`));
    assert.ok(row, `${doc} has no row for ${start}`);
    const cell = row.split('|')[2].replaceAll(',', '');
    assert.deepEqual(cell.match(/\d+/g).map(Number), numbers, row);
  }
}

const header = constantsOf('src/formicary.h');
const layout = constantsOf('src/sim/layout.h');
const rule = constantsOf('src/sim/rules/rule.h');
const words = constantsOf('src/base/words.h');

test('the limits of a scene, a link and a sweep', () => {
  const grammar = constantsOf('src/scene/grammar.h');
  const sweep = constantsOf('src/core/sweep/sweep.h');
  const picture = constantsOf('web/tracing/picture.ts');
  const sceneMegabytes = header('FORMICARY_MAX_FILE_BYTES') / MB;
  assertRows('docs/reliability.md', {
    Ants: [constantsOf('src/sim/params.h')('MAX_ANTS')],
    Fish: [layout('MAX_FISH')],
    Colonies: [layout('MAX_COLONIES')],
    'Parameters that one nest': [layout('MAX_OWN_PARAMS')],
    'The world |': ['MAX_WORLD', 'MAX_WORLD', 'MIN_WORLD', 'MIN_WORLD'].map(layout),
    'A coordinate': [grammar('MAX_COORDINATE')],
    Entities: ['MAX_ENTITIES', 'MAX_GATES', 'MAX_WAYPOINTS', 'MAX_SOURCES', 'MAX_BATCHES'].map(
      layout,
    ),
    'Piles, counting': [layout('MAX_PILES')],
    Morsels: [constantsOf('src/scene/grammar.c')('MAX_MORSELS')],
    'Timed commands': [constantsOf('src/scene/schedule.h')('MAX_TIMED')],
    'Kinds of grain': [rule('MAX_GRAIN_KINDS')],
    "A spray's amount": [grammar('MOST_SCENT')],
    'The name of a scent': [constantsOf('src/scene/names.c')('LONGEST_NAME')],
    "A scene's text": [sceneMegabytes, words('MAX_LINE_BYTES'), words('MAX_WORDS')],
    'A share link': [
      constantsOf('web/page/address/link.ts')('MOST_LINK_CHARACTERS'),
      sceneMegabytes,
      header('FORMICARY_MAX_RUN_BYTES') / MB,
    ],
    'A picture to trace': [picture('MOST_BYTES') / MB, picture('MOST_MEGAPIXELS')],
    'A run': [header('FORMICARY_MAX_SECONDS')],
    'A sweep': [constantsOf('web/page/lab/runner.ts')('MOST_RUNS'), header('FORMICARY_MAX_RUNS')],
    'What a sweep varies': [sweep('MAX_VARIED'), sweep('MAX_VALUES')],
  });
  const sliders = constantsOf('src/sim/params.h')('MAX_SLIDERS');
  for (const most of [rule('MAX_RULES'), sliders, rule('MAX_KEPT'), rule('MAX_SCENTS')])
    assertRows('docs/reliability.md', { 'Rules, sliders': [most] });
});

test('the caps', () =>
  assertRows('docs/reliability.md', {
    'Live markers': [constantsOf('src/sim/trails.h')('MAX_MARKERS')],
    Undo: [constantsOf('src/core/editor/undo.c')('UNDO_BYTES') / MB],
    "The timeline's snapshots": [constantsOf('src/core/run/snapshots.h')('SNAPSHOT_BYTES') / MB],
    'The changes that a run': [constantsOf('src/core/run/journal.h')('JOURNAL_BYTES') / MB],
    'The worlds of figures': [constantsOf('web/element/fleet.ts')('MOST_WORLD_BYTES') / MB],
    'Piles in reports': [header('FORMICARY_MAX_PILES')],
  }));

test('the limits of a rule', () =>
  assertRows('docs/rules.md', {
    Formulas: [rule('MAX_RULE_LINES'), words('MAX_LINE_BYTES') / 2, rule('MAX_RULE_BYTES')],
    Comments: ['MAX_COMMENT_LINES', 'MAX_COMMENT_BYTES'].map(rule),
    Temporaries: [rule('MAX_TEMPORARIES')],
    'Different numbers': [rule('MAX_CONSTANTS')],
    'Levels of brackets': [rule('MAX_NESTING')],
    Operations: [rule('MAX_OPERATIONS')],
  }));
