// How much of the page and of an embed is picture, and what is in it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { assertAccessible, isolated, openTab, PHONE, post, press, visitReady } from './harness.mjs';

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];
/** As the snippets of release 0.2.0 have it. */
const SNIPPET_STYLE = 'display:block;width:100%;aspect-ratio:16/10;min-height:320px';

const boxOf = (page, part) => page.locator(`[part="${part}"]`).boundingBox();
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.5 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;

/** The part of the world in sight, once the camera has the picture's shape. */
const inSight = (page, colony) =>
  until(async () => {
    const [box, camera] = [await boxOf(page, 'picture'), await colony.call('camera')];
    if (Math.abs(box.width / box.height - camera.width / camera.height) > 0.02) return undefined;
    const [across, down] = [camera.width / 2, camera.height / 2];
    return {
      left: camera.x - across,
      top: camera.y - down,
      right: camera.x + across,
      bottom: camera.y + down,
    };
  });

test('the first screen is world from edge to edge, and holds the nest and its food', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?paused&threads=1`, PHONE);
  const scenes = {
    meadow: { size: [1280, 720], places: ['640 370', '450 420', '770 250', '730 540'] },
    farm: { size: [800, 500], places: ['400 60', '400 144', '400 300'] },
    rivals: { places: ['148 128', '1132 128', '148 592', '1132 592'] },
  };
  for (const [scene, { size, places }] of Object.entries(scenes)) {
    await colony.set({ scene });
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const { left, top, right, bottom } = await inSight(page, colony);
      const seen = `${scene} at ${screen.width} px shows ${[left, top, right, bottom]}`;
      if (size) assert.ok(Math.min(left, top, size[0] - right, size[1] - bottom) > -1, seen);
      for (const [x, y] of places.map((place) => place.split(' ').map(Number)))
        assert.ok(left < x && x < right && top < y && y < bottom, seen);
    }
  }
});

test('no box lies over the picture, and the tabs have room', async (t) => {
  const { page } = await visitReady(t, `${isolated.url}?scene=rivals&paused&threads=1`, PHONE);
  await press(page, 'Wall brush');
  const boxes = ['[part="picture"]', '[part="readout"]', '.brush'].map((one) => page.locator(one));
  for (const box of boxes) await box.waitFor();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const [picture, readout, size] = await Promise.all(boxes.map((box) => box.boundingBox()));
    assert.ok(!overlap(picture, readout) && !overlap(picture, size) && !overlap(readout, size));
    const room = await page.getByRole('tab').evaluateAll((tabs) =>
      tabs.map((tab) => {
        const text = new Range();
        text.selectNodeContents(tab);
        const { width, right } = tab.getBoundingClientRect();
        return right > innerWidth ? 0 : width - text.getBoundingClientRect().width;
      }),
    );
    assert.ok(room.length === 6 && Math.min(...room) >= 8, `${room} at ${screen.width} px`);
  }
  assert.doesNotMatch(await page.locator('header').innerText(), /fps|thread/);
  await openTab(page, 'Engine');
  await page
    .getByRole('tabpanel')
    .getByText(/^\d+ fps$/)
    .waitFor();
});

test('an embed is at least 60% picture, and a button unfolds its other controls', async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post(`<ant-colony paused scene="bridge-short" style="${SNIPPET_STYLE}"></ant-colony>`),
    PHONE,
  );
  await page.locator('[part="readout"]').waitFor();
  const isMostlyPicture = async () =>
    (await boxOf(page, 'picture')).height >= 0.6 * (await boxOf(page, 'frame')).height;
  for (const controls of ['all tools timeline', 'main tools']) {
    await colony.set({ controls });
    for (const screen of SCREENS.toReversed()) {
      await page.setViewportSize(screen);
      await until(isMostlyPicture, 10);
    }
  }
  const sliders = page.getByRole('slider');
  await until(async () => (await sliders.count()) === 2, 10);
  await assertAccessible(page);
  await press(page, 'More controls');
  assert.equal(await sliders.count(), 3);
  await press(page, 'Eraser');
  await page.getByRole('button', { name: 'Eraser', pressed: true }).waitFor();
  await press(page, 'More controls');
  assert.ok(await isMostlyPicture());
  assert.ok(await page.getByRole('button', { name: 'Eraser' }).isVisible());
});
