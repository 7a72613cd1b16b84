// One Chromium for a file of tests, and a fresh profile for each page. A page's uncaught errors
// fail its test.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after } from 'node:test';
import { colonyIn, launch, pause, until } from '../support/chromium.mjs';
import { blog, COOP_COEP, CORS, DOCUMENT_ISOLATION, host, script } from '../support/hosts.mjs';

export const browser = await launch();
after(() => browser.close());

/** As `make serve` serves it, and as a static host without headers does. */
export const isolated = await host({
  headers: {
    ...COOP_COEP,
    ...DOCUMENT_ISOLATION,
    ...CORS,
    'Cross-Origin-Resource-Policy': 'cross-origin',
  },
});
export const plain = await host({ headers: CORS, path: '/some/folder/' });

/** `prepare` gets the page before it loads. */
export async function visit(t, url, { prepare, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1120, height: 640 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.setDefaultTimeout(20_000);
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await prepare?.(page);
  await page.goto(url);
  return { page, colony: colonyIn(page) };
}

export async function visitReady(...args) {
  const visited = await visit(...args);
  await visited.colony.ready();
  return visited;
}

/** The address of a blog post, on another site, that has the element's script. */
export const post = async (body, options) =>
  (await blog(script(isolated) + body, { headers: COOP_COEP, ...options })).url;

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
/** Lets a test run the page's timers ahead, with `page.clock.runFor`. */
export const OWN_CLOCK = { prepare: (page) => page.clock.install() };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const openTab = (page, name) => page.getByRole('tab', { name }).click();

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function copied(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(page, button);
  return until(() => page.evaluate(() => navigator.clipboard.readText()));
}

export async function chooseFile(page, button, name, buffer, mimeType = 'text/plain') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles({ name, mimeType, buffer });
}

/** Resolves to the scene's text once that matches. */
export const saved = (colony, pattern) =>
  until(async () => {
    const text = await colony.save();
    if (!pattern.test(text)) throw new Error(`${pattern} is not in ${text.slice(-400)}`);
    return text;
  }, 15);

export function assertNear(actual, expected, tolerance) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ± ${tolerance}`,
  );
}

export async function drag(page, [x1, y1], [x2, y2]) {
  await page.mouse.move(x1, y1);
  await page.mouse.down();
  await page.mouse.move(x2, y2, { steps: 6 });
  await page.mouse.up();
}

export async function touchAlong(page, ...points) {
  const devtools = await page.context().newCDPSession(page);
  for (const [i, point] of [...points, undefined].entries()) {
    await devtools.send('Input.dispatchTouchEvent', {
      type: point ? (i ? 'touchMove' : 'touchStart') : 'touchEnd',
      touchPoints: point ? [{ x: point[0], y: point[1] }] : [],
    });
    await pause(120);
  }
}

export async function assertAccessible(page) {
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
  );
  const { violations } = await page.evaluate(() => axe.run({ iframes: false }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}

export async function pickScene(page, title) {
  await page.getByRole('button', { name: /^Scene:/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: title, exact: true }).first().click();
}

/** Every record in the page's store of documents, deleted or not. */
export function storedDocuments(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    if (!(await indexedDB.databases()).length) return [];
    const database = await result(indexedDB.open('formicary'));
    const all = await result(database.transaction('documents').objectStore('documents').getAll());
    database.close();
    return all;
  });
}

/** The text of each scene that the page has stored, and that is not deleted. */
export async function storedScenes(page) {
  return (await storedDocuments(page)).filter(({ deleted }) => !deleted).map(({ scene }) => scene);
}

export async function throttle(page, rate) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
}
