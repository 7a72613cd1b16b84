// A figure comes back whole: after it was put away, after a crash, and after an abandoned future.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colonyIn, until } from '../support/chromium.mjs';
import { drag, post, press, visitReady } from './harness.mjs';

const FAR = '<div style="height:1500px"></div>';
const figure = (more = '') =>
  `<ant-colony paused scene="classic" ants="100" threads="1" style="width:600px" ${more}></ant-colony>`;

async function momentOf(colony) {
  const { tick, hash } = await colony.stats();
  return { tick, hash, scene: await colony.save() };
}

/** Returns a function that gives the ticks that the colony has reported since. */
async function watchTicks({ element }) {
  await element.evaluate((node) => {
    node.ticks = [];
    node.addEventListener('stats', ({ detail }) => node.ticks.push(detail.tick));
  });
  return () => element.evaluate((node) => [...new Set(node.ticks)]);
}

test('a figure that was put away comes back with its undo history, and runs nothing again', async (t) => {
  const { page, colony } = await visitReady(t, await post(`${figure()}${FAR}`.repeat(8)));
  const [worker] = page.workers();
  const original = await colony.save();
  await colony.step(100);
  await colony.run('wall circle 500 300 30');
  await colony.step(3000);
  const before = await momentOf(colony);
  for (let index = 1; index < 8; index++) {
    await colonyIn(page, index).element.scrollIntoViewIfNeeded();
    await until(async () => (await colonyIn(page, index).stats()).frames);
  }
  await until(() => !page.workers().includes(worker));
  const ticks = await watchTicks(colony);
  await colony.element.scrollIntoViewIfNeeded();
  assert.deepEqual(await momentOf(colony), before);
  assert.deepEqual(await ticks(), [3100]);
  await colony.seek(1);
  await colony.seek(3100 / 60);
  assert.deepEqual(await momentOf(colony), before);
  await colony.undo();
  assert.equal(await colony.save(), original);
});

test('after a crash a figure runs up to its time again, and keeps its undo history', async (t) => {
  const { page, colony } = await visitReady(t, await post(figure()));
  const original = await colony.save();
  await colony.step(100);
  await colony.run('wall circle 500 300 30');
  await colony.step(200);
  const before = await momentOf(colony);
  await page.workers()[0].evaluate('setTimeout(() => { throw new Error("boom") })');
  await until(async () => /was restarted/.test(await colony.notice()));
  assert.deepEqual(await momentOf(colony), before);
  await colony.undo();
  assert.equal(await colony.save(), original);
});

test('an edit says what it abandons or removes, and offers Undo while that would take it back', async (t) => {
  const { page, colony } = await visitReady(t, await post(figure('controls="wall"')));
  const notice = colony.element.getByRole('alert');
  const undo = notice.getByRole('button', { name: 'Undo', exact: true });
  await press(page, 'Wall brush');
  await colony.step(120);
  await drag(page, [200, 300], [260, 340]);
  await colony.step(120);
  const whole = await momentOf(colony);

  await colony.seek(1);
  await drag(page, [400, 300], [460, 340]);
  await notice.getByText('The changes that came later in this run were abandoned.').waitFor();
  await undo.click();
  await until(async () => (await colony.save()) === whole.scene);
  assert.equal((await colony.stats()).tick, 60);
  await colony.seek(4);
  assert.deepEqual(await momentOf(colony), whole);

  await colony.run('wall rect 600 200 40 300 name=dam\nat 20 move dam 10 0\nat 30 move dam 10 0');
  await colony.run('delete dam');
  await notice.getByText('2 timed commands were removed').waitFor();
  assert.equal(await undo.count(), 1);
  await colony.run('set speed 90');
  await undo.waitFor({ state: 'detached' });
  assert.match(await colony.notice(), /2 timed commands/);
});

test("a run opens at its moment, where the element's parameters are set without abandoning it", async (t) => {
  const sender = (await visitReady(t, await post(figure()))).colony;
  await sender.step(100);
  await sender.run('wall circle 500 300 30');
  await sender.step(50);
  const script = `<script type="text/colony">\n${await sender.call('saveRun')}</script>`;
  const { colony } = await visitReady(
    t,
    await post(`<ant-colony paused threads="1" speed="90">${script}</ant-colony>`),
  );
  await sender.run('set speed 90');
  assert.deepEqual(await momentOf(colony), await momentOf(sender));
});
