// The full page, as a reader uses it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/chromium.mjs';
import { builtinScene, formicary, lastReport } from '../support/cli.mjs';
import {
  assertAccessible,
  downloaded,
  drag,
  isolated,
  openTab,
  pickScene,
  plain,
  press,
  storedDocuments,
  visitReady,
} from './harness.mjs';

for (const threaded of [true, false])
  test(`the colony forages and obeys a slider ${threaded ? 'on threads' : 'without isolation'}`, async (t) => {
    const { page, colony } = await visitReady(t, threaded ? isolated.url : plain.url, {
      serviceWorkers: 'block',
    });
    const { threads, simd } = await colony.stats();
    assert.deepEqual([threads > 1, simd], [threaded, true]);
    const before = await colony.element.screenshot();
    await until(async () => (await colony.stats()).delivered > 100);
    assert.notDeepEqual(await colony.element.screenshot(), before);
    await page
      .getByText(/[1-9][\d,]* delivered$/)
      .first()
      .waitFor();

    await page.getByRole('slider', { name: 'Speed', exact: true }).fill('0');
    await until(async () => (await page.getByLabel('Speed, as a number').inputValue()) === '0');
    // Each ant finishes the stride that it is on, which takes three ticks at most.
    const { tick } = await colony.stats();
    await until(async () => (await colony.stats()).tick >= tick + 3);
    const stopped = await colony.stats();
    await until(async () => (await colony.stats()).tick > stopped.tick + 30);
    assert.equal((await colony.stats()).delivered, stopped.delivered);
    await page.getByRole('slider', { name: 'Ants' }).fill('100');
    await until(async () => (await colony.stats()).ants === 1400);
  });

test('the canvas and a snapshot are the same with threads and without', async (t) => {
  const seen = [];
  for (const site of [isolated, plain]) {
    const { page, colony } = await visitReady(t, `${site.url}embed.html?paused&controls=none`, {
      serviceWorkers: 'block',
    });
    await colony.step(300);
    const { frames, threads } = await colony.stats();
    await colony.run('set ants 400000'); // makes the wasm memory grow
    const picture = await colony.picture();
    await until(async () => (await colony.stats()).frames > frames);
    seen.push({ threads, picture, page });
  }
  assert.ok(seen[0].threads > 1 && seen[1].threads === 1);
  assert.equal(seen[0].picture, seen[1].picture);
  await until(async () =>
    (await seen[0].page.screenshot()).equals(await seen[1].page.screenshot()),
  );
});

test('the address sets the scene, and the page reaches the native hash', async (t) => {
  const { colony } = await visitReady(
    t,
    `${isolated.url}?scene=classic&seed=4&ants=900&half-life=3&sense_angle=30&paused`,
  );
  await colony.step(300);
  assert.equal(
    (await colony.stats()).hash,
    (
      await lastReport(
        `${builtinScene('classic')}seed 4\nset ants 900\nset half_life 3\nset sense_angle 30`,
        ['--seconds', 5],
      )
    ).hash,
  );
});

test('pause, step, restart and fast-forward', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?ants=300`);
  const tick = async () => (await colony.stats()).tick;
  await press(page, 'Pause');
  const paused = await tick();
  await press(page, 'One tick');
  assert.equal(await tick(), paused + 1);
  await press(page, 'Restart');
  assert.equal(await tick(), 0);
  await press(page, 'Fast-forward');
  await page
    .locator('#toolbar')
    .getByText(/^[\d.]+× of 4×$/)
    .waitFor();
  const first = await colony.stats();
  const last = await until(async () => (await tick()) > first.tick + 240 && colony.stats());
  assert.ok(last.tick - first.tick > 2 * (last.frames - first.frames));
});

test('a slider reaches the picture within three frames', async (t) => {
  const { colony } = await visitReady(t, `${isolated.url}?scene=classic`);
  await until(async () => (await colony.stats()).frames > 10);
  const [before, after] = await colony.element.evaluate(async (node) => {
    // Asked right behind the change. After its answer, a page that is held up would add frames.
    const second = new Promise((resolve) => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request, transfer) {
        postMessage.call(this, request, transfer);
        if (request.name === 'slide') resolve(node.stats());
      };
    });
    const slider = document.getElementById('parameter-ants');
    const first = node.stats();
    slider.value = 0;
    slider.dispatchEvent(new Event('input'));
    return Promise.all([first, second]);
  });
  // One more frame is still with the workers when the change is applied.
  assert.ok(
    after.ants === 0 && after.frames - before.frames + 1 <= 3,
    `${before.frames} to ${after.frames}`,
  );
});

test('the picker opens every scene, with the sliders that apply to it', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?paused`);
  for (const [name, title] of Object.entries(JSON.parse(formicary(['catalogue']).stdout).scenes)) {
    // The other looks of slime are not in the picker; looks.test.mjs opens them.
    if (name.startsWith('slime-')) continue;
    await pickScene(page, title);
    await until(async () => (await page.title()).startsWith(title));
    await colony.step(2);
    assert.equal(
      await page.locator('#parameter-cohesion').count(),
      Number(name === 'pond' || name === 'aquarium'),
      name,
    );
    assert.equal(
      await page.locator('#parameter-ants').count(),
      Number(name !== 'shapes' && name !== 'aquarium'),
      name,
    );
    assert.equal(
      await page.locator('.gates').isVisible(),
      /^gate |^nest [\s\S]*^nest /m.test(builtinScene(name)),
      name,
    );
  }
});

