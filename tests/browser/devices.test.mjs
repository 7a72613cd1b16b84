// What a phone does to a colony: it has little memory to reserve, and takes canvases away.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colonyIn, until } from '../support/chromium.mjs';
import { blog, CORS, host, script } from '../support/hosts.mjs';
import { post, visitReady } from './harness.mjs';

const IPHONE = {
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
};

test('in WebKit a figure reserves memory for threads only once it has a crowd', async (t) => {
  const figure = (more) =>
    `<ant-colony scene="classic" paused style="height:200px;min-height:0" ${more}></ant-colony>`;
  const { page, colony } = await visitReady(
    t,
    await post(figure('') + figure('threads="2"')),
    IPHONE,
  );
  const asked = colonyIn(page, 1);
  const [small] = await Promise.all([colony.pulse(), colony.step(30), asked.step(30)]);
  assert.equal(small.threads, 1);
  assert.ok(small.memory <= 64 << 20);
  assert.equal((await asked.stats()).threads, 2);

  await colony.element.evaluate((node) =>
    node.addEventListener('stats', ({ detail }) => (window.threads = detail.threads)),
  );
  for (const each of [asked, colony]) await each.run('set ants 20000');
  await page.waitForFunction(() => window.threads > 1);
  for (const each of [asked, colony]) await each.step(10);
  assert.equal((await colony.stats()).hash, (await asked.stats()).hash);
  await colony.undo();
  assert.equal(await colony.get('ants'), 2500);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('a paused picture comes back after its canvas has been lost', async (t) => {
  const keepContext = `{
    const { getContext } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      if (args[1]?.alpha === false) self.shown = context;
      return context;
    };
    self.digest = () =>
      shown
        .getImageData(0, 0, shown.canvas.width, shown.canvas.height)
        .data.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);
  }`;
  const site = await host({
    headers: CORS,
    tamper(path, reply) {
      if (/engine-/.test(path)) reply.body = keepContext + reply.body;
    },
  });
  const body = `${script(site)}<ant-colony scene="classic" paused style="width:400px"></ant-colony>`;
  const { page, colony } = await visitReady(t, (await blog(body)).url);
  await until(async () => (await colony.stats()).frames);
  await colony.picture();
  const [worker] = page.workers();
  const [before, blank] = await worker.evaluate(async () => {
    // Any frame that was on its way would hide the loss.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const whole = digest();
    shown.reset();
    shown.canvas.dispatchEvent(new Event('contextrestored'));
    return [whole, digest()];
  });
  assert.notEqual(blank, before);
  await until(async () => (await worker.evaluate(() => digest())) === before);
});
