// Share links. The fragment is `s=1.` and then the scene's text, in zlib format and URL-safe base 64.

import { readAtMost, TOO_LARGE } from '../../shared/streams.ts';

const PREFIX = '#s=';
const VERSION = 1;
/** Browsers take longer addresses, but not by much. */
const MOST_LINK_CHARACTERS = 1_000_000;

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export async function fragmentOf(scene: string): Promise<string> {
  const packed = await new Response(
    new Blob([scene]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const code = toBase64(new Uint8Array(packed))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const fragment = `${PREFIX}${VERSION}.${code}`;
  if (fragment.length > MOST_LINK_CHARACTERS)
    throw new Error('This scene is too large for a link. Save it as a file instead.');
  return fragment;
}

/** Some programs write the = as %3D, and a link may be cut off just before it. */
export const isShareLink = (fragment: string): boolean => /^#s(=|%3D|$)/i.test(fragment);

/** Undefined if the fragment is not a share link. */
export async function sceneOfFragment(fragment: string): Promise<string | undefined> {
  if (!isShareLink(fragment)) return undefined;
  if (fragment.length > MOST_LINK_CHARACTERS) throw new Error('This link is too long to open.');
  const damaged = new Error('This link is damaged; part of it may have been cut off.');
  // A link at the end of a sentence often picks up its punctuation.
  const [, version, code = ''] =
    /^(\d{1,9})\.([\w-]*)[.,;:!?)\]]{0,3}$/.exec(fragment.replace(/^#s(=|%3D)?/i, '')) ?? [];
  if (Number(version) > VERSION)
    throw new Error(`This link is in format version ${version}, and needs a newer Formicary.`);
  if (Number(version) !== VERSION) throw damaged;
  let text: Uint8Array | undefined;
  try {
    const packed = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
      char.charCodeAt(0),
    );
    text = await readAtMost(
      new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')),
      LIMITS.file_bytes,
    );
  } catch {
    throw damaged;
  }
  if (!text) throw new Error(`This link holds too much: ${TOO_LARGE}.`);
  return new TextDecoder().decode(text);
}
