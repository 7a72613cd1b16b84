// What is sent is what was seen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colonyIn, until } from '../support/chromium.mjs';
import { seeded } from '../support/cli.mjs';
import { blog } from '../support/hosts.mjs';
import { CLIPBOARD, copied, isolated, openTab, visit, visitReady } from './harness.mjs';

const SCENE = `scent puff colour=40e0d0
grains sand rect 100 100 80 80 60
controls puff speed wander sand
set ants 100`;

async function sharing(t, edits = SCENE) {
  const sender = await visitReady(t, `${isolated.url}?scene=classic&paused&threads=1`, CLIPBOARD);
  await sender.colony.run(edits);
  await sender.colony.reset();
  // The preview would start an engine after every change.
  await sender.page.route(/embed\.html/, (route) => route.fulfill({ body: '' }));
  await openTab(sender.page, 'Share');
  return sender;
}

/** The picture's red, green and blue, averaged over squares of 8 by 8 pixels. */
const squaresOf = ({ element }) =>
  element.evaluate(async (node) => {
    const { data, width, height } = await node.remote.call('snapshot');
    const across = Math.ceil(width / 8);
    const sums = new Float64Array(3 * across * Math.ceil(height / 8));
    for (let i = 0; i < width * height; i++) {
      const square = ((i / width) >> 3) * across + ((i % width) >> 3);
      for (let c = 0; c < 3; c++) sums[3 * square + c] += data[4 * i + c] / 64;
    }
    return Array.from(sums, Math.round).join(' ');
  });

/** The line about a followed ant takes room from the picture as it comes and goes. */
const laidOut = ({ element }) =>
  until(() =>
    element.evaluate(async (node) => {
      const part = (name) => node.shadowRoot.querySelector(`[part~="${name}"]`);
      const { height } = await node.remote.call('snapshot');
      const hasLine = part('watched').offsetHeight > 0;
      return hasLine === (node.watch !== null) && height === part('picture').clientHeight;
    }),
  );

/** A link rounds the view to a thousandth of a unit, which may change an edge's shade a little. */
async function assertSamePicture(sender, reader, story) {
  const [sent, seen] = (await Promise.all([sender, reader].map(squaresOf))).map((squares) =>
    squares.split(' '),
  );
  assert.equal(seen.length, sent.length, story);
  const worst = sent.reduce((most, value, i) => Math.max(most, Math.abs(value - seen[i])), 0);
  assert.ok(worst <= 2, `a square differs by ${worst} in 255 after ${story}`);
}

function actionsOf(colony, random) {
  const below = (limit) => Math.floor(random() * limit);
  const oneOf = (...choices) => choices[below(choices.length)];
  const place = () => `${below(1280)} ${below(720)}`;
  return {
    wall: () => colony.run(`wall circle ${place()} 25`),
    spray: () => colony.run(`spray puff ${place()} 60 10`),
    step: () => colony.step(1 + below(60)),
    rewind: async () => colony.seek(random() * (await colony.stats()).seconds),
    pan: () => colony.call('look', random() / 4, random() / 4, 0.5, 0.5, 1),
    zoom: () => colony.call('look', 0, 0, random(), random(), 0.7 + random()),
    home: () => colony.call('act', 'home'),
    async follow() {
      await colony.call('watch', below(100), false);
      await colony.picture();
      await colony.call('look', 0, 0, 0.5, 0.5, 0.4 + random());
    },
    layer: () => colony.call('layers', oneOf('ants', 'ground', 'home-scent'), false),
    sensors: () => colony.call('set', 'sensors', oneOf('on', 'off')),
    theme: () => colony.set({ theme: oneOf('light', 'dark'), palette: oneOf('safe', 'standard') }),
  };
}

test('after random actions, the reader of a link has the picture that its sender has', async (t) => {
  // A brush that came first would be in the reader's hand, and its size would take room from the picture.
  const { page, colony } = await sharing(t, `${SCENE}\ncontrols speed puff`);
  const reader = await visit(t, 'about:blank');
  const random = seeded(27);
  const actions = actionsOf(colony, random);
  const story = [];
  // Each round ends with another kind of camera. The first sends a plain link, so no time passes.
  for (const [round, last] of ['home', 'follow', 'pan', 'home'].entries()) {
    const names = Object.keys(actions).filter((name) => round || !/step|spray/.test(name));
    const chosen = Array.from({ length: 6 }, () => names[Math.floor(random() * names.length)]);
    for (const name of [...chosen, last]) {
      story.push(name);
      await actions[name]();
    }
    await laidOut(colony);
    await page.getByLabel('From this moment').setChecked(round > 0);
    await reader.page.goto(await copied(page, 'Copy link'));
    await reader.colony.ready();
    await laidOut(reader.colony);
    assert.equal(await reader.colony.get('paused'), true);
    await assertSamePicture(colony, reader.colony, story.join(', '));
  }
  await reader.colony.play();
  await until(() => !new URL(reader.page.url()).searchParams.has('paused'));
});

test('the Share tab says when a plain link plays differently, and its box follows the moment', async (t) => {
  const { page, colony } = await sharing(t);
  const caution = page.getByText('may play differently');
  await page.getByText('It opens paused').waitFor();
  await caution.waitFor({ state: 'hidden' });
  await colony.step(60);
  await colony.run('spray puff 600 300 40 10');
  await caution.waitFor();
  await page.getByLabel('From this moment').check();
  await caution.waitFor({ state: 'hidden' });
  const inBox = () => page.getByLabel('Link', { exact: true }).inputValue();
  const before = await until(async () => /#s=2\./.test(await inBox()) && inBox());
  await colony.seek(0.5);
  const after = await until(async () => (await inBox()) !== before && inBox());
  assert.equal(after, await copied(page, 'Copy link'));
});

test('with no slider ticked none is sent, and the scene keeps its brushes', async (t) => {
  const { page } = await sharing(t);
  await page.getByText('Sliders to show').click();
  for (const [name, left] of [
    ['Speed', 1],
    ['Wander', 0],
  ]) {
    await page.getByRole('checkbox', { name, exact: true }).uncheck();
    // Some hosts strip the style.
    const snippet = (await copied(page, 'Copy snippet')).replace(/ style="[^"]*"/, '');
    const post = (await visit(t, (await blog(snippet)).url)).page;
    const frame = post.frameLocator('iframe');
    await colonyIn(frame).ready();
    assert.ok((await post.locator('iframe').boundingBox()).height >= 400);
    assert.equal(await frame.locator('[part~="slider"]').count(), left);
    assert.deepEqual(await frame.locator('button.own').allTextContents(), ['Puff', 'Sand']);
    assert.equal(await frame.locator('button[name="puff"]').getAttribute('aria-pressed'), 'true');
    assert.equal(await frame.getByRole('alert').count(), 0);
  }
  const reader = await visitReady(t, await copied(page, 'Copy link'));
  await until(async () => !(await reader.page.getByRole('tabpanel').getByRole('slider').count()));
  await reader.page.getByRole('button', { name: 'Sand', exact: true }).waitFor();
});

test('a link whose # became %23 opens, and one that was cut off there says so', async (t) => {
  const { page, colony } = await sharing(t);
  const link = await copied(page, 'Copy link');
  const reader = await visitReady(t, link.replace('#s=', '%23s%3D'));
  assert.equal(await reader.colony.save(), await colony.save());
  await reader.page.goto(link.replace(/#.*/, ''));
  await reader.colony.ready();
  assert.match(await reader.colony.notice(), /lost its scene/);
  assert.match(await reader.colony.save(), /title Meadow/);
});
