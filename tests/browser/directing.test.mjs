// What an author can tell the element: camera, layers, time, labels, words and colours.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colonyIn, until } from '../support/chromium.mjs';
import { lastReport } from '../support/cli.mjs';
import { blog, iframe } from '../support/hosts.mjs';
import { assertNear, drag, isolated, post, press, saved, visit, visitReady } from './harness.mjs';

const SCENE = `world 640 400\nset ants 200\nnest 100 200 16 name=home\nfood 300 200 16 endless name=pile
wall rect 500 50 40 100 name=rock locked=yes\ngate Défilé 200 100 200 300`;

async function figure(t, attributes, { children = '', before = '', ...options } = {}) {
  const element = `<ant-colony ${attributes} style="width:700px"><script type="text/colony">${SCENE}</script>${children}</ant-colony>`;
  const visited = await visitReady(t, await post(before + element), options);
  await visited.colony.element.evaluate((node) => {
    window.heard = [];
    for (const name of 'play pause load change edit undo pick view error'.split(' '))
      node.addEventListener(name, ({ detail }) => heard.push({ name, detail }));
  });
  const heard = (name) =>
    visited.page.evaluate(
      (wanted) => heard.filter((event) => event.name === wanted).map(({ detail }) => detail),
      name,
    );
  return {
    ...visited,
    heard,
    last: (name) =>
      until(async () => (await heard(name)).slice(-1).map((detail) => detail ?? true)[0]),
  };
}

const middleOf = (colony) =>
  colony.element.evaluate((node) => {
    const box = node.shadowRoot.querySelector('[part="picture"]').getBoundingClientRect();
    return node.toWorld(box.x + box.width / 2, box.y + box.height / 2);
  });
const centredOn = (colony, x, y) =>
  until(async () => Math.hypot((await middleOf(colony)).x - x, (await middleOf(colony)).y - y) < 2);

test('view takes a place, an entity or the whole, and glides unless motion is reduced', async (t) => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const { colony, heard, last } = await figure(t, 'paused view="50 150 100 100"', {
      reducedMotion,
    });
    await centredOn(colony, 100, 200);
    await colony.set({ view: 'pile' });
    await centredOn(colony, 300, 200);
    await last('view');
    const between = (await heard('view')).filter(
      ({ x, width }) => Math.abs(x + width / 2 - 200) < 95,
    );
    assert.equal(between.length > 0, reducedMotion !== 'reduce');
    await colony.set({ view: 'whole' });
    await centredOn(colony, 320, 200);
    await colony.set({ view: 'pyle' });
    assert.match((await last('error')).message, /pyle/);
  }
});

test('watch follows an ant by its id, and says what it does; agents and scent give the data', async (t) => {
  const { page, colony } = await figure(t, 'paused start-at="10" watch="7"');
  const { x, y, count, scent } = await colony.element.evaluate(async (node) => {
    const [agents, field] = [await node.agents(), await node.scent('food')];
    const at = agents.id.indexOf(7);
    return {
      x: agents.x[at],
      y: agents.y[at],
      count: agents.id.length,
      scent: [field.width * field.cell, field.values.some(Boolean)],
    };
  });
  assert.deepEqual([count, scent], [200, [640, true]]);
  await centredOn(colony, x, y);
  await page.getByText(/^It is .* Left /).waitFor();
  await colony.set({ watch: '' });
  assert.equal(typeof (await colony.get('watch')), 'number');
  await colony.set({ watch: null });
  assert.equal(await colony.get('watch'), null);
});

test('each layer can be hidden or shown', async (t) => {
  const { colony } = await figure(t, 'start-at="8"');
  // Ripples spread only while it plays.
  await until(async () => (await colony.stats()).seconds > 8.5);
  await colony.set({ paused: true });
  const pictures = [await colony.picture()];
  for (const hide of ['ground', 'ants', 'home-scent', 'food-scent', 'gates', 'ripples']) {
    await colony.set({ hide });
    pictures.push(await colony.picture());
  }
  await colony.set({ hide: null, show: 'sensors' });
  pictures.push(await colony.picture());
  assert.equal(new Set(pictures).size, 8);
  await colony.set({ show: null });
  assert.equal(await colony.picture(), pictures[0]);
});

