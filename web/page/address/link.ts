// Share links. The fragment is `s=`, a version, a dot, and then text in zlib format and URL-safe
// base 64. Version 1 holds a scene, and version 2 a run, which opens at its moment.

import { readAtMost, TOO_LARGE } from '../../shared/streams.ts';

const PREFIX = '#s=';
/** A link's query names this as its scene, so a link that has lost its fragment is still known. */
export const LINKED_SCENE = 'link';
/** Browsers take longer addresses, but not by much. */
const MOST_LINK_CHARACTERS = 1_000_000;

/** `mostBytes` is the core's limit, so a link is refused only for what the core would refuse. */
const FORMATS = {
  scene: {
    version: 1,
    mostBytes: LIMITS.file_bytes,
    limit: TOO_LARGE,
    refusal: 'This scene is too large for a link. Save it as a file instead.',
  },
  run: {
    version: 2,
    mostBytes: LIMITS.run_bytes,
    limit: `a run may be at most ${LIMITS.run_bytes >> 20} MB of text`,
    refusal:
      'This run has too many changes for a link. Share it from the start, or as one HTML file.',
  },
};
const NEWEST_VERSION = FORMATS.run.version;

export type TextKind = keyof typeof FORMATS;

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Refuses to make a link that would not open. */
export async function fragmentOf(text: string, kind: TextKind = 'scene'): Promise<string> {
  const { version, mostBytes, refusal } = FORMATS[kind];
  const bytes = new Blob([text]);
  if (bytes.size > mostBytes) throw new Error(refusal);
  const packed = await new Response(
    bytes.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const code = toBase64(new Uint8Array(packed))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const fragment = `${PREFIX}${version}.${code}`;
  if (fragment.length > MOST_LINK_CHARACTERS) throw new Error(refusal);
  return fragment;
}

/** Some programs write the = as %3D, and a link may be cut off just before it. */
export const isShareLink = (fragment: string): boolean => /^#s(=|%3D|$)/i.test(fragment);

export const isShareAddress = ({ hash, searchParams }: URL): boolean =>
  isShareLink(hash) || searchParams.get('scene') === LINKED_SCENE;

/** Some programs write a link's # as %23, which makes the scene part of the query. */
export function mended(address: URL): URL {
  if (isShareLink(address.hash)) return address;
  return new URL(address.href.replace(/#.*/, '').replace(/%23(?=s(=|%3D))/i, '#'));
}

/** Like `textOfFragment`, but it also refuses a share link that has no fragment left. */
export async function textOfAddress(address: URL): Promise<string | undefined> {
  if (isShareAddress(address) && !isShareLink(address.hash))
    throw new Error('This link has lost its scene: the part from the # on was cut off.');
  return textOfFragment(address.hash);
}

/** The scene or the run; the core loads either. Undefined if the fragment is not a share link. */
export async function textOfFragment(fragment: string): Promise<string | undefined> {
  if (!isShareLink(fragment)) return undefined;
  if (fragment.length > MOST_LINK_CHARACTERS) throw new Error('This link is too long to open.');
  const damaged = new Error('This link is damaged; part of it may have been cut off.');
  // A link at the end of a sentence often picks up its punctuation.
  const [, version, code = ''] =
    /^(\d{1,9})\.([\w-]*)[.,;:!?)\]]{0,3}$/.exec(fragment.replace(/^#s(=|%3D)?/i, '')) ?? [];
  if (Number(version) > NEWEST_VERSION)
    throw new Error(`This link is in format version ${version}, and needs a newer Formicary.`);
  const format = Object.values(FORMATS).find((known) => known.version === Number(version));
  if (!format) throw damaged;
  let text: Uint8Array | undefined;
  try {
    const packed = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
      char.charCodeAt(0),
    );
    text = await readAtMost(
      new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')),
      format.mostBytes,
    );
  } catch {
    throw damaged;
  }
  if (!text) throw new Error(`This link holds too much: ${format.limit}.`);
  return new TextDecoder().decode(text);
}
