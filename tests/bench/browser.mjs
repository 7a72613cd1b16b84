// The benchmarks that need a browser: the real page in Chromium, with a picture of 1280 x 720.

import { colonyIn, launch, pause } from '../support/chromium.mjs';
import { builtinScene, testScene } from '../support/cli.mjs';
import { blog, COOP_COEP, DOCUMENT_ISOLATION } from '../support/hosts.mjs';
import { firstFrame } from './first-frame.mjs';

const WATCH_MS = 3000;

/** Runs in the page. */
function drawSprites() {
  const sprite = new OffscreenCanvas(8, 8);
  sprite
    .getContext('2d')
    .putImageData(new ImageData(crypto.getRandomValues(new Uint8ClampedArray(256)), 8), 0, 0);
  const image = sprite.transferToImageBitmap();
  const context = new OffscreenCanvas(1280, 720).getContext('2d');
  const places = Uint16Array.from({ length: 200_000 }, () => 65536 * Math.random());
  const times = [0, 1].map(() => {
    const began = performance.now();
    for (let i = 0; i < places.length; i += 2)
      context.drawImage(image, places[i] % 1272, places[i + 1] % 712);
    context.getImageData(0, 0, 1, 1);
    return performance.now() - began;
  });
  return Math.min(...times);
}

/** Runs in the engine's worker: notes when each frame is presented. */
function watchFrames() {
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const put = prototype.putImageData;
  let isNoted = false;
  prototype.putImageData = function (...args) {
    put.apply(this, args);
    // A frame comes in many pieces, all in one task.
    if (isNoted) return;
    isNoted = true;
    self.presented?.push(performance.now());
    queueMicrotask(() => {
      isNoted = false;
    });
  };
}

/** Runs in the page: the longest that its thread is ever kept from answering a timer. */
function longestStall(ms) {
  return new Promise((resolve) => {
    const began = performance.now();
    let [last, longest] = [began, 0];
    const timer = setInterval(() => {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last - 8)];
      if (now - began < ms) return;
      clearInterval(timer);
      resolve(longest);
    }, 8);
  });
}

/** The share of a core that the browser's page processes use, workers included. */
async function load(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const seconds = async () =>
    (await devtools.send('SystemInfo.getProcessInfo')).processInfo
      .filter(({ type }) => type === 'renderer')
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  await pause(1000);
  const before = await seconds();
  await pause(WATCH_MS);
  return ((await seconds()) - before) / (WATCH_MS / 1000);
}

export async function openBench() {
  const browser = await launch();
  const site = await blog(
    '<script type="module" src="ant-colony.js"></script><ant-colony scene="pond" paused controls="none" resolution="full" style="width:1280px;height:720px"></ant-colony>',
    { headers: COOP_COEP },
  );
  const page = await browser.newPage({ viewport: { width: 1300, height: 820 } });
  await page.goto(site.url);
  const colony = colonyIn(page);
  await colony.ready();
  const names = await Promise.all(
    page.workers().map((worker) => Promise.race([worker.evaluate(() => self.name), pause(500)])),
  );
  const engine = page.workers()[names.indexOf('formicary')];
  await engine.evaluate(watchFrames);

  async function watch(name, scene, formedTicks, threads) {
    await colony.call('open', { source: { name, text: scene } });
    await colony.step(formedTicks);
    await colony.call('set', 'threads', `${threads}`);
    await colony.play();
    await pause(1000);
    await engine.evaluate(() => (self.presented = []));
    const first = await colony.stats();
    await pause(WATCH_MS);
    const [last, pulse] = [await colony.stats(), await colony.pulse()];
    const times = await engine.evaluate(() => self.presented);
    const stall = await page.evaluate(longestStall, 1000);
    await colony.pause();
    const gaps = times
      .slice(1)
      .map((time, i) => time - times[i])
      .sort((a, b) => a - b);
    const fps = (1000 * gaps.length) / (times.at(-1) - times[0]);
    return {
      [`${name}_fps`]: fps,
      [`${name}_tps`]: (fps * (last.tick - first.tick)) / (last.frames - first.frames),
      [`${name}_p95_ms`]: gaps[Math.floor(0.95 * gaps.length)],
      [`${name}_stages_ms`]:
        pulse.simulate_ms + pulse.compose_ms + pulse.render_ms + pulse.present_ms,
      [`${name}_present_ms`]: pulse.present_ms,
      [`${name}_stall_ms`]: stall,
    };
  }

  const crowd = (ants) => `${testScene('crowd')}set ants ${ants}`;
  return {
    round: async () => ({
      canvas_ms: await page.evaluate(drawSprites),
      ...(await watch('classic', builtinScene('classic'), 1200, 1)),
      ...(await watch('aquarium', builtinScene('aquarium'), 300, 64)),
      ...(await watch('raid', builtinScene('raid'), 1800, 64)),
      ...(await watch('slime', builtinScene('slime'), 600, 64)),
      ...(await watch('half_million', crowd(500_000), 1200, 64)),
      ...(await watch('million', crowd(1_000_000), 1200, 64)),
      paused_load: await load(browser),
      paint_ms: await firstFrame(DOCUMENT_ISOLATION),
      paint_reloading_ms: await firstFrame({}),
    }),
    version: browser.version(),
    close: () => browser.close(),
  };
}
