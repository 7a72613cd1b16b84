// The CPU time of a frame in Chromium, presenting included, beside that of an earlier commit's dist/.
// It is the time of the page's process, all threads together, over the frames presented.
// The two builds take short turns, each paused during the other's, so that a busy moment of the
// machine falls on both. An argument picks the rows whose names match it. ROUNDS and BASELINE may be
// set.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { colonyIn, launch, pause } from '../support/chromium.mjs';
import { median, ROOT, SITE, scratchFolder, testScene } from '../support/cli.mjs';
import { blog, COOP_COEP, CORS, host, script } from '../support/hosts.mjs';
import { barePage } from './bare-page.mjs';

const BASELINE = process.env.BASELINE || '243d651';
const ROUNDS = Number(process.env.ROUNDS || 5);
const [TURNS, SETTLING_MS, TURN_MS] = [5, 250, 500];
const LAPTOP = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 };

/** Runs in the page: sends the engine one request for each frame, while it is this page's turn. */
async function drive(node, kind) {
  const { call } = node.remote;
  const isBrush = kind !== 'pan' && kind !== 'zoom';
  if (isBrush) await call('set', 'tool', kind).then(() => call('pointer', 'press', 0.8, 0.5));
  if (kind === 'pan') await call('look', 0, 0, 0.5, 0.5, 2);
  const [cos, sin] = [(n) => Math.cos(n / 40), (n) => Math.sin(n / 40)];
  const requests = {
    pan: (n) => ['look', 0.004 * cos(n), 0.004 * sin(n), 0.5, 0.5, 1],
    zoom: (n) => ['look', 0, 0, 0.5, 0.5, n % 120 < 60 ? 1.02 : 1 / 1.02],
    paint: (n) => ['pointer', 'move', 0.5 + 0.3 * cos(n), 0.5 + 0.3 * sin(n)],
  };
  (async () => {
    for (let n = 0; ; n++) {
      if (!globalThis.hasTurn)
        await new Promise((resolve) => node.addEventListener('play', resolve, { once: true }));
      await Promise.all([
        call(...requests[isBrush ? 'paint' : kind](n)),
        new Promise(requestAnimationFrame),
      ]);
    }
  })().catch(() => {});
}

