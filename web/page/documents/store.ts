// The reader's scenes, in IndexedDB. Each is a document with an id of its own. A write names the
// revision that it follows, so a tab that is out of date makes a copy and overwrites nothing.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { forgetDrafts, listDrafts } from './drafts.ts';

const VERSION = 1;

export interface SceneDocument {
  version: number;
  id: string;
  /** Counts the writes. */
  revision: number;
  /** Milliseconds since 1970. */
  edited: number;
  /** As the core saves it. */
  scene: string;
  /** The built-in scene that it began as. */
  builtin?: string;
  /** The parameters as they were before the reader changed any. */
  values?: Record<string, number>;
  /** The address under which it was a draft, and which still opens it. */
  draft?: string;
}

export type Change = Pick<SceneDocument, 'id' | 'revision' | 'scene' | 'builtin' | 'values'>;

export interface Picture {
  revision: number;
  url: string;
}

interface Schema extends DBSchema {
  documents: { key: string; value: SceneDocument; indexes: { draft: string } };
  pictures: { key: string; value: Picture };
}

/** Not randomUUID, which a page served over plain HTTP lacks. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export function titleOfScene(scene: string): string {
  const title = /^title (.+)$/m.exec(scene)?.[1] ?? 'Untitled';
  return title.startsWith('"') ? title.slice(1, -1).replace(/\\(["\\])/g, '$1') : title;
}

/** Why the browser would not read or write, as the end of a sentence. */
export function storageFault(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'VersionError') return 'the work stored here is from a newer Formicary';
  return `the browser's storage is ${name === 'QuotaExceededError' ? 'full' : 'blocked'}`;
}

/** Drafts have no dates, so they get the present one, in their order. */
async function takeInDrafts(database: IDBPDatabase<Schema>): Promise<void> {
  const drafts = listDrafts();
  if (!drafts.length) return;
  const { store, done } = database.transaction('documents', 'readwrite');
  const now = Date.now();
  const takeIn = drafts.map(async ({ address, scene }, age) => {
    const taken = await store.index('draft').getAll(address);
    if (taken.some((other) => other.scene === scene)) return;
    const edited = now - age;
    await store.add({ version: VERSION, id: newId(), revision: 1, edited, scene, draft: address });
  });
  await Promise.all([...takeIn, done]);
  forgetDrafts();
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>('formicary', VERSION, {
    upgrade(empty) {
      empty.createObjectStore('documents', { keyPath: 'id' }).createIndex('draft', 'draft');
      empty.createObjectStore('pictures');
    },
    // A newer release, in another tab, cannot upgrade the database while this one has it open.
    blocking() {
      database.close();
      disconnect();
    },
    terminated: disconnect,
  });
  // If there is no room for them, the drafts stay where they are until the next visit.
  await takeInDrafts(database).catch(() => {});
  return database;
}

function database(): Promise<IDBPDatabase<Schema>> {
  if (!connection) {
    connection = connect();
    connection.catch(disconnect);
  }
  return connection;
}

const newestFirst = (documents: SceneDocument[]) => documents.sort((a, b) => b.edited - a.edited);

export async function listDocuments(): Promise<SceneDocument[]> {
  return newestFirst(await (await database()).getAll('documents'));
}

export async function findDocument(id: string): Promise<SceneDocument | undefined> {
  return (await database()).get('documents', id);
}

export async function findDraft(address: string): Promise<SceneDocument | undefined> {
  return newestFirst(await (await database()).getAllFromIndex('documents', 'draft', address))[0];
}

let askedToPersist = false;

/** Returns what was stored. It has a new id if the document has changed since `change.revision`. */
export async function storeDocument(change: Change): Promise<SceneDocument> {
  const { store, done } = (await database()).transaction('documents', 'readwrite');
  const write = async () => {
    const stored = await store.get(change.id);
    const isStale = stored !== undefined && stored.revision !== change.revision;
    const document: SceneDocument = {
      ...(isStale ? { ...change, id: newId() } : { ...stored, ...change }),
      version: VERSION,
      revision: change.revision + 1,
      edited: Date.now(),
    };
    await store.put(document);
    return document;
  };
  const [document] = await Promise.all([write(), done]);
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return document;
}

export function copyDocument({ scene, builtin, values }: Change): Promise<SceneDocument> {
  return storeDocument({ id: newId(), revision: 0, scene, builtin, values });
}

export async function deleteDocument(id: string): Promise<void> {
  const open = await database();
  await Promise.all([open.delete('documents', id), open.delete('pictures', id)]);
}

/** From now on the address opens its own scene. The documents stay. */
export async function releaseAddress(address: string): Promise<void> {
  const { store, done } = (await database()).transaction('documents', 'readwrite');
  const release = async () => {
    for (const { draft, ...document } of await store.index('draft').getAll(address))
      await store.put(document);
  };
  await Promise.all([release(), done]);
}

export async function findPicture(id: string): Promise<Picture | undefined> {
  return (await database()).get('pictures', id);
}

export async function storePicture(id: string, picture: Picture): Promise<void> {
  await (await database()).put('pictures', picture, id);
}
