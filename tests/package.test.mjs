// The npm package, made from the build under test and used as a stranger would use it.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { colonyIn, launch, until } from './support/chromium.mjs';
import { formicary, ROOT, SITE, scratchFolder } from './support/cli.mjs';
import { COOP_COEP, host } from './support/hosts.mjs';

const folder = scratchFolder();
const source = join(folder, 'source');
const shell = (cwd, line) =>
  execFileSync('sh', ['-ec', line], { cwd, encoding: 'utf8', stdio: 'pipe' });

cpSync(SITE, join(source, 'dist'), { recursive: true });
for (const name of ['package.json', 'README.md', 'Makefile'])
  cpSync(join(ROOT, name), join(source, name));
shell(
  source,
  'git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm package',
);
const tarball = join(source, shell(source, 'npm pack --silent').trim());

function installed(name, from) {
  const app = join(folder, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  shell(app, `npm install --offline --no-audit --no-fund "${from}"`);
  return app;
}

async function served(t, cwd) {
  const server = spawn('npx', ['--no', 'formicary', 'serve', '--port', '0'], {
    cwd,
    detached: true,
  });
  t.after(() => process.kill(-server.pid));
  return new URL(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
}

const apps = {
  tarball: installed('from-tarball', tarball),
  git: installed('from-git', `git+file://${source}`),
};

const picturesIn = (dist) => readdirSync(dist).filter((name) => /^scene-.*\.jpg$/.test(name));

test('the package is small, apart from its pictures', () => {
  const bare = join(folder, 'bare');
  cpSync(join(apps.tarball, 'node_modules/formicary'), bare, { recursive: true });
  for (const name of picturesIn(join(bare, 'dist'))) rmSync(join(bare, 'dist', name));
  const { size } = statSync(join(bare, shell(bare, 'npm pack --silent').trim()));
  assert.ok(size < 700_000, `${size} bytes`);
});

test("it has each of the gallery's pictures, and they are light", () => {
  assert.ok(picturesIn(SITE).length > 20);
  for (const app of Object.values(apps)) {
    const dist = join(app, 'node_modules/formicary/dist');
    assert.deepEqual(picturesIn(dist), picturesIn(SITE));
    const size = picturesIn(dist).reduce((sum, name) => sum + statSync(join(dist, name)).size, 0);
    assert.ok(size < 400_000, `${size} bytes`);
  }
});

test('installed globally, it gives the command that the manual uses', () => {
  const prefix = join(folder, 'global');
  shell(folder, `npm install --global --prefix "${prefix}" --offline --no-audit "${tarball}"`);
  assert.equal(
    shell(folder, `"${prefix}/bin/formicary" run classic --seconds 1`),
    formicary(['run', 'classic', '--seconds', 1]).stdout,
  );
});

for (const [from, app] of Object.entries(apps))
  test(`installed from ${from}, it runs, serves, and imports on a server`, async (t) => {
    assert.equal(
      shell(app, 'npx --no formicary run classic --seconds 5'),
      formicary(['run', 'classic', '--seconds', 5]).stdout,
    );
    assert.equal(
      shell(
        app,
        `node -e "import('formicary').then((module) => console.log(typeof module.AntColony))"`,
      ),
      'function\n',
    );
    const response = await fetch(await served(t, app));
    assert.match(await response.text(), /<ant-colony/);
    assert.equal(response.headers.get('cross-origin-embedder-policy'), 'require-corp');
  });

test('the server is on loopback, and serves nothing outside its folder', async (t) => {
  const { hostname, port } = await served(t, apps.tarball);
  assert.equal(hostname, '127.0.0.1');
  for (const path of [
    '/../README.md',
    '/%2e%2e/package.json',
    '/..%2f..%2f..%2fpackage.json',
    `/${apps.tarball}/package.json`,
    '/../dist/cli.js',
    '/%00',
    '/types',
  ]) {
    const [response] = await once(request({ hostname, port, path }).end(), 'response');
    assert.equal(response.resume().statusCode, 404, path);
  }
  assert.match(
    spawnSync(process.execPath, [join(SITE, 'cli.js'), 'serve', '--port', port], {
      encoding: 'utf8',
    }).stderr,
    /is in use/,
  );
});

const TOOLS = join(ROOT, 'node_modules/.bin');
const write = (name, text) => writeFileSync(join(apps.tarball, name), text);
for (const name of ['react', 'react-dom', 'vue', '@types'])
  symlinkSync(join(ROOT, 'node_modules', name), join(apps.tarball, 'node_modules', name));

function typeErrors(code) {
  write(
    'use.tsx',
    `import 'formicary';\nconst colony = document.createElement('ant-colony');\n${code}`,
  );
  const flags = '--strict --noEmit --module nodenext --jsx react-jsx use.tsx';
  return spawnSync(join(TOOLS, 'tsc'), flags.split(' '), { cwd: apps.tarball, encoding: 'utf8' })
    .stdout;
}

test('its types describe the element, its events, TSX and the headless library', () => {
  const good = `import type {} from 'formicary/react';
    import { Colony } from 'formicary/headless';
    export const delivered: number = (await colony.stats()).delivered;
    colony.addEventListener('edit', ({ detail }) => detail.commands.trim());
    export const figure = <ant-colony ants={5} half-life="2" onchange={({ detail }) => detail.name} />;
    export const x: Float32Array = (await Colony.create('classic')).agents().x;`;
  assert.equal(typeErrors(good), '');
  assert.match(typeErrors('colony.step("ten");'), /not assignable/);
  assert.match(typeErrors(good.replace('ants={5}', 'ants={[]}')), /not assignable/);
});

test('the headless library runs from the package', () => {
  write(
    'script.js',
    `import { Colony } from 'formicary/headless';\nconsole.log((await Colony.create('maze')).stats().ants);`,
  );
  assert.equal(shell(apps.tarball, 'node script.js'), '1000\n');
});

async function built(t, command) {
  shell(apps.tarball, `rm -rf dist && PATH="${TOOLS}:$PATH" ${command}`);
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const pages = {
    '/main.html': '<script defer src="main.js"></script><ant-colony scene="classic"></ant-colony>',
  };
  const { url } = await host({ folder: join(apps.tarball, 'dist'), headers: COOP_COEP, pages });
  await page.goto(command.includes('vite') ? url : `${url}main.html`);
  const colony = colonyIn(page);
  await until(async () => (await colony.stats()).frames > 5);
  return { page, colony };
}

test('the element runs in a Vite production build', async (t) => {
  write(
    'index.html',
    `<script type="module">import 'formicary';</script><ant-colony scene="classic"></ant-colony>`,
  );
  assert.ok((await (await built(t, 'vite build')).colony.stats()).threads > 1);
});

test("it runs in a webpack build, which holds no path of the builder's", async (t) => {
  write('entry.js', "import 'formicary';");
  write(
    'pack.cjs',
    `require(${JSON.stringify(join(ROOT, 'node_modules/webpack'))})({ entry: './entry.js' }, () => {})`,
  );
  await built(t, 'node pack.cjs');
  assert.doesNotMatch(readFileSync(join(apps.tarball, 'dist/main.js'), 'utf8'), /file:\/\//);
});

const APPS = {
  'Vue 3': `import { createApp, h, ref } from 'vue';
    const [speed, paused] = [ref(50), ref(false)];
    const render = () => [
      h('button', { onClick: () => (speed.value = 120) }, 'Hurry'),
      h('output', speed.value + ' ' + paused.value),
      h('ant-colony', { scene: 'classic', controls: 'speed', speed: speed.value, paused: paused.value,
        onChange: ({ detail }) => (speed.value = detail.value), onPause: () => (paused.value = true) }),
    ];
    createApp({ render }).mount('main');`,
  'React 19': `import { createElement as h, StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [[speed, setSpeed], [paused, setPaused]] = [useState(50), useState(false)];
      return h('div', {},
        h('button', { onClick: () => setSpeed(120) }, 'Hurry'),
        h('output', {}, speed + ' ' + paused),
        h('ant-colony', { scene: 'classic', controls: 'speed', speed, paused,
          onchange: ({ detail }) => setSpeed(detail.value), onpause: () => setPaused(true) }));
    }
    createRoot(document.querySelector('main')).render(h(StrictMode, {}, h(App)));`,
};

for (const [framework, code] of Object.entries(APPS))
  test(`in ${framework}, state is bound both ways`, async (t) => {
    write('index.html', `<main></main><script type="module">import 'formicary';\n${code}</script>`);
    // StrictMode mounts twice only in React's development build.
    const { page, colony } = await built(t, 'NODE_ENV=development vite build');
    assert.match(await colony.save(), /^set speed 50$/m);
    await page.getByRole('button', { name: 'Hurry' }).click();
    await until(async () => /^set speed 120$/m.test(await colony.save()));
    await page.getByRole('slider', { name: 'Speed' }).fill('200');
    await page.getByRole('button', { name: 'Pause' }).click();
    await page.getByText('200 true').waitFor();
    assert.match(await colony.save(), /^set speed 200$/m);
  });
