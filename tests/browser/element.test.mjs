// The element's interface, and its manners on someone else's page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colonyIn, pause, until } from '../support/chromium.mjs';
import { lastReport, readProjectFile } from '../support/cli.mjs';
import { blog } from '../support/hosts.mjs';
import { isolated, post, saved, touchAlong, visit, visitReady } from './harness.mjs';

const FAR = '<div style="height:3000px"></div>';

async function assertIdle(colony) {
  await pause(400);
  const before = await colony.stats();
  await pause(400);
  const after = await colony.stats();
  assert.deepEqual([after.tick, after.frames], [before.tick, before.frames]);
}

test('several colonies take their scenes and sliders from attributes, a child or a file', async (t) => {
  const inline = 'world 300 200\nnest 50 50 9';
  const { page, colony } = await visitReady(
    t,
    await post(
      `<ant-colony paused scene="maze" seed="3" half-life="2" controls="ants half-life"></ant-colony>
     <ant-colony paused ants="40"><script type="text/colony">${inline}</script></ant-colony>
     <ant-colony paused src="mine.colony" controls="none"></ant-colony>`,
      { pages: { '/mine.colony': 'title Mine' } },
    ),
  );
  assert.match(await colony.save(), /title Maze[\s\S]*seed 3[\s\S]*set half_life 2/);
  assert.deepEqual(
    await Promise.all([0, 1, 2].map((i) => colonyIn(page, i).element.getByRole('slider').count())),
    [2, 0, 0],
  );
  await colonyIn(page, 1).step(60);
  assert.equal(
    (await colonyIn(page, 1).stats()).hash,
    (await lastReport(inline, ['--set', 'ants=40', '--seconds', 1])).hash,
  );
  assert.match(await colonyIn(page, 2).save(), /title Mine/);
});

test('methods, events and changing attributes', async (t) => {
  const { colony } = await visitReady(
    t,
    await post('<ant-colony paused scene="classic"></ant-colony>'),
  );
  await assert.rejects(
    colony.run('set ants 5\nset sped 3'),
    /run:2: unknown parameter 'sped'; did you mean 'speed'/,
  );
  await assert.rejects(colony.step(-1), /whole number/);
  const seen = await colony.element.evaluate(async (node) => {
    const errors = [];
    node.addEventListener('error', ({ detail }) => errors.push(detail.message));
    const ants = [(await node.stats()).ants];
    for (const [name, value] of [
      ['ants', '12'],
      ['ants', '1\nset speed 1'],
      ['ants', '30'],
      ['scene', 'maze'],
    ]) {
      node.setAttribute(name, value);
      ants.push((await node.stats()).ants);
    }
    return { ants, errors, blob: (await node.toBlob()).type, scene: await node.save() };
  });
  assert.deepEqual(
    [seen.ants, seen.errors.length, seen.blob],
    [[2500, 12, 12, 30, 30], 1, 'image/png'],
  );
  assert.match(seen.scene, /title Maze/);
  await colony.play();
  await until(async () => (await colony.pulse()).tick > 0);
  await colony.pause();
  await colony.reset();
  assert.equal((await colony.stats()).tick, 0);
});

test('it starts when scrolled to, and rests off screen, in a hidden tab and paused', async (t) => {
  const { page, colony } = await visit(t, await post(`${FAR}<ant-colony ants="200"></ant-colony>`));
  await pause(500);
  assert.equal(page.workers().length, 0);
  await colony.element.scrollIntoViewIfNeeded();
  await until(() => page.workers().length);
  const runs = async () => {
    const { frames } = await colony.stats();
    await until(async () => (await colony.stats()).frames > frames + 5);
  };
  const hide = (value) =>
    page.evaluate(
      (hidden) =>
        Object.defineProperty(document, 'hidden', {
          value: hidden,
          configurable: true,
        }).dispatchEvent(new Event('visibilitychange')),
      value,
    );
  await runs();
  await page.evaluate(() => scrollTo(0, 0));
  await assertIdle(colony);
  await colony.element.scrollIntoViewIfNeeded();
  await runs();
  await hide(true);
  await assertIdle(colony);
  await hide(false);
  await runs();
  await colony.pause();
  await assertIdle(colony);
});

test('under reduced motion it waits on a formed colony, with a summary and a play button', async (t) => {
  const { page, colony } = await visitReady(t, await post('<ant-colony></ant-colony>'), {
    reducedMotion: 'reduce',
  });
  await assertIdle(colony);
  const { delivered, tick } = await colony.stats();
  assert.ok(delivered > 0);
  await page.getByText(/Meadow, paused.* ants have delivered/).waitFor({ state: 'attached' });
  await page.getByRole('button', { name: 'Play the colony' }).click();
  await until(async () => (await colony.stats()).tick > tick);
});

test("the documented snippet shifts no layout, and the host's styles stay out", async (t) => {
  const snippet = /<ant-colony[^>]*style=[^>]*><\/ant-colony>/.exec(
    readProjectFile('docs/embedding.md'),
  )[0];
  const styles =
    '<style>body { letter-spacing: 9px; text-transform: uppercase; font-size: 40px } label, button, canvas { display: none !important }</style>';
  const { page, colony } = await visit(t, (await blog(`${styles}${snippet}<p>After</p>`)).url);
  const before = await page.getByText('After').boundingBox();
  await page.addScriptTag({ url: `${isolated.url}ant-colony.js`, type: 'module' });
  await colony.ready();
  assert.deepEqual(await page.locator('main > p').boundingBox(), before);
  const style = await page
    .locator('label')
    .first()
    .evaluate((label) =>
      ['letterSpacing', 'textTransform', 'fontSize', 'display'].map(
        (name) => getComputedStyle(label)[name],
      ),
    );
  assert.deepEqual(style, ['normal', 'none', '13px', 'block']);
});

