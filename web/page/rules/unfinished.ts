// Text in the rule editor that the scene has not taken, as when it has a mistake. It is kept for
// as long as the browser's tab, under a key that names the scene and the colony.

import { writeEntry } from '../address/history.ts';

interface Unfinished {
  /** The scene's rule when the text was typed. */
  source: string;
  text: string;
}

const storageKey = (key: string) => `formicary-rule-${key}`;
/** This copy serves where storage is blocked or full. */
const inMemory = new Map<string, Unfinished>();

export function keepUnfinished(key: string, unfinished: Unfinished): void {
  inMemory.set(key, unfinished);
  writeEntry();
  try {
    sessionStorage.setItem(storageKey(key), JSON.stringify(unfinished));
  } catch {
    // It is kept until the page is left.
  }
}

export function dropUnfinished(key: string): void {
  inMemory.delete(key);
  try {
    sessionStorage.removeItem(storageKey(key));
  } catch {
    // Storage is blocked, so it has none.
  }
}

/** The text that was typed over this rule, if there is any. */
export function findUnfinished(key: string, source: string): string | undefined {
  try {
    const found: Unfinished | null =
      inMemory.get(key) ?? JSON.parse(sessionStorage.getItem(storageKey(key)) ?? 'null');
    return found?.source === source ? found.text : undefined;
  } catch {
    return undefined;
  }
}
