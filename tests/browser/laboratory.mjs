// Steps that the tests of the laboratory share.

import { until } from '../support/chromium.mjs';
import { CLIPBOARD, downloaded, openTab, plain, press, visitReady } from './harness.mjs';

export async function openManyRuns(page) {
  await openTab(page, 'Charts');
  await press(page, 'Many runs');
  await until(() => page.getByLabel('Seeds', { exact: true }).inputValue());
}

export async function laboratory(t, query, options) {
  const visited = await visitReady(t, `${plain.url}?${query}`, {
    serviceWorkers: 'block',
    ...CLIPBOARD,
    ...options,
  });
  await openManyRuns(visited.page);
  return visited;
}

export async function runAll(page, runs) {
  await press(page, 'Run');
  await page.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'hidden', timeout: 180_000 });
  await page.getByText(`${runs} of ${runs} runs`).waitFor();
}

export const csvOf = async (page) =>
  `${(await downloaded(page, () => press(page, 'Download the runs'))).bytes}`;

/** The cells of the table under the plot, without its head. */
export const tableOf = (page) =>
  page
    .locator('.lab .means')
    .evaluate(({ rows }) =>
      [...rows].slice(1).map(({ cells }) => [...cells].map((cell) => cell.textContent)),
    );

/** Touches the screen where the point with these settings is. */
export async function tapPoint(page, settings) {
  const point = page.locator('.lab .point', { hasText: `${settings}:` });
  await point.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await point.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.getByText(`Watching ${settings}:`).waitFor();
}
