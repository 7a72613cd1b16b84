// Watching a run opens its scene with that run's seed and values. They are the run's and not the
// reader's choice, so they are taken out again before the next sweep.

/** A watched run. It is known by the id of the scene that was opened for it. */
export interface Visit {
  /** The id of the scene that was swept, and the built-in scene that it began as. */
  origin: string;
  builtin?: string;
  /** The id of the sweep, and the number of the run in it. */
  sweep: string;
  run: number;
  /** The line of each setting in the swept scene and in the watched one; empty for a default. */
  settings: { key: string; swept: string; watched: string }[];
}

/** The line of a saved scene that gives the seed, a parameter or a slider its value. */
export function lineOf(scene: string, key: string): string {
  const starts = key === 'seed' ? ['seed '] : [`set ${key} `, `slider ${key} `];
  return scene.split('\n').find((line) => starts.some((start) => line.startsWith(start))) ?? '';
}

/** What the reader has changed since, a setting included, stays. */
export function withoutVisit(scene: string, { settings }: Visit): string {
  let lines = scene.trimEnd().split('\n');
  for (const { key, swept, watched } of settings) {
    if (lineOf(scene, key) !== watched) continue;
    if (watched) lines = lines.map((line) => (line === watched ? swept : line));
    else lines.push(swept);
  }
  return `${lines.join('\n')}\n`;
}
