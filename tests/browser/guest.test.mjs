// The element as a guest: in long posts, in print, in narrow columns, among other keys, in Markdown.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HtmlRenderer, Parser } from 'commonmark';
import { colonyIn, until } from '../support/chromium.mjs';
import { readProjectFile } from '../support/cli.mjs';
import { blog, CORS, host, iframe, script } from '../support/hosts.mjs';
import {
  drag,
  isolated,
  PHONE,
  post,
  press,
  saved,
  touchAlong,
  visit,
  visitReady,
} from './harness.mjs';

const FAR = '<div style="height:1500px"></div>';
const SMALL = 'scene="classic" ants="100" threads="1"';

test('thirty figures keep six engines, and one that was put away comes back where it was', async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post(`<ant-colony paused ${SMALL} style="width:400px"></ant-colony>${FAR}`.repeat(30)),
  );
  await colony.step(100);
  await colony.run('wall circle 500 300 30');
  await colony.step(50);
  const before = [await colony.save(), (await colony.stats()).hash];
  for (let index = 1; index < 30; index++) {
    await colonyIn(page, index).element.scrollIntoViewIfNeeded();
    await until(async () => (await colonyIn(page, index).stats()).frames);
  }
  await until(() => page.workers().length <= 6);
  assert.match(await colony.element.locator('img.still').getAttribute('src'), /^data:image/);
  await colony.element.scrollIntoViewIfNeeded();
  assert.deepEqual([await colony.save(), (await colony.stats()).hash], before);
});

test('ready on a detached element starts nothing, and a failed start can be tried again', async (t) => {
  let failing = true;
  const site = await host({
    headers: CORS,
    tamper(path, reply) {
      if (failing && path.endsWith('.wasm')) reply.status = 503;
    },
  });
  const { page, colony } = await visit(
    t,
    (await blog(`${script(site)}<ant-colony ${SMALL}></ant-colony>`)).url,
  );
  await assert.rejects(colony.ready(), /503/);
  await page.evaluate(() => void document.createElement('ant-colony').ready);
  failing = false;
  await press(page, 'Try again');
  await until(async () => (await colony.stats()).frames > 2);
  await until(() => page.workers().length === 1);
});

test('in print, a figure that was seen has its picture, and one that was not has its fallback', async (t) => {
  const figure = `<ant-colony ${SMALL}><a href="/ants">The ants</a></ant-colony>`;
  const { page, colony } = await visitReady(
    t,
    await post(`${figure}${FAR}<p>Middle</p>${FAR}${figure}`),
  );
  await until(async () => (await colony.stats()).frames > 2);
  await page.getByText('Middle').scrollIntoViewIfNeeded();
  await colony.element.locator('img.still[src]').waitFor();
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(
    await Promise.all([0, 1].map((i) => page.getByText('The ants').nth(i).isVisible())),
    [false, true],
  );
  assert.match(`${await page.pdf()}`, /\/Subtype \/Image/);
});

test('two fit side by side in a column, and at 320 px the usual sliders are in sight', async (t) => {
  const two = `<div style="display:flex;width:760px">${'<ant-colony paused controls></ant-colony>'.repeat(2)}</div>`;
  const { page } = await visitReady(t, await post(two));
  assert.equal(await page.locator('main > div').evaluate((row) => row.scrollWidth), 760);
  const phone = await visitReady(t, await post('<ant-colony paused controls></ant-colony>'), {
    ...PHONE,
    viewport: { width: 320, height: 640 },
  });
  assert.equal(await phone.page.getByRole('slider').count(), 4);
  assert.equal(
    await phone.page.locator('[part="bar"]').evaluate((bar) => bar.scrollHeight - bar.clientHeight),
    0,
  );
});

test('a trapped wheel has a hint, Escape frees it from a brush too, and a lit brush keeps drawing', async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post(
      `<ant-colony paused ${SMALL} controls="wall" style="width:600px"></ant-colony>${FAR}`,
    ),
  );
  await page.mouse.click(300, 200);
  await page.getByText('Esc lets go').waitFor();
  await press(page, 'Wall brush');
  await page.getByRole('heading').click();
  await drag(page, [200, 200], [260, 240]);
  await saved(colony, /^wall line/m);
  await press(page, 'Wall brush');
  await page.keyboard.press('Escape');
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 100);
  await until(() => page.evaluate(() => scrollY > 0));
});

test('on a phone a lit brush draws after a tap on the text, and a pinch zooms the colony alone', async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post(`<ant-colony paused ${SMALL} controls="wall"></ant-colony>${FAR}`),
    PHONE,
  );
  await page.getByRole('button', { name: 'Wall brush' }).tap();
  await page.getByRole('heading').tap();
  await touchAlong(page, [200, 200], [200, 230], [200, 280]);
  await saved(colony, /^wall line/m);
  const { width } = await colony.call('camera');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.synthesizePinchGesture', {
    x: 200,
    y: 240,
    scaleFactor: 2,
    gestureSourceType: 'touch',
  });
  await until(async () => (await colony.call('camera')).width < 0.8 * width);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("keys reach only what is offered, and never also the host's shortcuts", async (t) => {
  const listen = `<script>var keys = []; addEventListener('keydown', ({ key }) => keys.push(key))</script>`;
  const { page, colony } = await visitReady(
    t,
    await post(
      `${listen}<ant-colony paused ${SMALL} controls="wall" view="400 200 400 250"></ant-colony>`,
    ),
  );
  const picture = page.getByRole('application');
  const original = await colony.save();
  await picture.focus();
  for (const key of ['6', 'Enter', 'Delete', '2', 'Enter', 'f', 'j'])
    await page.keyboard.press(key);
  assert.equal(await colony.save(), original);
  assert.deepEqual(await page.evaluate(() => keys), ['6', 'Delete', '2', 'j']);

  // On AZERTY, the key where W would be types z, and ] takes AltGr.
  const { y } = await colony.call('camera');
  await picture.dispatchEvent('keydown', { key: 'z', code: 'KeyW' });
  await until(async () => (await colony.call('camera')).y < y);
  await picture.dispatchEvent('keydown', { key: ']', code: 'Minus', ctrlKey: true, altKey: true });
  for (const key of ['3', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  const [, radius] = /^wall circle \d+ \d+ (\d+) .*\nwall line .*\nwall line /m.exec(
    await saved(colony, /(wall line .*\n){2}/),
  );
  assert.ok(radius > 12);
});

test('a slide deck gets its keys back from the iframe', async (t) => {
  const listen = `<script>var keys = []; addEventListener('keydown', ({ key }) => keys.push(key))</script>`;
  const { page } = await visit(
    t,
    (await blog(listen + iframe(isolated, '?scene=classic&paused'))).url,
  );
  await colonyIn(page.frameLocator('iframe')).ready();
  await page.mouse.click(300, 200);
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await page.evaluate(() => keys), []);
  await page.keyboard.press('Escape');
  await until(async () => {
    await page.keyboard.press('ArrowRight');
    return page.evaluate(() => keys.length);
  });
});

test('the Markdown recipe survives CommonMark, and a blank line is named as the cause', async (t) => {
  const render = (markdown) => post(new HtmlRenderer().render(new Parser().parse(markdown)));
  const [, recipe] = /^```markdown\n([\s\S]*?)^```/m.exec(readProjectFile('docs/embedding.md'));
  const good = await visitReady(t, await render(recipe));
  assert.match(await good.colony.save(), /^nest .*\nfood /m);
  const bad = await visitReady(t, await render(recipe.replace(/^nest /m, '\nnest ')));
  assert.match(await bad.colony.notice(), /blank line/);
});