// Each build may choose another first view, so where the camera is the subject, both show the whole
// world. A brush is used on the page as it opens.
const page = (kind, view = '&view=whole') => ({
  options: LAPTOP,
  address: (site) => `${site.url}?resolution=full${view}`,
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

const at720p = (attributes, scene) => ({
  options: { viewport: { width: 1400, height: 900 } },
  address: figure('width:1280px;height:720px', attributes, scene),
});

const FLOORS = {
  'A bare page that presents all of 2240 x 1616': 1,
  'A bare page that presents half': 0.5,
  'A bare page that presents almost none': 0.001,
};

const CASES = {
  'Default page at 2240 x 1616, still camera': page(),
  'The same, panning': page('pan'),
  'The same, following an ant': page('follow'),
  'The same, zooming': page('zoom'),
  'The same, painting a wall': page('wall', ''),
  'The same, painting mud': page('mud', ''),
  'The same, painting food': page('food', ''),
  'The same, erasing': page('erase', ''),
  'A 760 px figure at pixel ratio 2, one thread': {
    options: LAPTOP,
    address: figure('width:760px;height:475px', 'threads="1" view="whole"'),
  },
  '`raid` at 720p': at720p('scene="raid"'),
  '`slime` at 720p': at720p('scene="slime"'),
  '1,000,000 ants at 720p': at720p('', MILLION),
};

async function cpuMs(devtools) {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return processInfo
    .filter(({ type }) => type === 'renderer')
    .reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

/** What it costs depends on how many others are round it, so each turn follows another ant. */
async function followAnAnt(colony, turn) {
  await colony.element.evaluate(
    (node, id) => node.setAttribute('watch', id),
    1 + 113 * (turn % 26),
  );
  await pause(2 * SETTLING_MS);
}

/** Adds a turn's CPU time, and the frames that `countFrames` counts in it, to `sum`. */
async function watch(devtools, countFrames, sum) {
  await pause(SETTLING_MS);
  const read = async () => [await countFrames(), await cpuMs(devtools)];
  const [frames, ms] = await read();
  await pause(TURN_MS);
  const [framesAfter, msAfter] = await read();
  sum.frames += framesAfter - frames;
  sum.ms += msAfter - ms;
}

const giveTurn = (colony, hasTurn) =>
  colony.element.evaluate((node, plays) => {
    globalThis.hasTurn = plays;
    return plays ? node.play() : node.pause();
  }, hasTurn);

async function openPaused(browser, site, { options, address, kind }) {
  const context = await browser.newContext(options);
  const tab = await context.newPage();
  await tab.goto(await address(site));
  const colony = colonyIn(tab);
  await colony.ready();
  await colony.step(720);
  // The browser compiles the code that is run most a second time, better.
  await pause(700);
  await giveTurn(colony, false);
  if (kind && kind !== 'follow') await colony.element.evaluate(drive, kind);
  return { context, colony, ms: 0, frames: 0 };
}

/** For each of the sites. */
async function msPerFrame(browser, devtools, sites, settings, round) {
  const follows = settings.kind === 'follow';
  const pages = [];
  for (const site of sites) pages.push(await openPaused(browser, site, settings));
  for (let turn = 0; turn < TURNS; turn++)
    for (const each of pages) {
      const { colony } = each;
      await giveTurn(colony, true);
      if (follows) await followAnAnt(colony, round * TURNS + turn);
      await watch(devtools, async () => (await colony.pulse()).frames, each);
      assert.equal((await colony.pulse()).watching, follows);
      await giveTurn(colony, false);
    }
  for (const { context } of pages) await context.close();
  return pages.map(({ ms, frames }) => ms / frames);
}

async function floorMs(browser, devtools, share) {
  const context = await browser.newContext(LAPTOP);
  const tab = await context.newPage();
  await tab.goto((await blog(barePage(share), { headers: COOP_COEP })).url);
  const sum = { ms: 0, frames: 0 };
  for (let turn = 0; turn < TURNS; turn++)
    await watch(devtools, () => tab.evaluate(() => framesPresented[0]), sum);
  await context.close();
  return sum.ms / sum.frames;
}

async function inRounds(measure) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await measure(rounds.length));
  return rounds;
}

/** As in "4.1 ms (3.9 to 4.6)". */
function medianAndRange(values, digits, unit) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map(
    (value) => value.toFixed(digits),
  );
  return `${middle}${unit} (${least} to ${most})`;
}

const chosen = (rows) =>
  Object.entries(rows).filter(([name]) => new RegExp(process.argv[2] ?? '').test(name));

const folder = scratchFolder();
execSync(`git archive ${BASELINE} dist | tar -x -C "${folder}"`, { cwd: ROOT });
const headers = { ...COOP_COEP, ...CORS };
const sites = [
  await host({ headers, folder: join(folder, 'dist') }),
  await host({ headers, folder: SITE }),
];
const browser = await launch();
const devtools = await browser.newBrowserCDPSession();
console.log(`| CPU time per frame | ${BASELINE} | Now | Cheaper by |\n|---|---|---|---|`);
for (const [name, settings] of chosen(CASES)) {
  const rounds = await inRounds(async (round) => {
    const [before, now] = await msPerFrame(browser, devtools, sites, settings, round);
    return { before, now };
  });
  const times = (key) =>
    medianAndRange(
      rounds.map((round) => round[key]),
      1,
      ' ms',
    );
  const gain = medianAndRange(
    rounds.map(({ before, now }) => before / now),
    2,
    'x',
  );
  console.log(`| ${name} | ${times('before')} | ${times('now')} | ${gain} |`);
}
for (const [name, share] of chosen(FLOORS)) {
  const rounds = await inRounds(() => floorMs(browser, devtools, share));
  console.log(`| ${name} | | ${medianAndRange(rounds, 1, ' ms')} | |`);
}
await browser.close();
