// What fingers do to an embed, with real touch events.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { PHONE, post, saved, touchAlong, visitReady } from './harness.mjs';

const CROWD = 'world 200 200\nset ants 400\nnest 100 100 10 start=anywhere\nwall rect 0 0 200 30';

async function figure(t, attributes, scene = CROWD) {
  const body = `<ant-colony ${attributes}><script type="text/colony">${scene}</script></ant-colony><div style="height:3000px"></div>`;
  const { page, colony } = await visitReady(t, await post(body), PHONE);
  await colony.element.evaluate((node) => {
    window.picks = [];
    node.addEventListener('pick', ({ detail }) => picks.push(detail));
  });
  const isFollowing = async () => (await colony.get('watch')) !== null;
  return { page, colony, isFollowing, picks: () => page.evaluate(() => picks) };
}

test('the first tap follows an ant, a pinch keeps it, a press lets it go, and the page still scrolls', async (t) => {
  const { page, colony, isFollowing, picks } = await figure(t, 'paused start-at="1"');
  const [x, y] = await colony.toPage(100, 120);
  await touchAlong(page, [x, y]);
  await until(isFollowing);
  assert.equal((await picks()).length, 1);

  await colony.picture();
  const { width } = await colony.call('camera');
  const devtools = await page.context().newCDPSession(page);
  for (const [type, ...xs] of [
    ['touchStart', 150, 210],
    ['touchMove', 110, 230],
    ['touchMove', 90, 260],
    ['touchEnd'],
  ])
    await devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: xs.map((at, id) => ({ x: at, y, id })),
    });
  await until(async () => (await colony.call('camera')).width < 0.5 * width);
  assert.ok(await isFollowing());

  await page.getByText('Press to let it go').tap();
  await until(async () => !(await isFollowing()));
  await touchAlong(page, [x, y]);
  await until(isFollowing);
  await touchAlong(page, [x, y], [x, y - 30], [x, y - 60], [x, y - 61]);
  await until(() => page.evaluate(() => scrollY > 0));
  assert.ok(await isFollowing());
  // A real finger rolls a little as it taps.
  await touchAlong(page, [x, y - 60], [x + 5, y - 60]);
  await until(async () => !(await isFollowing()));
});

test('with no-following a tap only picks; food is refused on rock, and the brushes have Undo', async (t) => {
  const { page, colony, isFollowing, picks } = await figure(
    t,
    'paused start-at="1" view="whole" no-following controls="tools"',
  );
  await touchAlong(page, await colony.toPage(100, 120));
  await until(async () => Number.isInteger((await picks())[0]?.ant));
  assert.equal(await isFollowing(), false);
  const before = await colony.save();
  await page.getByRole('button', { name: 'Food brush' }).tap();
  await touchAlong(page, await colony.toPage(100, 15));
  assert.match(await colony.notice(), /no ant can walk there/);
  await touchAlong(page, await colony.toPage(100, 160));
  await saved(colony, /^food /m);
  await page.getByRole('button', { name: 'Undo', exact: true }).tap();
  await until(async () => (await colony.save()) === before);
});

test('a swipe scares fish and leaves the tank where it is', async (t) => {
  const { page, colony } = await figure(
    t,
    'engaged',
    'world 400 300\npond rect 0 0 400 300 fish=50',
  );
  await until(async () => (await colony.stats()).tick > 0);
  const before = await colony.call('camera');
  const [x, y] = await colony.toPage(150, 150);
  await touchAlong(page, [x, y], [x + 40, y], [x + 90, y]);
  assert.match(await colony.replay(), /scare/);
  assert.deepEqual(await colony.call('camera'), before);
});
