// The CPU time of a frame in Chromium, presenting included, beside that of an earlier commit's dist/.
// It is the time of the page's process, all threads together, over the frames presented.

import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { colonyIn, launch, pause } from '../support/chromium.mjs';
import { median, ROOT, SITE, scratchFolder, testScene } from '../support/cli.mjs';
import { blog, COOP_COEP, CORS, host, script } from '../support/hosts.mjs';

const BASELINE = process.env.BASELINE || 'ff00d45';
const ROUNDS = Number(process.env.ROUNDS || 5);
const WATCH_MS = 2000;
const LAPTOP = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 };

/** Runs in the page: sends the engine one request for each frame, for as long as it is watched. */
async function drive(node, kind) {
  const { call } = node.remote;
  if (kind === 'paint')
    await call('set', 'tool', 'wall').then(() => call('pointer', 'press', 0.8, 0.5));
  if (kind === 'pan') await call('look', 0, 0, 0.5, 0.5, 2);
  const [cos, sin] = [(n) => Math.cos(n / 40), (n) => Math.sin(n / 40)];
  const requests = {
    pan: (n) => ['look', 0.004 * cos(n), 0.004 * sin(n), 0.5, 0.5, 1],
    zoom: (n) => ['look', 0, 0, 0.5, 0.5, n % 120 < 60 ? 1.02 : 1 / 1.02],
    paint: (n) => ['pointer', 'move', 0.5 + 0.3 * cos(n), 0.5 + 0.3 * sin(n)],
  };
  (async () => {
    for (let n = 0; ; n++)
      await Promise.all([call(...requests[kind](n)), new Promise(requestAnimationFrame)]);
  })().catch(() => {});
}

const page = (kind) => ({
  options: LAPTOP,
  address: (site) => `${site.url}?resolution=full`,
  kind,
});
const figure =
  (style, attributes, scene = '') =>
  async (site) =>
    (
      await blog(
        `${script(site)}<ant-colony controls="none" resolution="full" ${attributes} style="${style}">${scene}</ant-colony>`,
        { headers: COOP_COEP },
      )
    ).url;
const MILLION = `<script type="text/colony">${testScene('crowd')}set ants 1000000</script>`;

const CASES = {
  'Default page at 2240 x 1616, still camera': page(),
  'The same, panning': page('pan'),
  'The same, following an ant': page('follow'),
  'The same, zooming': page('zoom'),
  'The same, painting a wall': page('paint'),
  'A 760 px figure at pixel ratio 2, one thread': {
    options: LAPTOP,
    address: figure('width:760px;height:475px', 'threads="1"'),
  },
  '1,000,000 ants at 720p': {
    options: { viewport: { width: 1400, height: 900 } },
    address: figure('width:1280px;height:720px', '', MILLION),
  },
};

async function cpuMs(devtools) {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return processInfo
    .filter(({ type }) => type === 'renderer')
    .reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

async function followAnAnt(tab, colony) {
  for (let tries = 0; !(await colony.pulse()).watching; tries++)
    await tab.mouse.click(600 + 7 * tries, 440);
}

async function msPerFrame(browser, site, { options, address, kind }) {
  const context = await browser.newContext(options);
  const tab = await context.newPage();
  await tab.goto(await address(site));
  const colony = colonyIn(tab);
  await colony.ready();
  await colony.step(720);
  if (kind === 'follow') await followAnAnt(tab, colony);
  else if (kind) await colony.element.evaluate(drive, kind);
  await pause(700);
  const devtools = await browser.newBrowserCDPSession();
  const read = async () => [(await colony.pulse()).frames, await cpuMs(devtools)];
  const [frames, ms] = await read();
  await pause(WATCH_MS);
  const [framesAfter, msAfter] = await read();
  await context.close();
  return (msAfter - ms) / (framesAfter - frames);
}

const folder = scratchFolder();
execSync(`git archive ${BASELINE} dist | tar -x -C "${folder}"`, { cwd: ROOT });
const headers = { ...COOP_COEP, ...CORS };
const sites = [
  await host({ headers, folder: join(folder, 'dist') }),
  await host({ headers, folder: SITE }),
];
const browser = await launch();
console.log(`| CPU time per frame | ${BASELINE} | Now | Cheaper by |\n|---|---|---|---|`);
for (const [name, settings] of Object.entries(CASES)) {
  if (!name.includes(process.argv[2] ?? '')) continue;
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push([
      await msPerFrame(browser, sites[0], settings),
      await msPerFrame(browser, sites[1], settings),
    ]);
  const [before, now] = [0, 1].map((i) => median(rounds.map((round) => round[i])).toFixed(1));
  console.log(
    `| ${name} | ${before} ms | ${now} ms | ${median(rounds.map(([a, b]) => a / b)).toFixed(2)}x |`,
  );
}
await browser.close();
