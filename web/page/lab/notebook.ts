// What the laboratory remembers for as long as its tab lives: the last sweep, and the runs watched.

import type { Experiment } from './experiment.ts';
import type { Trial } from './trials.ts';
import type { Visit } from './visits.ts';

export interface Sweep {
  id: string;
  experiment: Experiment;
  /** The CSV's head, how many runs were planned, and the rows of each that has finished. */
  head: string;
  planned: number;
  rows: [run: number, rows: string][];
  /** The scene's text, its id in the page, and the built-in scene that it began as. */
  scene: string;
  origin: string;
  builtin?: string;
  /** It is still just that built-in scene. */
  isBuiltin: boolean;
  title: string;
  nests: string[];
  real?: Trial['real'];
}

export interface Notebook {
  sweep?: Sweep;
  visits: Record<string, Visit>;
}

/** A notebook of another form needs another number. */
const KEY = `formicary-laboratory-1:${location.pathname}`;

export function readNotebook(): Notebook {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '');
  } catch {
    // There is none yet, or the browser forbids storage, which writing reports.
    return { visits: {} };
  }
}

/** False if the browser refuses. An older notebook is then gone too, so it cannot pass for this. */
export function writeNotebook(notebook: Notebook): boolean {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(notebook));
    return true;
  } catch {
    return false;
  }
}
