// The Share panel: a link, snippets with a preview, and files to take away.

import { button, make, setText } from '../../shared/dom.ts';
import { messageOf, type Pulse, type State } from '../../shared/protocol.ts';
import { copy } from '../common/clipboard.ts';
import { choiceOf, field, row } from '../common/fields.ts';
import { downloadFile } from '../common/files.ts';
import type { Panel } from '../frame/tabs.ts';
import { recordButton } from './clip.ts';
import { cautionsOf, describe, type Shared } from './seen.ts';
import { sliderChoice } from './slider-choice.ts';
import { addressOf, elementSnippet, iframeSnippet, singleFile } from './snippets.ts';
import { stillRow } from './still.ts';

const CONTROLS: Record<string, string> = {
  sliders: 'main',
  'sliders and brushes': 'main tools',
  'sliders and timeline': 'main timeline',
  none: 'none',
};
/** The preview starts again with each change, so it waits this long for the changes to stop. */
const RESTING_MS = 300;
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

export const sharePanel: Panel = (box, workspace) => {
  const { colony, remote } = workspace;
  let state: State;
  let pulse: Pulse | undefined;
  const link = make('input', { type: 'text', readonly: true, 'aria-label': 'Link' });
  const snippet = make('textarea', { readonly: true, rows: 5, 'aria-label': 'Snippet' });
  const [linkStatus, snippetStatus] = [
    make('span', { role: 'status' }),
    make('span', { role: 'status' }),
  ];
  const warning = make('p', { class: 'warning', hidden: true }, NO_CORS);
  const cautions = make('p', { class: 'tip', hidden: true });
  const preview = make('div', { class: 'preview' });
  const refreshed = () => workspace.attempt(refresh);
  const kind = choiceOf('iframe|element', refreshed);
  const controls = choiceOf(Object.keys(CONTROLS).join('|'), refreshed);
  const moment = make('input', { type: 'checkbox', change: refreshed });
  const [sliders, chosenSliders] = sliderChoice(workspace, refreshed);
  const scriptUrl = new URL('ant-colony.js', location.href).href;

  const shared = () =>
    describe(workspace, () => state, { fromThisMoment: moment.checked, sliders: chosenSliders() });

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

  function showCautions(): void {
    const text = state ? cautionsOf(state, pulse?.changes ?? 0, moment.checked) : '';
    setText(cautions, text);
    cautions.hidden = !text;
  }

  let latest = 0;
  async function refresh(): Promise<void> {
    const mine = ++latest;
    showCautions();
    link.value = snippet.value = linkStatus.textContent = snippetStatus.textContent = '';
    const made = await texts();
    if (mine !== latest) return;
    [link.value, snippet.value] = [made.link, made.snippet];
    if (!box.hidden && preview.querySelector('iframe')?.src !== made.preview)
      preview.replaceChildren(make('iframe', { title: 'Preview', src: made.preview }));
  }

  let isKeepingUp = false;
  /** While the colony plays, the boxes follow its moment, unless the sender is copying from one. */
  async function keepUp(): Promise<void> {
    const isInUse = () => link.matches(':focus') || snippet.matches(':focus');
    if (isKeepingUp || isInUse()) return;
    isKeepingUp = true;
    const mine = latest;
    const made = await texts().catch((error) => {
      setText(linkStatus, messageOf(error));
      return { link: '', snippet: '' };
    });
    isKeepingUp = false;
    if (mine === latest && !isInUse()) [link.value, snippet.value] = [made.link, made.snippet];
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
    cautions,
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

  let resting: ReturnType<typeof setTimeout> | undefined;
  function refreshAtRest(): void {
    clearTimeout(resting);
    resting = setTimeout(() => box.hidden || refreshed(), RESTING_MS);
  }

  let described = '';
  remote.onState((now) => {
    state = now;
    if (now.in_gesture) return;
    const description = JSON.stringify([now.edition, now.watched, now.moved, now.options]);
    if (description !== described && !box.hidden) refreshed();
    described = description;
  });
  let framed = '';
  remote.onCamera(({ x, y, width, height }) => {
    // Of a camera that follows an ant, only the zoom is sent.
    const frame = `${[width, height, ...(state?.watched >= 0 ? [] : [x, y])].map(Math.round)}`;
    if (frame !== framed && !box.hidden) refreshAtRest();
    framed = frame;
  });
  remote.onPulse((now) => {
    const was = pulse;
    pulse = now;
    showCautions();
    if (box.hidden || !moment.checked || !was) return;
    if (state.options.paused === 'on') {
      if (now.tick !== was.tick || now.changes !== was.changes) refreshAtRest();
    } else if (Math.floor(now.seconds) !== Math.floor(was.seconds)) keepUp();
  });
  return (shown) => (shown ? refreshed() : preview.replaceChildren());
};
