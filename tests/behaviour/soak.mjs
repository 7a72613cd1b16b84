// `make soak`: a simulated day of the meadow natively, and twenty real minutes of it in Chromium.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { colonyIn, launch, pause } from '../support/chromium.mjs';
import { NATIVE } from '../support/cli.mjs';
import { COOP_COEP, host } from '../support/hosts.mjs';

/** `samples` are of deliveries so far and of bytes in use. Memory may grow for the first `warmUp`. */
function judge(what, samples, warmUp, slack) {
  const gains = samples.slice(1).map(({ delivered }, i) => delivered - samples[i].delivered);
  const bytes = samples.slice(warmUp).map((sample) => sample.bytes);
  const [first, most] = [bytes[0], Math.max(...bytes)].map((size) => (size / 2 ** 20).toFixed(1));
  console.log(
    `${what}: ${Math.min(...gains)} to ${Math.max(...gains)} delivered in each; memory ${first} MB, at most ${most} MB`,
  );
  assert.ok(Math.min(...gains) > 0, 'food stopped arriving');
  assert.ok(Math.max(...bytes) <= bytes[0] + slack, 'memory grew');
}

async function natively() {
  const child = spawn(NATIVE[0], [
    'run',
    'meadow',
    '--seconds',
    '90000',
    '--every',
    '3600',
    '--json',
    '--threads',
    '1',
  ]);
  const samples = [];
  for await (const line of createInterface(child.stdout)) {
    samples.push({
      ...JSON.parse(line),
      bytes:
        1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]),
    });
    if (samples.length === 24) break;
  }
  child.kill();
  assert.equal(samples.length, 24);
  judge('24 simulated hours', samples, 2, 1 << 20);
}

async function inChromium() {
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto((await host({ headers: COOP_COEP })).url);
  await page.getByRole('tab', { name: 'Charts' }).click();
  const devtools = await page.context().newCDPSession(page);
  const samples = [];
  for (let minute = 0; minute <= 20; minute++) {
    const { delivered, memory } = await colonyIn(page).pulse();
    await devtools.send('HeapProfiler.collectGarbage');
    samples.push({
      delivered,
      bytes: memory + (await devtools.send('Runtime.getHeapUsage')).usedSize,
    });
    if (minute < 20) await pause(60_000);
  }
  await browser.close();
  // The timeline's snapshots take some minutes to reach their cap.
  judge('20 minutes in Chromium', samples, 10, 2 << 20);
}

await Promise.all([natively(), inChromium()]);
