// The theme and the palette, which are remembered from one visit to the next.

import type { AntColony } from '../../element/ant-colony.ts';
import { dropFromAddress } from '../address/history.ts';
import { isShareLink } from '../address/link.ts';

type Preference = 'theme' | 'palette';
const keyOf = (name: Preference) => `formicary-${name}`;

export function prefer(colony: AntColony, name: Preference, value: string): void {
  colony.setAttribute(name, value);
  dropFromAddress(name);
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {
    // Storage is blocked, so it holds for this visit only.
  }
}

/** Someone else's link is shown as its sender saw it. */
export function recallPreferences(colony: AntColony): void {
  if (isShareLink(location.hash) && !history.state?.chosen) return;
  try {
    for (const name of ['theme', 'palette'] as const) {
      const value = localStorage.getItem(keyOf(name));
      if (value) colony.setAttribute(name, value);
    }
  } catch {
    // Storage is blocked, so there is nothing to recall.
  }
}