test('so can the readout and the play button', async (t) => {
  const { colony } = await figure(t, 'paused');
  for (const hide of ['readout', 'play-button']) {
    const part = colony.element.locator(`[part~="${hide}"]`);
    await part.waitFor();
    await colony.set({ hide });
    assert.equal(await part.isVisible(), false);
  }
});

test('start-at opens on a formed colony, also after reset, and loop starts again', async (t) => {
  const { colony } = await figure(t, 'paused start-at="5"');
  const { hash } = await lastReport(SCENE, ['--seconds', 5]);
  assert.equal((await colony.stats()).hash, hash);
  await colony.step(100);
  await colony.reset();
  assert.equal((await colony.stats()).hash, hash);
  await colony.set({ loop: 1, paused: false });
  let before = 0;
  await until(async () => {
    const { seconds } = await colony.stats();
    const wentBack = seconds < before;
    before = seconds;
    return wentBack;
  });
  assert.ok(before >= 5 && before < 6, `${before}`);
});

test('labels stay pinned to their places', async (t) => {
  const children =
    '<b slot="label" data-at="pile">Food</b><b slot="label" data-at="120 220">Here</b><b slot="label" data-at="none">Lost</b>';
  const { page, colony } = await figure(t, 'paused', { children, reducedMotion: 'reduce' });
  for (const view of ['whole', '60 100 300 200']) {
    await colony.set({ view });
    for (const [text, place] of [
      ['Food', [300, 200]],
      ['Here', [120, 220]],
    ])
      await until(async () => {
        const [box, [x, y]] = [
          await page.getByText(text, { exact: true }).boundingBox(),
          await colony.toPage(...place),
        ];
        return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2;
      });
  }
  assert.equal(await page.getByText('Lost').isVisible(), false);
});

test('single brushes, locks, undo and revert, with an event for all that the reader does', async (t) => {
  const { page, colony, heard, last } = await figure(
    t,
    'paused view="whole" controls="wall erase undo speed"',
  );
  const original = await colony.save();
  const buttons = () =>
    colony.element
      .locator('[part="bar"] button:visible')
      .evaluateAll((all) => all.map(({ part }) => part[1]));
  assert.deepEqual(await buttons(), ['play', 'restart', 'look', 'wall', 'erase', 'undo', 'revert']);
  await page.mouse.click(...(await colony.toPage(520, 100)));
  assert.equal((await last('pick')).entity, 'rock');
  await press(page, 'Eraser');
  await drag(page, await colony.toPage(480, 100), await colony.toPage(560, 100));
  assert.equal(await colony.save(), original);
  await press(page, 'Wall brush');
  await drag(page, await colony.toPage(400, 300), await colony.toPage(500, 340));
  assert.match((await last('edit')).commands, /^wall circle 400 300 [\s\S]*\nwall line /);
  assert.equal((await heard('edit')).length, 1);
  await press(page, 'Undo');
  await last('undo');
  assert.equal(await colony.save(), original);
  await page.getByRole('slider', { name: 'Speed' }).fill('200');
  assert.deepEqual(await last('change'), { name: 'speed', value: 200 });
  await press(page, 'Back to the original scene');
  await last('load');
  assert.equal(await colony.save(), original);
  for (const [button, event] of [
    ['Play', 'play'],
    ['Pause', 'pause'],
  ]) {
    await press(page, button);
    await last(event);
  }
  await colony.set({ controls: null });
  assert.deepEqual(await buttons(), ['play', 'restart']);
});

test('colours come from custom properties, and parts can be styled', async (t) => {
  const before =
    '<style>ant-colony::part(bar) { opacity: 0.5 } .red { --ant-colony-soil: red; --ant-colony-accent: rgb(1 2 3) }</style>';
  const { colony } = await figure(t, 'paused', { before });
  const plain = await colony.picture();
  await colony.element.evaluate((node) => node.classList.add('red'));
  await until(async () => (await colony.picture()) !== plain);
  const style = (part, name) =>
    colony.element
      .locator(`[part~="${part}"]`)
      .evaluate((node, key) => getComputedStyle(node)[key], name);
  assert.deepEqual(
    [await style('bar', 'opacity'), await style('play-button', 'backgroundColor')],
    ['0.5', 'rgb(1, 2, 3)'],
  );
});

