// However late its messages are and however busy its page is, the element shows the right scene.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range, seeded } from '../support/cli.mjs';
import { blog, COOP_COEP, script } from '../support/hosts.mjs';
import { isolated, visit } from './harness.mjs';

/** Runs in the page. Messages keep their order, as a browser's do, but each may wait. */
function disturb(random, longestStall) {
  const stall = () => {
    for (const end = performance.now() + longestStall * random(); performance.now() < end; );
  };
  const delayer = () => {
    let queue = Promise.resolve();
    return (deliver) => {
      const wait = random() < 0.15 ? 250 * random() : 0;
      queue = queue
        .then(() => wait && new Promise((resolve) => setTimeout(resolve, wait)))
        .then(() => random() < 0.1 && stall())
        .then(deliver);
    };
  };
  window.Worker = class extends Worker {
    #outward = delayer();
    constructor(...args) {
      super(...args);
      window.engine = this;
      window.engines = (window.engines ?? 0) + 1;
    }
    postMessage(...args) {
      this.#outward(() => super.postMessage(...args));
    }
    set onmessage(listener) {
      const inward = delayer();
      super.onmessage = (event) => inward(() => listener(event));
    }
  };
}

const crash = (page) =>
  page.evaluate(() => window.engine.dispatchEvent(new ErrorEvent('error', { message: 'boom' })));

async function assertShows(colony, title) {
  assert.match(await colony.save(), new RegExp(`^title "?${title}`, 'm'));
  assert.ok((await colony.stats()).ants > 0);
}

test('on a page that runs 400 ms tasks while it loads, the scene is the one asked for', async (t) => {
  const busy = `<script>
    (function work(left) {
      for (const end = performance.now() + 400; performance.now() < end; );
      if (left && !window.isReady) setTimeout(work, 0, left - 1);
    })(14);
    document.querySelector('ant-colony').addEventListener('ready', () => { window.isReady = true; });
  </script>`;
  const post = await blog(`${script(isolated)}<ant-colony scene=classic></ant-colony>${busy}`);
  const { colony } = await visit(t, post.url);
  await colony.ready();
  await assertShows(colony, 'Classic');
});

for (const seed of range(3))
  test(`late messages and stalls, seed ${seed}: start, scene changes and restarts`, async (t) => {
    const post = await blog(`${script(isolated)}<ant-colony scene=classic paused></ant-colony>`, {
      headers: seed % 2 ? COOP_COEP : {},
    });
    const { page, colony } = await visit(t, post.url, {
      prepare: (page) => page.addInitScript(`(${disturb})((${seeded})(${seed}), 200)`),
    });
    await colony.ready();
    await assertShows(colony, 'Classic');

    await colony.element.evaluate((node) => {
      node.setAttribute('scene', 'pond');
      node.setAttribute('scene', 'rivals');
    });
    await assertShows(colony, 'Rivals');

    await colony.run(`title Mine${seed}`);
    await crash(page);
    await assertShows(colony, `Mine${seed}`);
    assert.equal(await page.evaluate(() => window.engines), 2);
  });
