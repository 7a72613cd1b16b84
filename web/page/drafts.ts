// Work in progress, kept in the browser under the address at which it was made.
// Format 1: {"version":1,"drafts":[{"address","scene"}]}, newest first.

const KEY = 'formicary-drafts';
const VERSION = 1;
const MOST_DRAFTS = 12;

export interface Draft {
  address: string;
  scene: string;
}

function read(): Draft[] {
  const text = localStorage.getItem(KEY);
  let stored: { version?: number; drafts?: Partial<Draft>[] } | undefined;
  try {
    stored = JSON.parse(text ?? '{}');
  } catch {}
  if (Number(stored?.version) > VERSION)
    throw new RangeError('the work stored here is from a newer Formicary');
  const drafts = Array.isArray(stored?.drafts) ? stored.drafts : [];
  return drafts.filter(
    (draft): draft is Draft =>
      typeof draft?.address === 'string' && typeof draft.scene === 'string',
  );
}

export function listDrafts(): Draft[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const address = () => location.search + location.hash;

export const findDraft = (): Draft | undefined =>
  listDrafts().find((draft) => draft.address === address());

/** Without a scene, forgets this address's draft. Throws a sentence if the browser will not. */
export function keepDraft(scene?: string, at = address()): void {
  try {
    const others = read().filter((draft) => draft.address !== at);
    const drafts = [...(scene ? [{ address: at, scene }] : []), ...others].slice(0, MOST_DRAFTS);
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, drafts }));
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const cause =
      error instanceof RangeError
        ? error.message
        : `the browser's storage is ${full ? 'full' : 'blocked'}`;
    throw new Error(`Your changes will not survive a reload: ${cause}.`);
  }
}

/** Keeps it in the list, under an address that no page has. */
export const setDraftAside = (scene: string): void => keepDraft(scene, `aside:${address()}`);
