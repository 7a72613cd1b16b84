// TypeScript gets the core's values from the build. A type cannot come that way, so the names that
// types list are held to the catalogue here.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readProjectFile } from './support/cli.mjs';
import { importSource } from './support/source.mjs';

const core = JSON.parse(readProjectFile('build/catalogue.json'));

function membersOf(path, type) {
  const [, union] = readProjectFile(path).match(new RegExp(`type ${type} =([^;]*);`));
  return [...union.matchAll(/'([^']*)'/g)].map(([, name]) => name);
}

test('the types list the members of the enums', () => {
  const types = {
    error: membersOf('web/shared/refusal.ts', 'ErrorCode'),
    pointer: membersOf('web/shared/protocol.ts', 'PointerEventName'),
    request: membersOf('web/shared/protocol.ts', 'ConsoleRequest'),
    scent: membersOf('web/shared/protocol.ts', 'ScentKind'),
    csv: membersOf('web/shared/protocol.ts', 'CsvPart'),
  };
  for (const [name, members] of Object.entries(core.enums))
    assert.deepEqual(new Set(types[name]), new Set(members), name);
});

test("the element's types list the parameters", async () => {
  const { propertyOf } = await importSource('web/element/properties.ts');
  const listed = ['NumberParameter', 'ParameterName'].flatMap((type) =>
    membersOf('web/element/types.ts', type),
  );
  assert.deepEqual(new Set(listed), new Set(core.parameters.map(({ name }) => propertyOf(name))));
});

test('the catalogue has each field and limit that globals.d.ts declares', () => {
  const globals = readProjectFile('web/globals.d.ts');
  for (const [struct, layout] of Object.entries(core.structs)) {
    const [, fields] = globals.match(new RegExp(`${struct}: Record<([^>]*)>`));
    for (const [, field] of fields.matchAll(/'(\w+)'/g)) assert.ok(field in layout, field);
  }
  const [, limits] = globals.match(/const LIMITS: \{([^}]*)\}/);
  for (const name of limits.match(/\w+(?=: number)/g)) assert.ok(name in core.limits, name);
});

test('each brush has an icon and a word', async () => {
  const { DEFAULT_STRINGS } = await importSource('web/shared/words.ts');
  for (const brush of core.brushes) {
    assert.match(readProjectFile('web/shared/icons.ts'), new RegExp(`^  ${brush}:`, 'm'));
    assert.ok(DEFAULT_STRINGS[brush], brush);
  }
});
