// The table under the plot: a line for each group of runs.

import { make } from '../../shared/dom.ts';
import { SHARE_OF, scorerOf } from './measures.ts';
import type { Group, Results } from './results.ts';
import { meanText, standingOf } from './verdict.ts';

/** The share of the traffic, in per cent, at which a colony is said to have chosen one gate. */
const CHOICE = 80;

type Column = [heading: string, cell: (group: Group) => string];

function choiceColumns(gate: string): Column[] {
  const count =
    (shareOf: (run: Group['counted'][0]) => number) =>
    ({ counted, runs }: Group) =>
      `${counted.filter((run) => shareOf(run) >= CHOICE).length} of ${runs.length}`;
  return [
    [`any gate has ${CHOICE}%`, count(({ largestShare }) => largestShare)],
    [`“${gate}” has ${CHOICE}%`, count(({ measured }) => measured)],
  ];
}

export function tableOf({ keys, groups, experiment }: Results, nests: string[]): HTMLElement[] {
  const { measure } = experiment;
  const colony = scorerOf(measure);
  const standings = new Map(
    groups.flatMap((group) => {
      const standing = colony === undefined ? undefined : standingOf(group, colony, nests);
      return standing ? [[group, standing] as const] : [];
    }),
  );
  const columns: Column[] = [
    ...keys.map((key, i): Column => [key, ({ values }) => values[i] ?? '']),
    ['mean', meanText],
  ];
  const [first] = standings.values();
  if (first)
    columns.push(
      [first.rival, (group) => meanText({ mean: standings.get(group)?.rivalMean })],
      ['wins', (group) => `${standings.get(group)?.wins ?? 0} of ${group.counted.length}`],
    );
  if (measure.startsWith(SHARE_OF))
    columns.push(...choiceColumns(measure.slice(`${SHARE_OF}gate_`.length)));
  columns.push([
    'runs',
    ({ counted, runs }) =>
      counted.length < runs.length ? `${counted.length} of ${runs.length}` : `${runs.length}`,
  ]);

  const head = make('tr', {}, ...columns.map(([heading]) => make('th', {}, heading)));
  const lines = groups.map((group) =>
    make('tr', {}, ...columns.map(([, cell]) => make('td', {}, cell(group)))),
  );
  const verdicts = [...standings].map(([{ values }, { verdict }]) => {
    const settings = keys.map((key, i) => `${key} ${values[i]}`).join(', ');
    return make('p', { class: 'verdict' }, settings ? `With ${settings}. ${verdict}` : verdict);
  });
  return [make('table', { class: 'means' }, head, ...lines), ...verdicts];
}
