// The reader's scenes, in IndexedDB. Each is a document with an id of its own. A write names the
// revision that it follows, so a tab that is out of date makes a copy and overwrites nothing.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export const VERSION = 1;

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
}

/** What a write gives. The store adds the rest. */
export type DocumentContents = Omit<SceneDocument, 'version' | 'edited'>;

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

export function database(): Promise<IDBPDatabase<Schema>> {
  if (!connection) {
    connection = connect();
    connection.catch(disconnect);
  }
  return connection;
}

export async function listDocuments(): Promise<SceneDocument[]> {
  const documents = await (await database()).getAll('documents');
  return documents.sort((a, b) => b.edited - a.edited);
}

export async function findDocument(id: string): Promise<SceneDocument | undefined> {
  return (await database()).get('documents', id);
}

let askedToPersist = false;

/** Returns what was stored. It has a new id if the document is past `contents.revision`. */
export async function storeDocument(contents: DocumentContents): Promise<SceneDocument> {
  const { store, done } = (await database()).transaction('documents', 'readwrite');
  const write = async () => {
    const stored = await store.get(contents.id);
    const isStale = stored !== undefined && stored.revision !== contents.revision;
    const document: SceneDocument = {
      ...(isStale ? { ...contents, id: newId() } : { ...stored, ...contents }),
      version: VERSION,
      revision: contents.revision + 1,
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

export function copyDocument({ scene, builtin, values }: DocumentContents): Promise<SceneDocument> {
  return storeDocument({ id: newId(), revision: 0, scene, builtin, values });
}

export async function deleteDocument(id: string): Promise<void> {
  const open = await database();
  await Promise.all([open.delete('documents', id), open.delete('pictures', id)]);
}

export async function findPicture(id: string): Promise<Picture | undefined> {
  return (await database()).get('pictures', id);
}

export async function storePicture(id: string, picture: Picture): Promise<void> {
  await (await database()).put('pictures', picture, id);
}
