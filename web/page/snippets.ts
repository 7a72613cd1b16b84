// HTML that carries a scene: the snippets to paste, and the self-contained file.

import { download, filesOf } from '../element/files.ts';
import { toBase64 } from './link.ts';

const SIZE = 'display:block;width:100%;aspect-ratio:16/10;min-height:320px';

const escapeHtml = (text: string) =>
  text.replace(/[&<>"']/g, (char) => (char === '&' ? '&amp;' : `&#${char.charCodeAt(0)};`));
/** JSON that is safe inside a script element. */
const literal = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

export function iframeSnippet(url: string, title: string): string {
  return `<iframe src="${escapeHtml(url)}" title="${escapeHtml(title)}" loading="lazy" allow="fullscreen; cross-origin-isolated" style="${SIZE};border:0"></iframe>`;
}

/** A script element cannot escape "<", so a scene that has one goes in an attribute instead. */
export function elementSnippet(scriptUrl: string, scene: string, controls: string): string {
  const start = `<script type="module" src="${escapeHtml(scriptUrl)}"></script>\n<ant-colony controls="${escapeHtml(controls)}" style="${SIZE}"`;
  if (scene.includes('<'))
    return `${start} src="${escapeHtml(`data:text/plain;charset=utf-8,${encodeURIComponent(scene)}`)}"></ant-colony>`;
  return `${start}>\n<script type="text/colony">\n${scene}</script>\n</ant-colony>`;
}

export async function singleFile(scene: string, title: string, theme: string): Promise<string> {
  const files = filesOf(false);
  const [element, script, wasm] = await Promise.all([
    download(new URL(ELEMENT_SCRIPT, import.meta.url)).then((response) => response.text()),
    download(files.script).then((response) => response.text()),
    download(files.wasm).then((response) => response.arrayBuffer()),
  ]);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<body style="margin:0">
<ant-colony controls="main tools" engaged theme="${escapeHtml(theme)}" style="display:block;height:100dvh;aspect-ratio:auto;--ant-colony-radius:0"><script type="text/colony"></script></ant-colony>
<script>
document.querySelector('ant-colony script').textContent = ${literal(scene)};
var formicaryFiles = ${literal({ script, wasm: toBase64(new Uint8Array(wasm)) })};
</script>
<script type="module">${element}</script>
</html>
`;
}
