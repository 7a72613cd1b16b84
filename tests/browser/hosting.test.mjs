// Each way of hosting and embedding, and whether it gets threads.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { colonyIn, pause, until } from '../support/chromium.mjs';
import { readProjectFile, SITE, scratchFolder } from '../support/cli.mjs';
import {
  blog,
  COOP_COEP,
  CORS,
  DOCUMENT_ISOLATION,
  host,
  iframe,
  script,
} from '../support/hosts.mjs';
import { assertAccessible, isolated, plain, visit, visitReady } from './harness.mjs';

const BLOCKED = { serviceWorkers: 'block' };
const ELEMENT = '<ant-colony scene="classic"></ant-colony>';

const running = (frame) =>
  until(async () => (await colonyIn(frame).stats()).frames > 5 && colonyIn(frame).stats());

const ROWS = [
  [
    'a page with COOP and COEP',
    true,
    async () => (await host({ headers: COOP_COEP })).url,
    BLOCKED,
  ],
  ['a page with a service worker', true, async () => plain.url],
  ['a page where service workers are blocked', false, async () => plain.url, BLOCKED],
  [
    'an iframe with Document-Isolation-Policy',
    true,
    async () => (await blog(iframe(await host({ headers: DOCUMENT_ISOLATION })))).url,
    BLOCKED,
  ],
  ['an iframe with a service worker', true, async () => (await blog(iframe(plain))).url],
  [
    'an iframe with only COOP and COEP',
    false,
    async () => (await blog(iframe(await host({ headers: COOP_COEP })))).url,
    BLOCKED,
  ],
  ['the element from another origin', false, async () => (await blog(script(plain) + ELEMENT)).url],
  [
    'the element from another origin, on an isolated blog',
    true,
    async () => (await blog(script(plain) + ELEMENT, { headers: COOP_COEP })).url,
  ],
  [
    'a sandboxed iframe on a plain host',
    false,
    async () => (await blog(iframe(plain, '', 'sandbox="allow-scripts"'))).url,
  ],
  [
    'a sandboxed iframe on an isolating host',
    undefined,
    async () => (await blog(iframe(isolated, '', 'sandbox="allow-scripts"'))).url,
  ],
];

for (const [name, threaded, address, options] of ROWS)
  test(`${name} runs${{ true: ' on threads', false: ' on one thread' }[threaded] ?? ''}`, async (t) => {
    const loads = [];
    const prepare = (page) => page.on('framenavigated', (frame) => loads.push(frame.url()));
    const { page } = await visit(t, await address(), { ...options, prepare });
    const { threads } = await running(name.includes('iframe') ? page.frameLocator('iframe') : page);
    if (threaded !== undefined) assert.equal(threads > 1, threaded);
    assert.ok(
      loads.filter((url) => url === loads.at(-1)).length <=
        (name.endsWith('a service worker') ? 2 : 1),
      `${loads}`,
    );
  });

test('a service worker that does not isolate causes one reload, not a loop', async (t) => {
  const site = await host({ pages: { '/sw.js': '' } });
  const { page } = await visit(t, site.url);
  assert.equal((await running(page)).threads, 1);
  await pause(2000);
  assert.equal(site.requests.filter(({ pathname }) => pathname === '/').length, 2);
});

test('after a new deploy the next visit is to the new one, and neighbours are left alone', async (t) => {
  const site = await host({
    headers: { 'Cache-Control': 'max-age=600' },
    pages: { '/neighbour.html': 'hello' },
  });
  const { page } = await visit(t, site.url);
  await running(page);
  site.folder = scratchFolder();
  cpSync(SITE, site.folder, { recursive: true });
  writeFileSync(
    join(site.folder, 'index.html'),
    readFileSync(join(SITE, 'index.html'), 'utf8').replace('>Formicary</h1>', '>Newer</h1>'),
  );
  await page.goto(`${site.url}neighbour.html`);
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  await page.goto(site.url);
  assert.equal(await page.locator('h1').innerText(), 'Newer');
  assert.ok((await running(page)).threads > 1);
  const fixedNames = site.requests
    .map(({ pathname }) => pathname)
    .filter((path) => !/-\w{8}\.\w+$/.test(path));
  assert.deepEqual([...new Set(fixedNames)].filter((path) => !/icon/.test(path)).sort(), [
    '/',
    '/neighbour.html',
    '/sw.js',
  ]);
});

