// An experiment, and the ways in which it is written down: as a plan for the core, as a command and
// as a link.

import { fragmentOf, LINKED_SCENE } from '../address/link.ts';
import { columnsFor } from './measures.ts';

export interface Experiment {
  /** Each is "KEY=A,B,C". Lists and numbers are kept as they were typed, for the core to read. */
  vary: string[];
  seeds: string;
  until: string;
  seconds: string;
  /** "seconds", a column of the counts, or "share:" and a gate's column. */
  measure: string;
  /** Groups of columns that the scene calls for, whatever is measured. A link has no need of them. */
  columns?: string[];
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The flags of `formicary sweep`. */
function flagsOf(experiment: Experiment): [string, string][] {
  const { vary, seeds, until, seconds, measure, columns = [] } = experiment;
  const flags: [string, string][] = [
    ['seeds', seeds],
    ...vary.map((varied): [string, string] => ['vary', varied]),
    ['seconds', seconds],
  ];
  if (until.trim()) flags.push(['until', until]);
  const groups = new Set([...columns, ...columnsFor(measure)]);
  if (groups.size) flags.push(['columns', [...groups].join(',')]);
  return flags.map(([name, value]) => [name, oneLine(value)]);
}

export const planOf = (experiment: Experiment): string =>
  flagsOf(experiment)
    .map((flag) => flag.join(' '))
    .join('\n');

const forShell = (word: string) =>
  /^[\w=,.:+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Without a built-in scene's name, the scene comes on standard input. No scene has a line "END". */
export function commandOf(experiment: Experiment, scene: string, builtin?: string): string {
  const flags = flagsOf(experiment).map(([name, value]) => `--${name} ${forShell(value)}`);
  const command = `formicary sweep ${builtin ?? '-'} ${flags.join(' ')}`;
  return builtin ? command : `${command} <<'END'\n${scene}END`;
}

export async function linkOf(experiment: Experiment, scene: string): Promise<string> {
  const { vary, seeds, until, seconds, measure } = experiment;
  const query = new URLSearchParams([
    ...vary.map((varied) => ['vary', varied]),
    ...Object.entries({ seeds, until, seconds, measure, scene: LINKED_SCENE }),
  ]);
  return `${location.origin}${location.pathname}?lab=1&${query}${await fragmentOf(scene)}`;
}

/** Undefined if the address is not that of an experiment. */
export function experimentOf({ searchParams: query }: URL): Experiment | undefined {
  const version = query.get('lab');
  if (version === null) return undefined;
  if (version !== '1') throw new Error('This experiment needs a newer Formicary.');
  return {
    vary: query.getAll('vary'),
    seeds: query.get('seeds') ?? '1-10',
    until: query.get('until') ?? '',
    seconds: query.get('seconds') ?? '60',
    measure: query.get('measure') ?? 'delivered',
  };
}
