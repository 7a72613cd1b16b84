// The share link's codec.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { builtinScene, readProjectFile, seeded } from './support/cli.mjs';
import { importSource } from './support/source.mjs';

const { fragmentOf, sceneOfFragment } = await importSource('web/page/address/link.ts');
const linkOf = (bytes) => `#s=1.${deflateSync(bytes).toString('base64url')}`;

test('the version 1 link opens whole', async () => {
  assert.equal(
    await sceneOfFragment(readProjectFile('tests/fixtures/link-1.txt').trim()),
    readProjectFile('tests/fixtures/scene-1.colony'),
  );
});

test('other fragments are not links, and a newer link is refused by name', async () => {
  assert.equal(await sceneOfFragment('#section'), undefined);
  await assert.rejects(sceneOfFragment('#s=2.abc'), /format version 2/);
});

test('a link is refused if it is too long, or unpacks to too much', async () => {
  assert.equal((await sceneOfFragment(linkOf(Buffer.alloc(4 << 20, ' ')))).length, 4 << 20);
  await assert.rejects(sceneOfFragment(linkOf(Buffer.alloc((4 << 20) + 1, ' '))), /at most 4 MB/);
  await assert.rejects(sceneOfFragment(linkOf(Buffer.alloc(300 << 20))), /at most 4 MB/);
  await assert.rejects(sceneOfFragment(`#s=1.${'A'.repeat(1e6)}`), /too long/);
});

test('a mutated link gives its own scene or a message, never another scene', async () => {
  const scene = builtinScene('meadow');
  const link = await fragmentOf(scene);
  const random = seeded(1);
  const place = () => 3 + Math.floor(random() * (link.length - 3));
  assert.equal(await sceneOfFragment(`${link}).`), scene);
  for (let trial = 0; trial < 2000; trial++) {
    const at = place();
    const char = String.fromCharCode(32 + random() * 120);
    const mutated =
      link.slice(0, at) +
      ['', char + link.slice(at + 1), char + link.slice(at), link.slice(place())][trial % 4];
    await sceneOfFragment(mutated).then(
      (opened) => assert.equal(opened, scene),
      (error) => assert.match(error.message, /^This link /),
    );
  }
});
