// The browser's history. An address names a built-in scene, a share link or a stored document.
// Each entry also holds the id that its scene will have once it is changed, so that Back, Forward
// and a reload find that work even if the address had no time to follow.

import { ATTRIBUTES, DEFAULT_SOURCE } from '../../element/attributes.ts';
import { findParameter } from '../../shared/catalogue.ts';
import type { Assignment, Source } from '../../shared/protocol.ts';
import { type DocumentContents, newId } from '../documents/store.ts';
import { isShareAddress, isShareLink, textOfAddress } from './link.ts';

export interface Entry {
  id: string;
  /** The reader chose this scene in the page, and did not come to its address from outside. */
  chosen?: boolean;
}

/** What an address names. */
export interface Target {
  /** Beside a document, this is what to show in a browser that does not have it. */
  builtin?: string;
  document?: string;
  fragment?: string;
}

export function targetOf({ id, builtin }: DocumentContents): Target {
  return { document: id, builtin };
}

function addressOf({ builtin, document, fragment = '' }: Target): string {
  const query = new URLSearchParams();
  if (builtin) query.set('scene', builtin);
  if (document) query.set('doc', document);
  for (const [key, value] of new URLSearchParams(location.search))
    if (ATTRIBUTES.get(key)?.address === 'any scene') query.set(key, value);
  const search = `${query}`.replace(/=(?=&|$)/g, '');
  return `${location.pathname}${search && '?'}${search}${fragment}`;
}

/** The ids of entries that the page did not make, by address. Arriving writes nothing to the history. */
const unwritten = new Map<string, string>();

/** A share link wins, since pasting one onto a document's address leaves `doc` in place. */
export function documentOfAddress({ hash, searchParams }: URL): string | null {
  return isShareLink(hash) ? null : searchParams.get('doc');
}

export function currentEntry(): Entry {
  const held: Partial<Entry> = history.state ?? {};
  if (!unwritten.has(location.href)) unwritten.set(location.href, newId());
  const id = documentOfAddress(new URL(location.href)) || held.id || unwritten.get(location.href);
  return { id: id as string, chosen: held.chosen };
}

/** Makes the entry's id outlast a reload, for work that is kept under it before the scene changes. */
export function writeEntry(): void {
  if (!history.state?.id) history.replaceState(currentEntry(), '');
}

export function pushEntry(id: string, target: Target): void {
  history.pushState({ id, chosen: true }, '', addressOf(target));
}

/** Rewrites the entry that has the id `from`, unless the reader has left it meanwhile. */
export function replaceEntry(from: string, id: string, target: Target): void {
  const address = addressOf(target);
  const isSame = from === id && address === location.pathname + location.search + location.hash;
  if (currentEntry().id !== from || isSame) return;
  // If the old address is pasted again, it makes a new entry, which must not get this one's id.
  unwritten.delete(location.href);
  history.replaceState({ id, chosen: true }, '', address);
}

/** A choice that the reader makes in the page wins over the address from then on. */
export function dropFromAddress(key: string): void {
  const address = new URL(location.href);
  if (!address.searchParams.has(key)) return;
  address.searchParams.delete(key);
  history.replaceState(currentEntry(), '', address);
}

/** What an address shows when no stored work stands in for it. */
export async function sceneOfAddress(address: URL): Promise<[Source, Assignment[]]> {
  const { searchParams } = address;
  const values = [...searchParams].filter(([key]) => key === 'seed' || findParameter(key));
  const text = await textOfAddress(address);
  const builtin = searchParams.get('scene')?.trim();
  if (text !== undefined) return [{ name: 'this link', text }, values];
  return [builtin ? { builtin } : DEFAULT_SOURCE, values];
}

export function builtinOfAddress(address: URL): string | undefined {
  if (isShareAddress(address)) return undefined;
  return address.searchParams.get('scene')?.trim() || DEFAULT_SCENE;
}
