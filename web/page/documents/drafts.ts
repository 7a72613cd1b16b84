// Version 1 of the stored work is in localStorage, under the address at which it was made, as
// {"version":1,"drafts":[{"address","scene"}]}, newest first. Drafts are read only to become documents.

const KEY = 'formicary-drafts';

export interface Draft {
  address: string;
  scene: string;
}

export function listDrafts(): Draft[] {
  const stored: { version?: number; drafts?: Partial<Draft>[] } | null = JSON.parse(
    localStorage.getItem(KEY) ?? 'null',
  );
  if (stored?.version !== 1 || !Array.isArray(stored.drafts)) return [];
  return stored.drafts.filter(
    (draft): draft is Draft =>
      typeof draft?.address === 'string' && typeof draft.scene === 'string',
  );
}

export function forgetDrafts(): void {
  localStorage.removeItem(KEY);
}