test("words come from strings, and numbers follow the page's language", async (t) => {
  const { page, colony } = await figure(t, 'paused lang="de" ants="2500" controls="ants wander"');
  await colony.set({ strings: { ants: 'Ameisen', play: 'Los', typed: '{name} als Zahl' } });
  await page.getByRole('button', { name: 'Los' }).waitFor();
  assert.equal(await page.getByLabel('Ameisen als Zahl').inputValue(), '2.500');
  await page.getByLabel('Wander als Zahl').fill('0,25');
  await page.keyboard.press('Enter');
  await saved(colony, /set wander 0.25/);
});

test('gate names in other scripts are drawn, each as itself', async (t) => {
  const { colony } = await figure(t, 'paused');
  const pictures = new Set();
  for (const name of ['Défilé', 'Dèfilè', 'Ворота', 'Проход']) {
    await colony.run(`edit @4 name=${name}`);
    pictures.add(await colony.picture());
  }
  assert.equal(pictures.size, 4);
});

test('properties work before the element is defined, and read as the value in force', async (t) => {
  const early = `<ant-colony scene="maze" paused="false"></ant-colony><script>Object.assign(document.querySelector('ant-colony'), { halfLife: 2, ants: 50 })</script>`;
  const { colony } = await visitReady(t, await post(early));
  const read = () => Promise.all(['paused', 'scene', 'ants', 'halfLife', 'speed'].map(colony.get));
  assert.deepEqual(await read(), [false, 'maze', 50, 2, 80]);
  await colony.run('set speed 99');
  await colony.set({ ants: null, paused: true });
  assert.deepEqual(await read(), [true, 'maze', 1000, 2, 99]);
});

test("a scene's own slider is an attribute, a property and a control; a rule or fish can come later", async (t) => {
  const { page, colony } = await visitReady(
    t,
    await post(
      '<ant-colony scene="contest" paused nerve="0.4" controls="nerve"></ant-colony><ant-colony scene="classic" paused></ant-colony>',
    ),
  );
  assert.equal(await page.getByRole('slider', { name: 'Nerve' }).inputValue(), '0.4');
  await colony.set({ nerve: 0.7 });
  await saved(colony, /nerve.* 0\.7/);
  const classic = colonyIn(page, 1);
  await classic.step(120);
  await classic.run('rule a turn = 0.1\nedit @1 rule=a\npond circle 900 600 60 fish=20');
  await classic.step(120);
  const { hash, fish } = await classic.stats();
  assert.deepEqual(
    [hash, fish],
    [(await lastReport(await classic.replay(), ['--seconds', 4])).hash, 20],
  );
  const other = await visitReady(t, await post('<ant-colony scene="classic" paused></ant-colony>'));
  assert.match(await other.colony.set({ scene: 'pond' }), /^pond /m);
});

test('the iframe takes the same names, and offers methods and events by message', async (t) => {
  const listen = `<script>var heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;
  const { page } = await visit(
    t,
    (
      await blog(
        listen +
          iframe(isolated, '?scene=classic&paused&start-at=3&view=100+100+160+100&hide=ants'),
      )
    ).url,
  );
  const find = (key, value) =>
    until(() => page.evaluate(([k, v]) => heard.find((data) => data[k] === v), [key, value]));
  await find('event', 'ready');
  let id = 0;
  async function ask(method, ...args) {
    await page.evaluate((message) => frames[0].postMessage(message, '*'), {
      id: ++id,
      method,
      args,
    });
    return (await find('id', id)).result;
  }
  assert.deepEqual([(await ask('stats')).seconds, await ask('get', 'hide')], [3, 'ants']);
  assertNear((await ask('toPage', 180, 150)).x, 320, 2);
  await ask('set', 'halfLife', 2);
  await ask('seek', 4);
  assert.match(await ask('replay'), /^at 3 set half_life 2/m);
  await ask('play');
  await find('event', 'play');
});

test('an element that CSS scales up is drawn with as many pixels as it covers', async (t) => {
  const { page, colony } = await figure(t, 'paused', { viewport: { width: 1600, height: 1100 } });
  await page
    .locator('main')
    .evaluate((slide) =>
      Object.assign(slide.style, { transformOrigin: '0 0', transform: 'scale(2)' }),
    );
  await until(
    async () => (await colony.element.locator('canvas').evaluate(({ width }) => width)) === 1400,
  );
});