test('drag pans, the wheel zooms, and the brushes paint', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=classic&paused&view=whole`);
  const pictures = [await colony.picture()];
  await drag(page, [200, 200], [300, 260]);
  pictures.push(await colony.picture());
  await page.mouse.wheel(0, -300);
  await until(async () => (await colony.picture()) !== pictures[1]);
  pictures.push(await colony.picture());
  assert.equal(new Set(pictures).size, 3);
  await press(page, 'Reset the view');
  assert.equal(await colony.picture(), pictures[0]);
  for (const [tool, line] of [
    ['Food brush', /^food .* group=stroke/m],
    ['Wall brush', /^wall line/m],
    ['Mud brush', /^mud line/m],
    ['Eraser', /^clear line/m],
  ]) {
    await press(page, tool);
    await drag(page, [100, 450], [250, 480]);
    assert.match(await colony.save(), line);
  }
});

test('in the Engine panel, only the trail model changes the result', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=classic&paused`);
  await openTab(page, 'Engine');
  const result = async () => {
    await colony.reset();
    await colony.step(120);
    return [(await colony.stats()).hash, await colony.picture()];
  };
  const first = await result();
  await page.getByLabel('SIMD').click();
  await page.getByLabel(/^Threads/).fill('1');
  await page.keyboard.press('b');
  assert.deepEqual(await result(), first);
  const { simd, threads } = await colony.stats();
  assert.deepEqual([simd, threads], [false, 1]);
  await colony.play();
  await until(async () => (await page.getByText(/commands, .* batches/).count()) === 2);
  await colony.pause();
  await page.getByLabel('Trail model').selectOption('markers');
  assert.notEqual((await result())[0], first[0]);
});

test("charts load on demand, and their CSV is the command line's", async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=bridge-short&paused`);
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  assert.doesNotMatch(await loaded(), /charts-|editor-/);
  await colony.step(1200);
  await openTab(page, 'Charts');
  await until(async () => (await page.locator('.uplot canvas').count()) === 3);
  const { bytes } = await downloaded(page, () => press(page, 'Download CSV'));
  assert.equal(
    String(bytes),
    formicary(['run', 'bridge-short', '--seconds', 20, '--every', 1, '--csv']).stdout,
  );
});

test('a click follows an ant, and another lets it go', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=mill&release=0&speed=400`);
  await colony.step(90);
  await page.mouse.click(400, 160);
  await page.getByText('Following an ant').waitFor();
  await page.mouse.click(100, 100);
  await page.getByText('Following an ant').waitFor({ state: 'hidden' });
});

for (const theme of ['dark', 'light'])
  test(`every panel fits 320 px and passes axe in the ${theme} theme`, async (t) => {
    const { page, colony } = await visitReady(
      t,
      `${isolated.url}?scene=bridge-equal&paused&theme=${theme}`,
      { viewport: { width: 320, height: 640 }, hasTouch: true },
    );
    await colony.step(300);
    await press(page, 'Console');
    for (const tab of ['Steer', 'Charts', 'Edit', 'Share', 'Engine']) {
      await openTab(page, tab);
      await until(() => page.locator('[role="tabpanel"]:visible > *').count());
      await assertAccessible(page);
      const outside = await page.evaluate(() =>
        [...document.querySelectorAll('button, input, select, textarea')]
          .filter((node) => node.getBoundingClientRect().right > 320.5)
          .map((node) => node.outerHTML),
      );
      assert.deepEqual(outside, []);
    }
  });

test('two fingers pinch, and paint nothing', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=classic&paused`, {
    viewport: { width: 360, height: 720 },
    hasTouch: true,
  });
  await press(page, 'Wall brush');
  const [scene, picture] = [await colony.save(), await colony.picture()];
  const devtools = await page.context().newCDPSession(page);
  const fingers = (type, ...xs) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: xs.map((x, id) => ({ x, y: 130, id })),
    });
  await fingers('touchStart', 150);
  await fingers('touchStart', 150, 210);
  await fingers('touchMove', 100, 260);
  await fingers('touchEnd');
  await until(async () => (await colony.picture()) !== picture);
  assert.equal(await colony.save(), scene);
  await page.touchscreen.tap(100, 130);
  await until(async () => /^wall circle/m.test(await colony.save()));
});

test('the speed test finds a number and gives the scene back', async (t) => {
  const { page, colony } = await visitReady(t, `${isolated.url}?scene=maze&ants=77`);
  const scene = await colony.save();
  await openTab(page, 'Engine');
  await press(page, 'How many ants can this device hold?');
  await page.getByText(/60 frames a second/).waitFor({ timeout: 120_000 });
  assert.equal(await colony.save(), scene);
  assert.deepEqual(await storedDocuments(page), []);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});
