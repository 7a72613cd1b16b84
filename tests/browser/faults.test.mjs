// When something breaks, the colony recovers or says what happened.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colonyIn, launch, until } from '../support/chromium.mjs';
import { blog, COOP_COEP, host, script } from '../support/hosts.mjs';
import { isolated, OWN_CLOCK, saved, visit, visitReady } from './harness.mjs';

const broken = async (pattern, change) =>
  `${(await host({ headers: COOP_COEP, tamper: (path, reply) => pattern.test(path) && Object.assign(reply, change(reply)) })).url}embed.html`;
const before = (code) => ({ prepare: (page) => page.addInitScript(code) });
const prefixed = (code) => (reply) => ({ body: `${code};${reply.body}` });
const assertRuns = (colony) => until(async () => (await colony.stats()).frames > 5);

const FATAL = [
  [
    'no wasm SIMD',
    /lacks WebAssembly SIMD/,
    async () => `${isolated.url}embed.html`,
    before('WebAssembly.validate = () => false'),
  ],
  [
    'a missing .wasm',
    /\.wasm could not be fetched \(HTTP 404\)/,
    () => broken(/\.wasm$/, () => ({ status: 404, body: '' })),
  ],
  [
    'a truncated .wasm',
    /\.wasm file is damaged/,
    () => broken(/\.wasm$/, ({ body }) => ({ body: body.subarray(0, 9999) })),
  ],
  [
    'memory refused',
    /refused the memory/,
    () =>
      broken(
        /engine-/,
        prefixed('WebAssembly.Memory = function () { throw new RangeError("no") }'),
      ),
  ],
];

for (const [fault, message, address, options] of FATAL)
  test(`${fault} gets a readable message`, async (t) => {
    const { colony } = await visit(t, await address(), options);
    await assert.rejects(colony.ready(), message);
    assert.match(await colony.notice(), message);
  });

const SURVIVABLE = [
  [
    'a .wasm with the wrong MIME type',
    true,
    () =>
      broken(/\.wasm$/, ({ headers }) => ({
        headers: { ...headers, 'Content-Type': 'text/plain' },
      })),
  ],
  [
    'threads that never start',
    false,
    () =>
      broken(/engine-/, (reply) => ({
        body: `if (self.name !== 'em-pthread') {${reply.body}}`,
      })),
  ],
  [
    'isolation without SharedArrayBuffer',
    false,
    async () => `${isolated.url}embed.html`,
    before('delete window.SharedArrayBuffer'),
  ],
  [
    'workers that cannot be made',
    false,
    async () => `${isolated.url}embed.html`,
    before('Worker = function () { throw new Error("no") }'),
  ],
];

for (const [fault, threaded, address, options] of SURVIVABLE)
  test(`it runs despite ${fault}`, async (t) => {
    const { colony } = await visitReady(t, await address(), options);
    await assertRuns(colony);
    assert.equal((await colony.stats()).threads > 1, threaded);
  });

for (const [how, code] of [
  ['throws', 'setTimeout(() => { throw new Error("boom") })'],
  ['goes silent', 'setTimeout(() => self.close())'],
])
  test(`when its worker ${how}, the reader's scene comes back`, async (t) => {
    const { page, colony } = await visitReady(t, `${isolated.url}embed.html?threads=1`, OWN_CLOCK);
    await colony.run('title Mine');
    await saved(colony, /title Mine/);
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent('close'), worker.evaluate(code)]);
    if (how === 'goes silent') await page.clock.runFor(16_000);
    await until(async () => /was restarted/.test(await colony.notice()));
    await assertRuns(colony);
    assert.match(await colony.save(), /title Mine/);
  });

const isEngineOnPage = (page) => page.evaluate(() => 'formicaryEngine' in globalThis);

test("what silences two workers is not tried on the page's own thread", async (t) => {
  const deafAfterOpen = `if (!self.document) addEventListener('message', (event) => {
    self.isDeaf ||= event.data.name === 'open';
    if (self.isDeaf) event.stopImmediatePropagation();
  })`;
  const { page, colony } = await visit(
    t,
    `${await broken(/engine-/, prefixed(deafAfterOpen))}?threads=1`,
    OWN_CLOCK,
  );
  await until(async () => {
    await page.clock.runFor(4000);
    return page.getByRole('button', { name: 'Try again' }).isVisible();
  });
  assert.match(await colony.notice(), /keeps stopping/);
  assert.equal(await isEngineOnPage(page), false);
});

test('a hundred heavy changes in one tick leave the worker answering', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}embed.html?scene=classic&paused`);
  const [worker] = page.workers();
  const round = ['set ants 2000000', 'settle', 'set ants 0', 'settle'];
  await colony.run(`at 0.1 ${round.join('\nat 0.1 ')}\n`.repeat(100));
  await colony.step(12);
  const { tick, ants } = await colony.stats();
  assert.deepEqual([tick, ants], [12, 0]);
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.ok(page.workers().includes(worker));
  assert.equal(await isEngineOnPage(page), false);
});

test('memory refused later leaves the world as it was', async (t) => {
  const { colony } = await visitReady(
    t,
    `${await broken(/engine-/, prefixed('WebAssembly.Memory.prototype.grow = () => { throw new RangeError("no") }'))}?paused&scene=classic`,
    { viewport: { width: 400, height: 320 } },
  );
  await colony.step(30);
  const { hash } = await colony.stats();
  await assert.rejects(colony.run('set ants 2000000'), /not enough memory/);
  assert.equal((await colony.stats()).hash, hash);

  // A timed command that is refused stops the run at its time, and it can still be saved and drawn.
  await colony.run('at 1 set ants 2000000');
  await assert.rejects(colony.step(60), /at 1 s: .*not enough memory/);
  assert.match(await colony.save(), /^at 1 set ants/m);
  const { frames } = await colony.stats();
  await colony.set({ theme: 'light' });
  await until(async () => (await colony.stats()).frames > frames);
  assert.equal((await colony.stats()).tick, 60);
});

test('a failed src is reported, in the page and as an event', async (t) => {
  const { page, colony } = await visitReady(
    t,
    (
      await blog(
        `${script(isolated)}<ant-colony src="gone.colony" onerror="window.told = event.detail.message"></ant-colony>`,
      )
    ).url,
  );
  assert.match(await colony.notice(), /gone\.colony could not be fetched \(HTTP 404\)/);
  assert.match(await page.evaluate(() => window.told), /gone\.colony/);
});

test('it carries on after the back/forward cache', async (t) => {
  const browser = await launch({ ignoreDefaultArgs: ['--disable-back-forward-cache'] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const site = await blog(`${script(isolated)}<ant-colony></ant-colony>`, {
    pages: { '/next.html': '<script>setTimeout(() => history.back(), 500)</script>' },
  });
  await page.goto(site.url);
  await colonyIn(page).run('title Mine');
  await page.evaluate(() => {
    const colony = document.querySelector('ant-colony');
    addEventListener('pageshow', async ({ persisted }) => {
      const { tick } = await colony.stats();
      colony.addEventListener(
        'stats',
        async ({ detail }) =>
          persisted &&
          detail.tick > tick + 5 &&
          /Mine/.test(await colony.save()) &&
          fetch('/carried-on'),
      );
    });
    setTimeout(() => location.assign('next.html'));
  });
  await until(() => site.requests.some(({ pathname }) => pathname === '/carried-on'));
});
