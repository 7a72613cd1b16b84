// The page with its panels, the iframe and the element, in a browser driven over WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { after, test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { formicary, lastReport, readProjectFile } from '../support/cli.mjs';
import { blog, COOP_COEP, CORS, host, iframe, script } from '../support/hosts.mjs';

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function connect(program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  const ask = async (path, body, method = body ? 'POST' : 'GET') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        body: JSON.stringify(body),
        headers: { 'Content-Type': 'application/json' },
      })
    ).json();
    if (value?.error) throw new Error(value.message);
    return value;
  };
  await until(() => ask('/status'));
  const { sessionId } = await ask('/session', { capabilities: { alwaysMatch: capabilities } });
  after(() => ask(`/session/${sessionId}`, undefined, 'DELETE').finally(() => driver.kill()));
  return (path, body) => ask(`/session/${sessionId}/${path}`, body);
}

export async function testIn(name, program, capabilities, { hasThreads }) {
  const ask = await connect(program, capabilities);
  const call = (method, ...args) =>
    ask('execute/sync', {
      script: 'return document.querySelector("ant-colony")[arguments[0]](...arguments[1])',
      args: [method, args],
    });
  const plain = await host({ headers: CORS, path: '/ants/' });
  const link = readProjectFile('tests/fixtures/link-1.txt').trim();
  const { hash } = await lastReport(readProjectFile('tests/fixtures/scene-1.colony'), [
    '--seconds',
    5,
  ]);
  const element = `${script(plain)}<ant-colony src="scene.colony"></ant-colony>`;
  const pages = { '/scene.colony': readProjectFile('tests/fixtures/scene-1.colony') };
  const places = [
    ['the page with headers', (await host({ headers: COOP_COEP })).url + link, hasThreads],
    ['the page with a service worker', plain.url + link, hasThreads],
    ['the iframe', (await blog(iframe(plain, link))).url, false],
    ['the element', (await blog(element, { pages })).url, false],
    [
      'the element on an isolated page',
      (await blog(element, { pages, headers: COOP_COEP })).url,
      hasThreads,
    ],
  ];
  for (const [place, url, threaded] of places)
    test(`${name}: ${place} runs, and reaches the native hash`, async () => {
      plain.requests.length = 0;
      await ask('url', { url });
      // WebKit's driver never answers a script that the service worker's reload cuts short.
      if (place !== 'the page with headers')
        await until(() => plain.requests.some(({ pathname }) => pathname.endsWith('.wasm')));
      await until(async () => {
        await ask('frame', { id: null });
        if (place === 'the iframe') await ask('frame', { id: 0 });
        return (await call('stats')).frames > 5;
      });
      for (const step of [['pause'], ['reset'], ['step', 300]]) await call(...step);
      const stats = await call('stats');
      assert.deepEqual([stats.hash, stats.threads > 1, stats.simd], [hash, threaded, true]);
    });
  testPanels(name, ask, call, places[0][1].replace(link, '?scene=classic&paused'));
}

function testPanels(name, ask, call, url) {
  const find = (path) =>
    until(async () => Object.values(await ask('element', { using: 'xpath', value: path }))[0], 60);
  const press = (label) =>
    until(
      async () =>
        !(await ask(
          `element/${await find(`//button[.="${label}" or @aria-label="${label}"]`)}/click`,
          {},
        )),
    );
  const typedIn = async (label) =>
    ask(`element/${await find(`//*[@aria-label="${label}"]`)}/property/value`);
  const saved = (pattern) => until(async () => pattern.test(await call('save')) && call('save'));
  const open = async (address) => {
    await ask('url', { url: address });
    await until(() => call('stats'));
  };

  test(`${name}: an edit and a rule are stored, and shared by link`, async () => {
    await ask('window/rect', { width: 1200, height: 900 });
    await open(url);
    await press('Edit');
    await find('//button[@aria-label="Select" or .="Select"][@aria-pressed="true"]');
    await press('Add wall');
    await find('//button[@aria-label="Add wall"][@aria-pressed="true"]');
    const move = (x, y) => ({ type: 'pointerMove', x, y, duration: 50 });
    const actions = [
      move(200, 300),
      { type: 'pointerDown', button: 0 },
      move(240, 340),
      move(280, 380),
      { type: 'pointerUp', button: 0 },
    ];
    await ask('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    await saved(/^wall rect \d+ \d+ \d{2,} \d{2,}$/m);
    await press('Rules');
    await ask(`element/${await find('//*[@aria-label="Rule"]')}/value`, { text: 'pace = 0.5' });
    const scene = await saved(/pace = 0\.5/);
    await until(async () => (await ask('url')).includes('doc='));
    await press('Share');
    const link = await until(() => typedIn('Link'));
    await press('Copy link');
    await find('//*[@role="status" and (.="Copied." or starts-with(., "Selected"))]');
    for (const address of [await ask('url'), link]) {
      await open(address);
      assert.equal(await saved(/pace = 0\.5/), scene);
    }
  });

  test(`${name}: the laboratory's mean is the command line's`, async () => {
    await open(`${url}&lab=1&seeds=1-2&seconds=20`);
    await find('//p[starts-with(., "This link holds an experiment")]');
    await press('Run');
    const rows = formicary('sweep classic --seeds 1-2 --seconds 20 --json'.split(' '))
      .stdout.trim()
      .split('\n');
    const mean = (JSON.parse(rows[0]).delivered + JSON.parse(rows[1]).delivered) / 2;
    await find(`//td[starts-with(., "${Math.round(mean).toLocaleString('en')} ±")]`);
  });
}
