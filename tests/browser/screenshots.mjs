// `make screenshots`: the pictures in the docs, from the real page.

import { join } from 'node:path';
import { colonyIn, launch, pause } from '../support/chromium.mjs';
import { ROOT } from '../support/cli.mjs';
import { COOP_COEP, host } from '../support/hosts.mjs';

const browser = await launch();
const site = await host({ headers: COOP_COEP });

async function shoot(name, query, ticks, options) {
  const page = await browser.newPage(options);
  await page.goto(`${site.url}?paused&resolution=full&${query}`);
  const colony = colonyIn(page);
  await colony.ready();
  await colony.step(ticks);
  await colony.play();
  await pause(1800);
  await page.screenshot({ path: join(ROOT, `docs/images/${name}.jpg`), quality: 88 });
  await page.close();
}

const DESKTOP = { viewport: { width: 1440, height: 760 } };
await shoot('farm', 'scene=farm', 18000, DESKTOP);
await shoot('slime', 'scene=slime-rivals', 900, DESKTOP);
await shoot('raid', 'scene=raid', 2100, DESKTOP);
await shoot('close-up', 'view=560+315+160+110', 1800, DESKTOP);
await shoot('phone', 'scene=pond', 1100, {
  viewport: { width: 360, height: 720 },
  deviceScaleFactor: 2,
  hasTouch: true,
});
await browser.close();
