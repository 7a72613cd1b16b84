// What a sweep gains from a second core, costs in the page, and needs in memory.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { launch } from '../support/chromium.mjs';
import { formicary, median, NATIVE, range, WASM } from '../support/cli.mjs';
import { host } from '../support/hosts.mjs';

const ROUNDS = Number(process.env.ROUNDS || 5);
/** The page's own trial for `classic`. */
const HOMEWORK =
  'sweep classic --seeds 1-10 --vary ants=500,1000,2000 --vary half_life=2,6,18 --until food_left=0 --seconds 600';

async function secondsOf(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

const command = (program, ...more) =>
  secondsOf(() => formicary([...HOMEWORK.split(' '), ...more], { program }));

async function inThePage(browser, site) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site.url}?scene=classic&paused`);
  await page.getByRole('tab', { name: 'Charts' }).click();
  await page.getByRole('button', { name: 'Many runs' }).click();
  await page.getByText('How long does it take').waitFor();
  const seconds = await secondsOf(async () => {
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await page.getByText('90 of 90 runs').waitFor({ timeout: 0 });
  });
  await page.close();
  return seconds;
}

/** The most memory, in MB, that the process has held by the time of each of these rows. Linux only. */
async function peaksAt(rows) {
  const child = spawn(NATIVE[0], [
    'sweep',
    'bridge-equal',
    '--seeds',
    '1-1000000',
    '--seconds',
    '0.2',
  ]);
  let count = 0;
  child.stdout.on('data', (data) => (count += `${data}`.split('\n').length - 1));
  const peaks = [];
  for (const row of rows) {
    while (count < row) await once(child.stdout, 'data');
    peaks.push(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 1024);
  }
  child.kill();
  return peaks;
}

const [browser, site] = [await launch(), await host()];
const rounds = [];
for (const _ of range(ROUNDS))
  rounds.push({
    one: await command(NATIVE, '--threads', 1),
    two: await command(NATIVE, '--threads', 2),
    node: await command(WASM),
    page: await inThePage(browser, site),
  });
await browser.close();

const figure = (pick) => median(rounds.map(pick)).toFixed(2);
console.log(`| A sweep of 90 runs of \`classic\` | Median |\n|---|---|
| Native, two cores | ${figure(({ two }) => two)} s |
| Two cores against one | ${figure(({ one, two }) => one / two)} x |
| The page's time against the Node command's | ${figure(({ page, node }) => page / node)} x |`);
if (process.platform === 'linux') {
  const peaks = (await peaksAt([200, 10_000])).map((peak) => peak.toFixed(1));
  console.log(`| Peak memory after 200 short runs, and after 10,000 | ${peaks.join(' and ')} MB |`);
}
