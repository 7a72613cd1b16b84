// The npm package, made from the build under test and used as a stranger would use it.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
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

test('the package is small', () => assert.ok(statSync(tarball).size < 700_000));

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

test('its types describe the element', () => {
  const check = (code) => {
    writeFileSync(
      join(apps.tarball, 'use.ts'),
      `import 'formicary';\nconst colony = document.createElement('ant-colony');\n${code}`,
    );
    return spawnSync(
      join(ROOT, 'node_modules/.bin/tsc'),
      ['--strict', '--noEmit', '--module', 'nodenext', 'use.ts'],
      { cwd: apps.tarball, encoding: 'utf8' },
    ).stdout;
  };
  assert.equal(check('export const delivered: number = (await colony.stats()).delivered;'), '');
  assert.match(check('colony.step("ten");'), /not assignable/);
});

test('the element runs in a Vite production build', async (t) => {
  writeFileSync(
    join(apps.tarball, 'index.html'),
    `<script type="module">import 'formicary';</script><ant-colony scene="classic"></ant-colony>`,
  );
  shell(apps.tarball, `"${join(ROOT, 'node_modules/.bin/vite')}" build`);
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto((await host({ folder: join(apps.tarball, 'dist'), headers: COOP_COEP })).url);
  await until(async () => (await colonyIn(page).stats()).frames > 5);
  assert.ok((await colonyIn(page).stats()).threads > 1);
});