test('wheel, swipe and keys belong to the article until the reader engages', async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post(
      `<input aria-label="Comment"><ant-colony ants="50" no-following style="height:400px"></ant-colony>${FAR}`,
    ),
    { hasTouch: true },
  );
  const scrolled = () => page.evaluate(() => scrollY);
  await page.getByLabel('Comment').pressSequentially('a b r');
  assert.equal(await page.getByLabel('Comment').inputValue(), 'a b r');
  await page.mouse.move(300, 250);
  await page.mouse.wheel(0, 40);
  await until(async () => (await scrolled()) === 40);
  const swipe = () => touchAlong(page, [300, 300], [300, 280], [300, 260], [300, 259]);
  await swipe();
  const swiped = await scrolled();
  assert.ok(swiped > 40);
  await page.mouse.click(300, 200);
  await swipe();
  const position = await scrolled();
  assert.ok(position > swiped, 'with nowhere to pan to, a swipe still scrolls');
  await page.mouse.wheel(0, 40);
  await page.getByRole('button', { name: 'Reset the view' }).waitFor();
  await swipe();
  await page.keyboard.press('Space');
  await assertIdle(colony);
  assert.equal(await scrolled(), position);
  await page.keyboard.press('Escape');
  await page.mouse.wheel(0, 40);
  await until(async () => (await scrolled()) > position);
});

test('a finger that scrolls over a slider leaves it alone, and one that slides or taps moves it', async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post(
      `<ant-colony paused speed="80" controls="speed" style="height:400px"></ant-colony>${FAR}`,
    ),
    { hasTouch: true },
  );
  const slider = page.getByRole('slider');
  const speed = async () => Number(/set speed (\d+)/.exec(await colony.save())?.[1] ?? 80);
  const at = async (share, up = 0) => {
    const { x, y, width, height } = await slider.boundingBox();
    return [x + share * width, y + height / 2 - up];
  };
  await touchAlong(page, await at(0.9), await at(0.9, 20), await at(0.9, 40), await at(0.9, 41));
  assert.ok((await page.evaluate(() => scrollY)) > 0);
  assert.deepEqual([await speed(), await slider.inputValue()], [80, '80']);
  await touchAlong(page, await at(0.2), await at(0.3), await at(0.5));
  await until(async () => Math.abs((await speed()) - 200) < 5);
  await touchAlong(page, await at(0.75));
  await until(async () => Math.abs((await speed()) - 300) < 5);
});

test('attributes that change together load the scene once', async (t) => {
  const { colony } = await visitReady(t, await post('<ant-colony paused></ant-colony>'));
  const [loads, text] = await colony.element.evaluate(async (node) => {
    let loads = 0;
    node.addEventListener('load', () => loads++);
    Object.assign(node, { scene: 'maze', seed: 7, speed: 55 });
    const text = await node.save();
    return [loads, text];
  });
  assert.equal(loads, 1);
  assert.match(text, /title Maze[\s\S]*seed 7[\s\S]*set speed 55/);
});

test('a slider that is dragged back to where it began ends its gesture', async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post(
      '<ant-colony paused speed="200" controls="speed" style="height:400px"></ant-colony>',
    ),
  );
  const slider = page.getByRole('slider');
  const { x, y, width, height } = await slider.boundingBox();
  const slideTo = (share) => page.mouse.move(x + share * width, y + height / 2);
  await slideTo(0.5);
  await page.mouse.down();
  await slideTo(0.8);
  await saved(colony, /set speed 3\d\d/);
  await slideTo(0.5);
  await page.mouse.up();
  await saved(colony, /set speed 200/);

  await colony.run('title First');
  await colony.run('title Second');
  await colony.element.evaluate((node) => node.undo());
  assert.match(await colony.save(), /title First/);
});

test('moving it keeps it running, and adding and removing it 50 times leaves no worker', async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post('<ant-colony paused></ant-colony><section></section>'),
  );
  await colony.run('title Kept');
  await colony.step(5);
  await colony.element.evaluate((node) => document.querySelector('section').append(node));
  await pause(300);
  assert.equal((await colony.stats()).tick, 5);
  const scene = await page.evaluate(async () => {
    const first = document.querySelector('ant-colony');
    first.remove();
    for (let i = 0; i < 50; i++) {
      const node = document.body.appendChild(document.createElement('ant-colony'));
      await (i % 2
        ? node.ready
        : Promise.race([node.ready, new Promise((resolve) => setTimeout(resolve, i))]));
      node.remove();
    }
    const text = await document.body.appendChild(first).save();
    first.remove();
    return text;
  });
  assert.match(scene, /title Kept/);
  await until(() => page.workers().length === 0);
});

test('under load it lowers its resolution, and a still is sharp again', async (t) => {
  const { colony } = await visitReady(
    t,
    await post(
      '<ant-colony scene="aquarium" threads="1" style="width:1280px;height:720px" controls="none"></ant-colony>',
    ),
    { deviceScaleFactor: 3 },
  );
  await colony.call('set', 'simd', 'off');
  await until(async () => (await colony.pulse()).width < 3840, 60);
  await colony.pause();
  await until(
    async () =>
      (await colony.element.locator('canvas').evaluate((canvas) => canvas.width)) === 3840,
  );
});
