// Version 1 of the stored work is in localStorage, under the address at which it was made, as
// {"version":1,"drafts":[{"address","scene"}]}, newest first. Each draft becomes a document, and
// its address is redirected to that document's. The rest of the page sees only documents.

import { currentEntry, replaceEntry } from '../address/history.ts';
import type { Workspace } from '../workspace.ts';
import { offerFreshStart } from './offers.ts';
import { listDocuments, newId, type SceneDocument, VERSION, writeDocuments } from './store.ts';

const KEY = 'formicary-drafts';

interface Draft {
  address: string;
  scene: string;
}

/** `draft` is the address that leads to it. */
type FormerDraft = SceneDocument & { draft?: string };

function listDrafts(): Draft[] {
  const stored: { version?: number; drafts?: Partial<Draft>[] } | null = JSON.parse(
    localStorage.getItem(KEY) ?? 'null',
  );
  if (stored?.version !== 1 || !Array.isArray(stored.drafts)) return [];
  return stored.drafts.filter(
    (draft): draft is Draft =>
      typeof draft?.address === 'string' && typeof draft.scene === 'string',
  );
}

/** Drafts have no dates, so they get the present one, in their order. */
async function migrate(): Promise<void> {
  const drafts = listDrafts();
  if (!drafts.length) return;
  const now = Date.now();
  await writeDocuments(async (store) => {
    const documents: FormerDraft[] = await store.getAll();
    for (const [age, { address: draft, scene }] of drafts.entries()) {
      // Another tab may have got here first.
      if (documents.some((other) => other.draft === draft && other.scene === scene)) continue;
      const document = {
        version: VERSION,
        id: newId(),
        revision: 1,
        edited: now - age,
        scene,
        draft,
      };
      await store.add(document);
    }
  });
  localStorage.removeItem(KEY);
}

/** From now on the address opens its own scene. The documents stay. */
function endRedirection(address: string): Promise<void> {
  return writeDocuments(async (store) => {
    const documents: FormerDraft[] = await store.getAll();
    for (const { draft, ...document } of documents)
      if (draft === address) await store.put(document);
  });
}

async function redirect(workspace: Workspace): Promise<void> {
  const { id, chosen } = currentEntry();
  if (chosen) return;
  const { href, search, hash, searchParams } = new URL(location.href);
  const documents: FormerDraft[] = await listDocuments().catch(() => []);
  const document = documents.find(({ draft }) => draft === search + hash);
  // An address such as ?file=mine.colony has no scene of its own, so its work is found or missing.
  if (searchParams.has('file')) replaceEntry(id, id, { document: document?.id ?? id });
  else if (document) {
    replaceEntry(id, document.id, { document: document.id });
    const start = () => endRedirection(search + hash).then(() => location.assign(href));
    // This turn comes after the one that opens the document.
    workspace.keeper.turns.take(() => offerFreshStart(workspace, start));
  }
}

/** Call this before followHistory, so that each address is redirected before it is followed. */
export function migrateDrafts(workspace: Workspace): void {
  const { turns } = workspace.keeper;
  // If there is no room for them, the drafts stay where they are until the next visit.
  turns.take(() => migrate().catch(() => {}));
  turns.take(() => redirect(workspace));
  addEventListener('popstate', () => turns.take(() => redirect(workspace)));
}
