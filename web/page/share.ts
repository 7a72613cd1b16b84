// The Share panel: a link, snippets with a preview, and files to take away.

import { button, make, setText } from '../shared/dom.ts';
import { LONGEST_CLIP_SECONDS, type Recording, record } from './clip.ts';
import { choiceOf, field, row } from './fields.ts';
import { downloadFile } from './files.ts';
import { fragmentOf } from './link.ts';
import { elementSnippet, iframeSnippet, singleFile } from './snippets.ts';
import type { Panel } from './tabs.ts';
import type { Workspace } from './workspace.ts';

const CONTROLS: Record<string, string> = {
  sliders: 'main',
  'sliders and brushes': 'main tools',
  none: 'none',
};

/** Where the clipboard is closed to the page, the text is left selected for the reader to copy. */
async function copy(
  source: HTMLInputElement | HTMLTextAreaElement,
  status: HTMLElement,
): Promise<void> {
  source.select();
  try {
    await navigator.clipboard.writeText(source.value);
    setText(status, 'Copied.');
  } catch {
    setText(status, 'Selected: copy it with Ctrl+C, or a long press.');
  }
}

function recordButton(workspace: Workspace): HTMLElement {
  let recording: Recording | undefined;
  const label = `Record a clip (up to ${LONGEST_CLIP_SECONDS} s)`;
  const control = button(label, () =>
    workspace.attempt(async () => {
      if (recording) return recording.stop();
      recording = record(workspace.colony);
      setText(control, 'Stop and save the clip');
      const clip = await recording.clip.finally(() => {
        recording = undefined;
        setText(control, label);
      });
      downloadFile(`${workspace.stem}.${clip.type.includes('mp4') ? 'mp4' : 'webm'}`, clip);
    }),
  );
  return control;
}

export const sharePanel: Panel = (box, workspace) => {
  const { colony, remote } = workspace;
  const look = { title: '', theme: '', palette: '' };
  remote.onState(({ title, options }) =>
    Object.assign(look, {
      title: title || 'An ant colony',
      theme: options.theme,
      palette: options.palette,
    }),
  );
  const link = make('input', { type: 'text', readonly: true, 'aria-label': 'Link' });
  const snippet = make('textarea', { readonly: true, rows: 5, 'aria-label': 'Snippet' });
  const [linkStatus, snippetStatus] = [
    make('span', { role: 'status' }),
    make('span', { role: 'status' }),
  ];
  const preview = make('div', { class: 'preview' });
  const refreshed = () => workspace.attempt(refresh);
  const kind = choiceOf('iframe|element', refreshed);
  const controls = choiceOf(Object.keys(CONTROLS).join('|'), refreshed);

  async function refresh(): Promise<void> {
    const scene = await colony.save();
    const chosen = CONTROLS[controls.value] ?? '';
    link.value = snippet.value = linkStatus.textContent = snippetStatus.textContent = '';
    if (kind.value === 'element')
      snippet.value = elementSnippet(new URL('ant-colony.js', location.href).href, scene, chosen);
    const fragment = await fragmentOf(scene);
    const query = new URLSearchParams({
      controls: chosen,
      theme: look.theme,
      palette: look.palette,
    });
    const embed = (more = '') =>
      new URL(`embed.html?${query}${more}${fragment}`, location.href).href;
    link.value = location.origin + location.pathname + fragment;
    snippet.value ||= iframeSnippet(embed(), look.title);
    const src = embed('&threads=1');
    if (!box.hidden && preview.querySelector('iframe')?.src !== src)
      preview.replaceChildren(make('iframe', { title: 'Preview', src }));
  }

  const act = (label: string, work: () => Promise<unknown>) =>
    button(label, () => workspace.attempt(work));
  box.append(
    make('h2', {}, 'Link'),
    make('p', {}, 'It opens this scene from its start, with your edits, sliders and seed.'),
    link,
    row(
      act('Copy link', () => refresh().then(() => copy(link, linkStatus))),
      linkStatus,
    ),
    make('h2', {}, 'Take away'),
    row(
      act('Picture (PNG)', async () =>
        downloadFile(`${workspace.stem}.png`, await colony.toBlob()),
      ),
      act('Scene file', () => workspace.save()),
      act('One HTML file', async () =>
        downloadFile(
          `${workspace.stem}.html`,
          await singleFile(await colony.save(), look.title, look.theme),
        ),
      ),
      recordButton(workspace),
    ),
    make('h2', {}, 'Embed'),
    field('As', kind),
    field('Controls', controls),
    snippet,
    row(
      act('Copy snippet', () => refresh().then(() => copy(snippet, snippetStatus))),
      snippetStatus,
    ),
    preview,
  );
  let edition: number | undefined;
  remote.onState((state) => {
    if (state.edition !== edition && !box.hidden) refreshed();
    edition = state.edition;
  });
  return (shown) => (shown ? refreshed() : preview.replaceChildren());
};
