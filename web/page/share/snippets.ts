// Links and HTML that carry a scene, or a run of it, as its sender saw it.

import { download } from '../../element/files.ts';
import { fragmentOf, LINKED_SCENE, toBase64 } from '../address/link.ts';
import type { Look, Shared } from './seen.ts';

const SIZE = 'display:block;width:100%;aspect-ratio:16/10;min-height:320px';

const escapeHtml = (text: string) =>
  text.replace(/[&<>"']/g, (char) => (char === '&' ? '&amp;' : `&#${char.charCodeAt(0)};`));
/** JSON that is safe inside a script element. */
const literal = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');
const attributesOf = (look: Look) =>
  Object.entries(look)
    .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`)
    .join('');

export async function addressOf(page: string, { text, kind, look }: Shared): Promise<string> {
  const query = `${new URLSearchParams({ scene: LINKED_SCENE, ...look })}`.replace(/=(?=&|$)/g, '');
  return `${new URL(page, location.origin + location.pathname)}?${query}${await fragmentOf(text, kind)}`;
}

/** What a feed reader, or a page that blocks the script, shows in its place. */
const fallbackOf = (link: string, title: string) =>
  `<a href="${escapeHtml(link)}">${escapeHtml(title)}: a living ant colony</a>`;

/** `width` and `height` are for hosts that strip `style`. `data-external` stops Quarto copying it. */
export function iframeSnippet(url: string, title: string): string {
  return `<iframe data-external="1" src="${escapeHtml(url)}" title="${escapeHtml(title)}" width="640" height="400" loading="lazy" allow="fullscreen; cross-origin-isolated" style="${SIZE};height:auto;border:0">${fallbackOf(url, title)}</iframe>`;
}

/** A script element cannot escape "<", so text that has one goes in an attribute instead. */
export function elementSnippet(
  scriptUrl: string,
  { text, title, look }: Shared,
  link: string,
): string {
  const start = `<script type="module" src="${escapeHtml(scriptUrl)}"></script>\n<ant-colony${attributesOf(look)} style="${SIZE}"`;
  const end = `${fallbackOf(link, title)}\n</ant-colony>`;
  if (text.includes('<'))
    return `${start} src="${escapeHtml(`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`)}">\n${end}`;
  return `${start}>\n<script type="text/colony">\n${text}</script>\n${end}`;
}

/** Its name has no hash, so the digest keeps a later release's from meeting this one's engine. */
async function elementScript(): Promise<string> {
  const response = await fetch('ant-colony.js', {
    cache: 'no-cache',
    integrity: ELEMENT_DIGEST,
  }).catch(() => {
    throw new Error(
      'The network is down, or this site has a new release. Reload the page; your changes are kept.',
    );
  });
  return response.text();
}

/** `picture` is a data URL. */
export async function singleFile({ text, title, look }: Shared, picture: string): Promise<string> {
  const fetched = (name: string) => download(new URL(name, import.meta.url));
  const [element, script, wasm] = await Promise.all([
    elementScript(),
    fetched(ENGINE_SCRIPT).then((response) => response.text()),
    fetched(ENGINE_WASM).then((response) => response.arrayBuffer()),
  ]);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<body style="margin:0">
<ant-colony${attributesOf(look)} engaged style="display:block;height:100dvh;aspect-ratio:auto;--ant-colony-radius:0"><script type="text/colony"></script>
<img src="${picture}" alt="" style="max-width:100%"><p>${escapeHtml(title)} is a living ant colony. Open this file in a browser, with JavaScript on, to see it move.</p></ant-colony>
<script>
document.querySelector('ant-colony script').textContent = ${literal(text)};
// In a frame, the wheel belongs to the page around it until the reader clicks.
if (parent !== self) document.querySelector('ant-colony').removeAttribute('engaged');
var formicaryFiles = ${literal({ script, wasm: toBase64(new Uint8Array(wasm)) })};
</script>
<script type="module">${element}</script>
</html>
`;
}
