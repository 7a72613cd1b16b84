// How a colony fared against the others, over the runs of a group.

import { formatNumber } from '../../shared/dom.ts';
import { colonyName } from './measures.ts';
import { type Group, summarise } from './results.ts';

export const rounded = (value: number): string =>
  formatNumber(Number(value.toFixed(Math.abs(value) < 1000 ? 1 : 0)));

export function meanText({ mean, margin }: Pick<Group, 'mean' | 'margin'>): string {
  if (mean === undefined) return 'none';
  return margin === undefined ? rounded(mean) : `${rounded(mean)} ± ${rounded(margin)}`;
}

export interface Standing {
  /** What the other side is called: the other colony, or the best of several. */
  rival: string;
  rivalMean: number;
  wins: number;
  of: number;
  verdict: string;
}

/**
 * A run is won by delivering more than every other colony. The colonies of a run share its food, so
 * the verdict rests on the interval of the lead in each run, and not on those of the two means.
 * Undefined if there is no other colony, or no run that counts.
 */
export function standingOf(group: Group, colony: number, nests: string[]): Standing | undefined {
  const contests = group.counted.filter(({ scores }) => scores.length > 1);
  if (!contests.length) return undefined;
  const rivals = contests.map(({ scores }) => Math.max(...scores.filter((_, i) => i !== colony)));
  const leads = contests.map(({ scores }, i) => (scores[colony] ?? 0) - (rivals[i] ?? 0));
  const isDuel = contests.every(({ scores }) => scores.length === 2);
  const rival = isDuel ? colonyName(nests, 1 - colony) : 'Best other';
  const { mean = 0, margin } = summarise(leads);
  const leader = mean > 0 ? colonyName(nests, colony) : rival;
  const lead = meanText({ mean: Math.abs(mean), margin });
  let verdict = `Winner: ${leader}, by ${lead} morsels.`;
  if (margin === undefined) verdict = 'One run is too few to name a winner.';
  else if (Math.abs(mean) <= margin) verdict = `Too close to call: they differ by ${lead} morsels.`;
  return {
    rival,
    rivalMean: summarise(rivals).mean ?? 0,
    wins: leads.filter((lead) => lead > 0).length,
    of: leads.length,
    verdict,
  };
}
