// The manual's recipes for frameworks and notebooks, read from the manual.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';
import { colonyIn, until } from '../support/chromium.mjs';
import { ROOT, readProjectFile, SITE, scratchFolder } from '../support/cli.mjs';
import { blog } from '../support/hosts.mjs';
import { downloaded, openTab, plain, press, saved, visit, visitReady } from './harness.mjs';

const MANUAL = readProjectFile('docs/embedding.md').replaceAll(
  'https://example.org/formicary/',
  plain.url,
);
const recipes = (language) =>
  MANUAL.split(`\n\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split('\n```')[0]);

const folder = scratchFolder();

/** `main` imports the recipe by that name. */
async function bundle(main, recipe, platform = 'browser') {
  writeFileSync(join(folder, 'recipe.jsx'), recipe);
  const { outputFiles } = await build({
    stdin: { contents: main, loader: 'jsx', resolveDir: ROOT },
    alias: { recipe: join(folder, 'recipe.jsx'), formicary: join(SITE, 'ant-colony.js') },
    nodePaths: [join(ROOT, 'node_modules')],
    format: platform === 'node' ? 'cjs' : 'esm',
    jsx: 'automatic',
    logLevel: 'error',
    bundle: true,
    write: false,
    platform,
  });
  return outputFiles[0].text;
}

/** The app is served beside the engine's files, as a bundler would put it. */
async function visitApp(t, html, app) {
  const body = `<div id="app">${html}</div><script type="module" src="app.js"></script>`;
  return visitReady(t, (await blog(body, { pages: { '/app.js': app } })).url);
}

async function assertOnlySpeedIsBound({ page, colony }) {
  const shown = () => page.locator('#app > output').innerText();
  await saved(colony, /^set speed 50$/m);
  assert.equal(await colony.get('halfLife'), 8);
  await page.getByRole('slider', { name: 'Speed' }).fill('200');
  await until(async () => (await shown()) === '200');
  const ants = await colony.get('ants');
  await page.getByRole('slider', { name: 'Ants' }).press('ArrowLeft');
  await until(async () => (await colony.get('ants')) !== ants);
  assert.equal(await shown(), '200');
  await press(page, 'Hurry');
  await saved(colony, /^set speed 120$/m);
}

test('the Vue recipe binds one slider, and null brings back the value of the scene', async (t) => {
  const compilerOptions = { isCustomElement: (tag) => tag === 'ant-colony' };
  const { descriptor } = parse(recipes('vue')[0], { templateParseOptions: compilerOptions });
  const { content } = compileScript(descriptor, {
    id: 'figure',
    inlineTemplate: true,
    templateOptions: { compilerOptions },
  });
  const main = `import { createApp } from 'vue';
    import Figure from 'recipe';
    createApp(Figure).mount('#app');`;
  const { page, colony } = await visitApp(t, '', await bundle(main, content));
  await assertOnlySpeedIsBound({ page, colony });
  const { loaded } = await colony.element.evaluate(
    (node) => new Promise((resolve) => node.remote.onState((s) => resolve(s.parameters.half_life))),
  );
  assert.notEqual(loaded, 8);
  await press(page, 'Usual scent');
  await until(async () => (await colony.get('halfLife')) === loaded);
  assert.equal(await colony.element.getAttribute('half-life'), null);
});

const [REACT] = recipes('jsx');
for (const [spelling, recipe] of [
  ['as printed', REACT],
  ['in camel case', REACT.replace('half-life', 'halfLife').replace('start-at', 'startAt')],
])
  test(`the React recipe works after rendering on a server, ${spelling}`, async (t) => {
    const server = `import { renderToString } from 'react-dom/server';
      import Figure from 'recipe';
      process.stdout.write(renderToString(<Figure />));`;
    const client = `import { hydrateRoot } from 'react-dom/client';
      import Figure from 'recipe';
      hydrateRoot(document.querySelector('#app'), <Figure />);`;
    const input = await bundle(server, recipe, 'node');
    const html = execFileSync(process.execPath, { input, encoding: 'utf8' });
    assert.match(html, /^<ant-colony /);
    const app = await visitApp(t, html, await bundle(client, recipe));
    assert.equal(await app.colony.get('startAt'), 2);
    await assertOnlySpeedIsBound(app);
  });

const assertRunsIn = (frame) => until(async () => (await colonyIn(frame).stats()).frames > 5);

test('the recipes for Quarto and Jupyter that name a host run', async (t) => {
  const [quarto, , element] = recipes('{=html}');
  assert.match(quarto, /^<iframe data-external="1" /);
  const [, address] = /IFrame\("(.*?)"/.exec(recipes('python')[0]);
  assert.ok(quarto.includes(`src="${address}"`));
  const { page } = await visit(t, (await blog(quarto + element)).url, { serviceWorkers: 'block' });
  await assertRunsIn(page.frameLocator('iframe'));
  await assertRunsIn(page);
});

test('the single file runs in data:, blob: and srcdoc frames', async (t) => {
  const sender = await visitReady(t, `${plain.url}?scene=classic`, { serviceWorkers: 'block' });
  await openTab(sender.page, 'Share');
  const file = `${(await downloaded(sender.page, () => press(sender.page, 'One HTML file'))).bytes}`;
  await sender.page.close();

  const { page } = await visit(t, (await blog('')).url);
  const quarto = (address) => recipes('{=html}')[1].replace('colony.html', () => address);
  const escaped = file.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const blob = await page.evaluate(
    (text) => URL.createObjectURL(new Blob([text], { type: 'text/html' })),
    file,
  );
  const jupyter = /<iframe.*<\/iframe>/
    .exec(recipes('python')[1])[0]
    .replace('{page}', () => escaped);
  for (const html of [
    quarto(`data:text/html;charset=utf-8,${encodeURIComponent(file)}`),
    quarto(blob),
    jupyter,
    jupyter.replace('<iframe', '<iframe sandbox="allow-scripts"'),
  ]) {
    await page.locator('main').evaluate((main, frame) => {
      main.innerHTML = frame;
    }, html);
    const frame = page.frameLocator('iframe');
    await assertRunsIn(frame);
    assert.equal(await frame.getByRole('alert').count(), 0);
    assert.equal(await colonyIn(frame).get('engaged'), false);
  }
});
