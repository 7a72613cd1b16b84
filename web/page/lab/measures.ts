// What can be measured of a run, and what each measure is called.

import type { Pulse, State } from '../../shared/protocol.ts';

/** Before a gate's column, it names that gate's share of all crossings in a run's last third. */
export const SHARE_OF = 'share:';

export type Counts = Pick<Pulse, 'gates' | 'piles' | 'fish' | 'scents' | 'grains'>;

const TOTALS: Record<string, string> = {
  seconds: 'Seconds until it stops',
  delivered: 'Morsels delivered',
  food_left: 'Food left',
  ants: 'Ants alive',
};

export const colonyName = (nests: string[], colony: number): string =>
  nests[colony] || `Colony ${colony + 1}`;

/** The colony whose score this measure is, if it is one. */
export function scorerOf(measure: string): number | undefined {
  const [, colony] = /^delivered_(\d+)$/.exec(measure) ?? [];
  return colony === undefined ? undefined : Number(colony);
}

/** `nests` has the names of the scene's nests. */
export function labelOf(measure: string, nests: string[]): string {
  if (Object.hasOwn(TOTALS, measure)) return `${TOTALS[measure]}`;
  if (measure === 'fish') return 'Fish alive';
  const [, kind, name] =
    /^(share:gate|gate|food|delivered|ants|scent|lying|held|moved|dug)_(.+)/.exec(measure) ?? [];
  switch (kind) {
    case 'share:gate':
      return `% through “${name}”, in the last third`;
    case 'gate':
      return `Crossings of “${name}”`;
    case 'food':
      return `Food left in pile ${name}`;
    case 'delivered':
      return `Morsels delivered by “${colonyName(nests, Number(name))}”`;
    case 'ants':
      return `Ants alive in “${colonyName(nests, Number(name))}”`;
    case 'scent':
      return `Scent “${name}”, in all`;
    case 'lying':
    case 'held':
    case 'moved':
    case 'dug':
      return `Grains of “${name}” ${kind}`;
    default:
      return measure;
  }
}

export function measuresOf(
  { scene_nests: nests }: State,
  { gates, piles, fish, scents, grains }: Counts,
): string[] {
  const colonies = nests.length > 1 ? [...nests.keys()] : [];
  const crossings = Object.keys(gates).map((name) => `gate_${name}`);
  const finite = piles.filter(({ left }) => left !== null);
  return [
    ...Object.keys(TOTALS),
    ...colonies.map((colony) => `delivered_${colony}`),
    ...colonies.map((colony) => `ants_${colony}`),
    ...(fish ? ['fish'] : []),
    ...(crossings.length > 1 ? crossings.map((column) => SHARE_OF + column) : []),
    ...crossings,
    ...finite.map(({ name }) => `food_${name}`),
    ...grains.flatMap(({ name }) =>
      ['moved', 'dug', 'held', 'lying'].map((count) => `${count}_${name}`),
    ),
    ...scents.map(({ name }) => `scent_${name}`),
  ];
}

/** The groups of `formicary sweep --columns` without which this cannot be measured. */
export function columnsFor(measure: string): string[] {
  if (measure.startsWith(SHARE_OF)) return ['last_third'];
  if (/^(delivered|ants)_\d+$/.test(measure)) return ['colonies'];
  return measure === 'fish' ? ['fish'] : [];
}
