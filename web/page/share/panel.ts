// The Share panel: a link, snippets with a preview, and files to take away.

import { viewOf } from '../../element/events.ts';
import { chosenBrushes } from '../../shared/brushes.ts';
import { button, make, titleOf } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import { applyingParameters, firstParameters } from '../../shared/sliders.ts';
import { copy } from '../common/clipboard.ts';
import { choiceOf, field, row } from '../common/fields.ts';
import { downloadFile } from '../common/files.ts';
import type { Panel } from '../frame/tabs.ts';
import type { Workspace } from '../workspace.ts';
import { recordButton } from './clip.ts';
import { addressOf, elementSnippet, iframeSnippet, type Shared, singleFile } from './snippets.ts';
import { stillRow } from './still.ts';

const CONTROLS: Record<string, string> = {
  sliders: 'main',
  'sliders and brushes': 'main tools',
  'sliders and timeline': 'main timeline',
  none: 'none',
};
const NO_CORS =
  'This host does not send the header “Access-Control-Allow-Origin: *”, so the element will not load on other sites. The iframe will.';

/** A sandboxed frame has an origin of its own, so it finds out what another site would. */
function allowsOtherSites(url: string): Promise<boolean> {
  const srcdoc = `<script>fetch(${JSON.stringify(url)}, { cache: 'no-store' }).then(() => true, () => false).then((ok) => parent.postMessage(ok, '*'))</script>`;
  const frame = make('iframe', { sandbox: 'allow-scripts', hidden: true, srcdoc });
  const done = new AbortController();
  return new Promise<boolean>((resolve) => {
    addEventListener(
      'message',
      ({ source, data }) => source === frame.contentWindow && resolve(data === true),
      { signal: done.signal },
    );
    document.body.append(frame);
  }).finally(() => {
    done.abort();
    frame.remove();
  });
}

/** The checkboxes, and the names that are ticked if they are not the scene's own choice. */
function sliderChoice(
  workspace: Workspace,
  change: () => unknown,
): [HTMLElement, () => string[] | undefined] {
  const list = make('div', { class: 'ticks', change });
  let [shown, usual] = ['', [] as string[]];
  workspace.remote.onState((state) => {
    usual = firstParameters(state).map(({ name }) => name);
    const ticked = workspace.firstSliders(state).map(({ name }) => name);
    const names = [...new Set([...ticked, ...applyingParameters(state).map(({ name }) => name)])];
    if (`${ticked} ${names}` === shown) return;
    shown = `${ticked} ${names}`;
    list.replaceChildren(
      ...names.map((name) =>
        make(
          'label',
          {},
          make('input', { type: 'checkbox', name, checked: ticked.includes(name) }),
          titleOf(name),
        ),
      ),
    );
  });
  const chosen = () => {
    const names = [...list.querySelectorAll<HTMLInputElement>(':checked')].map(({ name }) => name);
    return `${names}` === `${usual}` || !names.length ? undefined : names;
  };
  return [make('details', {}, make('summary', {}, 'Sliders to show'), list), chosen];
}

/** The scene's brushes stay among the reader's choice of sliders, and one that was first stays so. */
function withBrushes(sliders: string[] | undefined, state: State): string | undefined {
  if (!sliders) return undefined;
  const brushes = chosenBrushes(state).map(({ name }) => name);
  const isFirst = state.controls.split(' ')[0] === brushes[0];
  return (isFirst ? [...brushes, ...sliders] : [...sliders, ...brushes]).join(' ');
}

