// The share link's codec.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { builtinScene, readProjectFile, seeded } from './support/cli.mjs';
import { importSource } from './support/source.mjs';

const { fragmentOf, textOfFragment } = await importSource('web/page/address/link.ts');
const linkOf = (bytes, version = 1) => `#s=${version}.${deflateSync(bytes).toString('base64url')}`;

test('the version 1 link opens whole', async () => {
  assert.equal(
    await textOfFragment(readProjectFile('tests/fixtures/link-1.txt').trim()),
    readProjectFile('tests/fixtures/scene-1.colony'),
  );
});

test('other fragments are not links, and a newer link is refused by name', async () => {
  assert.equal(await textOfFragment('#section'), undefined);
  await assert.rejects(textOfFragment('#s=3.abc'), /format version 3/);
});

test('a link is refused if it is too long, or unpacks to too much', async () => {
  assert.equal((await textOfFragment(linkOf(Buffer.alloc(4 << 20, ' ')))).length, 4 << 20);
  await assert.rejects(textOfFragment(linkOf(Buffer.alloc((4 << 20) + 1, ' '))), /at most 4 MB/);
  await assert.rejects(textOfFragment(linkOf(Buffer.alloc(300 << 20))), /at most 4 MB/);
  await assert.rejects(textOfFragment(`#s=1.${'A'.repeat(1e6)}`), /too long/);
});

test('a link holds as long a run as the core takes, and none is made that would not open', async () => {
  const [, megabytes] = /FORMICARY_MAX_RUN_BYTES = (\d+) << 20/.exec(
    readProjectFile('src/formicary.h'),
  );
  const longest = ' '.repeat(megabytes << 20);
  const link = await fragmentOf(longest, 'run');
  assert.match(link, /^#s=2\./);
  assert.equal((await textOfFragment(link)).length, longest.length);
  await assert.rejects(textOfFragment(linkOf(`${longest} `, 2)), /a run may be at most 48 MB/);
  await assert.rejects(fragmentOf(`${longest} `, 'run'), /too many changes for a link/);
  await assert.rejects(fragmentOf(' '.repeat((4 << 20) + 1)), /too large for a link/);
  const random = seeded(2);
  const noise = Buffer.alloc(800_000).map(() => random() * 256);
  await assert.rejects(fragmentOf(noise.toString('base64'), 'run'), /too many changes for a link/);
});

test('a mutated link gives its own scene or a message, never another scene', async () => {
  const scene = builtinScene('meadow');
  const link = await fragmentOf(scene);
  const random = seeded(1);
  const place = () => 3 + Math.floor(random() * (link.length - 3));
  assert.equal(await textOfFragment(`${link}).`), scene);
  for (let trial = 0; trial < 2000; trial++) {
    const at = place();
    const char = String.fromCharCode(32 + random() * 120);
    const mutated =
      link.slice(0, at) +
      ['', char + link.slice(at + 1), char + link.slice(at), link.slice(place())][trial % 4];
    await textOfFragment(mutated).then(
      (opened) => assert.equal(opened, scene),
      (error) => assert.match(error.message, /^This link /),
    );
  }
});
