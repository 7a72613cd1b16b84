// Starts the Chromium that is installed, and opens pages in it.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on PATH`);
  return path;
}

export const chromiumPath = () =>
  process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');

// Each new window would load the address bar's two popups, which cost more than most test pages.
const UNWANTED_FEATURES = ['Translate', 'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

export function launch(options = {}) {
  return chromium.launch({
    executablePath: chromiumPath(),
    // Naming a feature replaces Playwright's own list, which would switch off storage partitioning.
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES}`],
    ...options,
  });
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Tries until `probe` gives something truthy, and returns that. */
export async function until(probe, seconds = 30) {
  let last;
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await pause(50)) {
    last = await Promise.resolve()
      .then(probe)
      .catch((error) => new Error(error.message));
    if (last && !(last instanceof Error)) return last;
  }
  throw new Error(`never came true: ${probe} (last: ${last})`);
}

/** A page's or a frame's first colony, with the element's methods. */
export function colonyIn(frame, index = 0) {
  const element = frame.locator('ant-colony').nth(index);
  const colony = {
    element,
    ready: () =>
      element.evaluate((node) => customElements.whenDefined('ant-colony').then(() => node.ready)),
  };
  for (const name of [
    'play',
    'pause',
    'reset',
    'step',
    'run',
    'save',
    'stats',
    'seek',
    'replay',
    'undo',
    'revert',
  ])
    colony[name] = (argument) =>
      element.evaluate((node, [method, value]) => node[method](value), [name, argument]);
  colony.get = (name) => element.evaluate((node, key) => node[key], name);
  /** Resolves once the engine has the new values. */
  colony.set = (properties) =>
    element.evaluate((node, values) => Object.assign(node, values).save(), properties);
  /** Client coordinates, as an array. */
  colony.toPage = async (x, y) =>
    Object.values(await element.evaluate((node, at) => node.toPage(...at), [x, y]));
  colony.call = (...args) => element.evaluate((node, all) => node.remote.call(...all), args);
  colony.pulse = () =>
    element.evaluate(
      (node) =>
        new Promise((resolve) =>
          node.addEventListener('stats', (event) => resolve(event.detail), { once: true }),
        ),
    );
  colony.notice = () => element.getByRole('alert').innerText();
  /** A digest of the picture's pixels. */
  colony.picture = () =>
    element.evaluate(async (node) => {
      const { data } = await node.remote.call('snapshot');
      return new Uint32Array(data.buffer).reduce(
        (sum, pixel) => (Math.imul(sum, 31) + pixel) | 0,
        0,
      );
    });
  return colony;
}
