// The page, the iframe and the element in a browser driven over WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { after, test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { lastReport, readProjectFile } from '../support/cli.mjs';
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
}
