// The reader's scenes, in IndexedDB. Each is a document with an id of its own. A write names the
// revision that it follows, so a tab that is out of date makes a copy and overwrites nothing.
// A deleted document stays where it is, with the date of its deletion, until that is long past.

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

export const VERSION = 1;
export const DAYS_KEPT_AFTER_DELETION = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface SceneDocument {
  version: number;
  id: string;
  /** Counts the writes. */
  revision: number;
  /** Milliseconds since 1970. */
  edited: number;
  /** When it was deleted, if it was, in milliseconds since 1970. */
  deleted?: number;
  /** As the core saves it. */
  scene: string;
  /** The built-in scene that it began as. */
  builtin?: string;
  /** The parameters as they were before the reader changed any. */
  values?: Record<string, number>;
}

/** What a write gives. The store adds the rest. */
export type DocumentContents = Omit<SceneDocument, 'version' | 'edited' | 'deleted'>;

export interface Picture {
  revision: number;
  url: string;
}

interface Schema extends DBSchema {
  documents: { key: string; value: SceneDocument };
  pictures: { key: string; value: Picture };
}

/** Not randomUUID, which a page served over plain HTTP lacks. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

/** Why the browser would not read or write, as the end of a sentence. */
export function storageFault(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'VersionError') return 'the work stored here is from a newer Formicary';
  return `the browser's storage is ${name === 'QuotaExceededError' ? 'full' : 'blocked'}`;
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>('formicary', VERSION, {
    upgrade(empty) {
      empty.createObjectStore('documents', { keyPath: 'id' });
      empty.createObjectStore('pictures');
    },
    // A newer release, in another tab, cannot upgrade the database while this one has it open.
    blocking() {
      database.close();
      disconnect();
    },
    terminated: disconnect,
  });
  return database;
}

function database(): Promise<IDBPDatabase<Schema>> {
  if (!connection) {
    connection = connect();
    connection.catch(disconnect);
  }
  return connection;
}

/**
 * A connection can die with no event, as Safari's does in a tab that has been in the background.
 * So a job that fails is tried once more, on a new connection. A failed transaction wrote nothing.
 */
async function withDatabase<Result>(
  job: (open: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const used = database();
  try {
    return await job(await used);
  } catch {
    if (connection === used) disconnect();
    used.then((open) => open.close()).catch(() => {});
    return job(await database());
  }
}

/** A message on this channel reaches every tab but the one that sends it. */
const otherTabs = new BroadcastChannel('formicary-documents');

/** Returns a function that ends the listening. */
export function onWriteElsewhere(listener: () => void): () => void {
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}

type Documents = IDBPObjectStore<Schema, ['documents'], 'documents', 'readwrite'>;

/** Runs `job` in one transaction, so that no other tab writes between its reads and its writes. */
export async function writeDocuments<Result>(
  job: (store: Documents) => Promise<Result>,
): Promise<Result> {
  const [result] = await withDatabase((open) => {
    const { store, done } = open.transaction('documents', 'readwrite');
    return Promise.all([job(store), done]);
  });
  otherTabs.postMessage('written');
  return result;
}

const allDocuments = () => withDatabase((open) => open.getAll('documents'));

/** Those that are not deleted, the latest first. */
export async function listDocuments(): Promise<SceneDocument[]> {
  const documents = await allDocuments();
  return documents.filter(({ deleted }) => !deleted).sort((a, b) => b.edited - a.edited);
}

/** The last to be deleted is first. */
export async function listDeleted(): Promise<SceneDocument[]> {
  const documents = await allDocuments();
  return documents
    .filter(({ deleted }) => deleted)
    .sort((a, b) => (b.deleted ?? 0) - (a.deleted ?? 0));
}

export async function findDocument(id: string): Promise<SceneDocument | undefined> {
  const document = await withDatabase((open) => open.get('documents', id));
  return document?.deleted ? undefined : document;
}

/**
 * Returns what was stored. It has a new id if the document is past `contents.revision`.
 * Writing to a deleted document brings it back.
 */
export function storeDocument(contents: DocumentContents): Promise<SceneDocument> {
  return writeDocuments(async (store) => {
    const stored = await store.get(contents.id);
    const isStale = stored !== undefined && stored.revision !== contents.revision;
    const document: SceneDocument = {
      ...(isStale ? { ...contents, id: newId() } : { ...stored, ...contents }),
      version: VERSION,
      revision: contents.revision + 1,
      edited: Date.now(),
      deleted: undefined,
    };
    await store.put(document);
    return document;
  });
}

export function copyDocument({ scene, builtin, values }: DocumentContents): Promise<SceneDocument> {
  return storeDocument({ id: newId(), revision: 0, scene, builtin, values });
}

export const NO_LONGER_STORED = 'This scene is no longer stored in this browser.';

async function amend(
  id: string,
  changesTo: (stored: SceneDocument) => Partial<SceneDocument>,
): Promise<void> {
  const isFound = await writeDocuments(async (store) => {
    const stored = await store.get(id);
    if (stored) await store.put({ ...stored, ...changesTo(stored) });
    return stored !== undefined;
  });
  if (!isFound) throw new Error(NO_LONGER_STORED);
}

/** Changes the text of the latest revision, whichever tab wrote that. */
export function rewriteDocument(id: string, rewrite: (scene: string) => string): Promise<void> {
  return amend(id, ({ scene, revision }) => ({
    scene: rewrite(scene),
    revision: revision + 1,
    edited: Date.now(),
  }));
}

export function deleteDocument(id: string): Promise<void> {
  return amend(id, () => ({ deleted: Date.now() }));
}

export function restoreDocument(id: string): Promise<void> {
  return amend(id, () => ({ deleted: undefined }));
}

/** Removes a document for good. Returns false, and leaves it, if what is stored fails `isDue`. */
export async function eraseDocument(
  id: string,
  isDue: (stored: SceneDocument) => boolean,
): Promise<boolean> {
  const isErased = await writeDocuments(async (store) => {
    const stored = await store.get(id);
    if (stored && !isDue(stored)) return false;
    await store.delete(id);
    return true;
  });
  if (isErased) await withDatabase((open) => open.delete('pictures', id));
  return isErased;
}

/** How much longer a deleted document is kept. Part of a day counts as a day. */
export function daysLeft({ deleted = Infinity }: SceneDocument): number {
  return Math.ceil(DAYS_KEPT_AFTER_DELETION - (Date.now() - deleted) / DAY_MS);
}

export async function eraseExpired(): Promise<void> {
  const hasExpired = (document: SceneDocument) => daysLeft(document) <= 0;
  for (const { id } of (await listDeleted()).filter(hasExpired))
    await eraseDocument(id, hasExpired);
}

export function findPicture(id: string): Promise<Picture | undefined> {
  return withDatabase((open) => open.get('pictures', id));
}

export async function storePicture(id: string, picture: Picture): Promise<void> {
  await withDatabase((open) => open.put('pictures', picture, id));
}

/** Firefox puts this question to the reader, so ask only when they keep a scene on purpose. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