export const sharePanel: Panel = (box, workspace) => {
  const { colony, remote } = workspace;
  let state: State;
  const link = make('input', { type: 'text', readonly: true, 'aria-label': 'Link' });
  const snippet = make('textarea', { readonly: true, rows: 5, 'aria-label': 'Snippet' });
  const [linkStatus, snippetStatus] = [
    make('span', { role: 'status' }),
    make('span', { role: 'status' }),
  ];
  const warning = make('p', { class: 'warning', hidden: true }, NO_CORS);
  const preview = make('div', { class: 'preview' });
  const refreshed = () => workspace.attempt(refresh);
  const kind = choiceOf('iframe|element', refreshed);
  const controls = choiceOf(Object.keys(CONTROLS).join('|'), refreshed);
  const moment = make('input', { type: 'checkbox', change: refreshed });
  const [sliders, chosenSliders] = sliderChoice(workspace, refreshed);
  const scriptUrl = new URL('ant-colony.js', location.href).href;

  async function shared(): Promise<Shared> {
    const isRun = moment.checked;
    const [text, camera] = await Promise.all([
      isRun ? remote.call('saveRun') : colony.save(),
      remote.call('camera'),
    ]);
    const { theme, palette } = state.options;
    const look: Shared['look'] = {};
    const view = state.moved
      ? Object.values(viewOf(camera))
          .map((number) => Number(number.toFixed(1)))
          .join(' ')
      : colony.getAttribute('view');
    if (state.watched >= 0) look.watch = `${state.watched}`;
    else if (view) look.view = view;
    if (theme !== 'dark') look.theme = `${theme}`;
    if (palette !== 'standard') look.palette = `${palette}`;
    const title = state.title || 'An ant colony';
    const names = withBrushes(chosenSliders(), state);
    if (!isRun)
      return { kind: 'scene', text: names ? `${text}controls ${names}\n` : text, title, look };
    // A run is a record to which nothing can be added, so the choice of sliders goes beside it.
    if (names) look.controls = names;
    return { kind: 'run', text, title, look };
  }

  function embedded(plain: Shared): Shared {
    const { controls: names = 'main', ...look } = plain.look;
    const words = (CONTROLS[controls.value] ?? '').replace('main', names);
    return { ...plain, look: { controls: words, ...look } };
  }

  async function texts(): Promise<{ link: string; snippet: string; preview: string }> {
    const plain = await shared();
    const embed = embedded(plain);
    const [link, address] = await Promise.all([
      addressOf('', plain),
      addressOf('embed.html', embed),
    ]);
    const snippet =
      kind.value === 'element'
        ? elementSnippet(scriptUrl, embed, link)
        : iframeSnippet(address, plain.title);
    return { link, snippet, preview: address.replace('#', '&threads=1#') };
  }

  let latest = 0;
  async function refresh(): Promise<void> {
    const mine = ++latest;
    link.value = snippet.value = linkStatus.textContent = snippetStatus.textContent = '';
    const made = await texts();
    if (mine !== latest) return;
    [link.value, snippet.value] = [made.link, made.snippet];
    if (!box.hidden && preview.querySelector('iframe')?.src !== made.preview)
      preview.replaceChildren(make('iframe', { title: 'Preview', src: made.preview }));
  }

  async function saveSingleFile(): Promise<void> {
    const picture = await createImageBitmap(await colony.toBlob(), {
      resizeWidth: 800,
      resizeQuality: 'high',
    });
    const canvas = make('canvas', { width: picture.width, height: picture.height });
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    downloadFile(
      `${workspace.stem}.html`,
      await singleFile(embedded(await shared()), canvas.toDataURL('image/jpeg', 0.8)),
    );
  }

  const act = (label: string, action: () => Promise<unknown>) =>
    button(label, () => workspace.attempt(action));
  box.append(
    make('h2', {}, 'Link'),
    make('p', {}, 'It opens this scene as you see it, with your edits, sliders and seed.'),
    field('From this moment, not from the start', moment),
    sliders,
    link,
    row(
      act('Copy link', () =>
        copy(
          texts().then((made) => made.link),
          link,
          linkStatus,
        ),
      ),
      linkStatus,
    ),
    make('h2', {}, 'Take away'),
    stillRow(workspace),
    row(
      act('Scene file', () => workspace.save()),
      act('One HTML file', saveSingleFile),
      recordButton(workspace),
    ),
    make('h2', {}, 'Embed'),
    field('As', kind),
    field('Controls', controls),
    warning,
    snippet,
    row(
      act('Copy snippet', () =>
        copy(
          texts().then((made) => made.snippet),
          snippet,
          snippetStatus,
        ),
      ),
      snippetStatus,
    ),
    preview,
  );
  allowsOtherSites(scriptUrl).then((allows) => {
    warning.hidden = allows;
  });

  let described = '';
  remote.onState((now) => {
    state = now;
    const description = [
      now.edition,
      now.watched,
      now.moved,
      now.options.theme,
      now.options.palette,
    ].join();
    if (description !== described && !box.hidden && !now.in_gesture) refreshed();
    if (!now.in_gesture) described = description;
  });
  // The preview starts again each time, so it waits until the camera has come to rest.
  let resting: ReturnType<typeof setTimeout> | undefined;
  remote.onCamera(() => {
    clearTimeout(resting);
    if (!box.hidden && state.moved && state.watched < 0) resting = setTimeout(refreshed, 300);
  });
  return (shown) => (shown ? refreshed() : preview.replaceChildren());
};