test('the element registers nothing, and runs under the documented content security policy', async (t) => {
  const origin = new URL(plain.url).origin;
  const [printed] = /^script-src .*/m.exec(readProjectFile('docs/hosting.md'));
  const policy = `default-src 'none'; ${printed.replaceAll('HOST', origin)}`;
  const prepare = (page) =>
    page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => reportError(event.violatedDirective)),
    );
  const scene = encodeURIComponent('title 1 < 2\nnest 100 100 16');
  const body = `${script(plain)}<ant-colony src="data:text/plain,${scene}"></ant-colony>${'<br>'.repeat(200)}`;
  const { url } = await blog(body, { headers: { 'Content-Security-Policy': policy } });
  const { page, colony } = await visit(t, url, { prepare });
  await running(page);
  assert.match(await colony.save(), /^title "1 < 2"$/m);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await until(() => page.locator('img.still').evaluate((still) => still.naturalWidth));
  assert.equal(page.workers().length, 1);
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
});

for (const [name, headers] of [
  ['with threads', DOCUMENT_ISOLATION],
  ['without', {}],
])
  test(`a default embed ${name} is at most 220 KB gzipped and 64 MB, all from its host`, async (t) => {
    const site = await host({ headers: { ...headers, ...CORS } });
    const origins = new Set();
    const post = await blog(iframe(site));
    const { page } = await visit(t, post.url, {
      ...BLOCKED,
      deviceScaleFactor: 3,
      prepare: (opened) =>
        opened.on('request', (request) => origins.add(new URL(request.url()).origin)),
    });
    await running(page.frameLocator('iframe'));
    const files = new Map(
      site.requests.map(({ pathname, body }) => [pathname, gzipSync(body ?? '').length]),
    );
    const bytes = [...files.values()].reduce((sum, size) => sum + size);
    assert.ok(bytes <= 220_000, `${bytes} bytes`);
    assert.ok((await colonyIn(page.frameLocator('iframe')).pulse()).memory <= 64 << 20);
    assert.deepEqual(origins, new Set([post, site].map(({ url }) => new URL(url).origin)));
  });

test('the iframe answers its parent, and no one else', async (t) => {
  const { page } = await visit(
    t,
    (
      await blog(
        `${iframe(isolated, '?scene=classic&paused')}<iframe title="Other" srcdoc=""></iframe>`,
      )
    ).url,
    {
      prepare: (opened) =>
        opened.addInitScript(() => {
          window.heard = [];
          addEventListener('message', ({ data }) => heard.push(data));
        }),
    },
  );
  await until(() => page.evaluate(() => heard.some(({ event }) => event === 'ready')));
  const ask = async (id, method, ...args) => {
    await page.evaluate((message) => frames[0].postMessage(message, '*'), { id, method, args });
    return until(() =>
      page.evaluate((wanted) => heard.find((message) => message.id === wanted), id),
    );
  };
  const sibling = page.frames().find((frame) => frame.url() === 'about:srcdoc');
  await sibling.evaluate(() =>
    parent.frames[0].postMessage({ id: 'sibling', method: 'run', args: ['set ants 1'] }, '*'),
  );
  await ask(1, 'step', 30);
  const { result } = await ask(2, 'stats');
  assert.deepEqual([result.tick, result.ants], [30, 2500]);
  assert.match((await ask(3, 'run', 'nonsense')).error, /unknown command/);
  assert.match((await ask(4, 'setAttribute', 'src', 'x')).error, /unknown method/);
  assert.deepEqual(await sibling.evaluate(() => window.heard ?? []), []);
});

test('the embed passes axe', async (t) => {
  await assertAccessible(
    (
      await visitReady(t, `${isolated.url}embed.html?controls=main+tools`, {
        viewport: { width: 320, height: 320 },
      })
    ).page,
  );
});
