// The rows of a sweep, and what they come to.

import { cellsOfHead } from '../charts/csv.ts';
import type { Experiment } from './experiment.ts';
import { SHARE_OF } from './measures.ts';

export interface Run {
  /** Its place in the plan, from 0. */
  number: number;
  seed: string;
  /** Of the varied parameters. */
  values: string[];
  seconds: number;
  /** NaN if there is no such figure: the share of no traffic, or what is left of endless food. */
  measured: number;
  /** What each colony delivered, and the busiest gate's share, where the rows have them. */
  scores: number[];
  largestShare: number;
  /** It ran out of time before its condition held. */
  unmet: boolean;
}

/** The runs that share their values. The mean and its margin are of those that count. */
export interface Group {
  values: string[];
  runs: Run[];
  /** Those that have a figure, and did not run out of time. */
  counted: Run[];
  mean?: number;
  /** Half of the 95% interval of the mean. */
  margin?: number;
}

/** Student's t at 97.5%, for 1 to 10 degrees of freedom. Past those, the series is within 0.2%. */
const T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];
const studentsT = (freedom: number) => T[freedom - 1] ?? 1.96 + 2.37 / freedom + 3 / freedom ** 2;
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export function summarise(numbers: number[]): Pick<Group, 'mean' | 'margin'> {
  const count = numbers.length;
  if (!count) return {};
  const mean = sum(numbers) / count;
  if (count === 1) return { mean };
  const variance = sum(numbers.map((number) => (number - mean) ** 2)) / (count - 1);
  return { mean, margin: studentsT(count - 1) * Math.sqrt(variance / count) };
}

const LAST_THIRD = 'last_third_';

export class Results {
  readonly keys: string[];
  private readonly names: string[];
  /** By the number of the run, with gaps until all are in. */
  private readonly rows: string[] = [];
  private readonly runs: Run[] = [];

  constructor(
    readonly experiment: Experiment,
    private readonly head: string,
  ) {
    this.names = cellsOfHead(head.trimEnd());
    this.keys = this.names
      .slice(1, 1 + experiment.vary.length)
      .map((name) => name.replace(/^set:/, ''));
    if (!this.names.includes(this.column))
      throw new Error(`This scene has no column named '${this.column}' to measure.`);
  }

  private get column(): string {
    const name = this.experiment.measure.replace(SHARE_OF, LAST_THIRD);
    return name === 'ants' && this.keys.includes('ants') ? 'ants_alive' : name;
  }

  add(index: number, rows: string): void {
    const last = rows.trimEnd().split('\n').at(-1)?.split(',') ?? [];
    const cell = (name: string) => Number.parseFloat(last[this.names.indexOf(name)] ?? '');
    const cells = (pattern: RegExp) => this.names.filter((name) => pattern.test(name)).map(cell);
    const crossings = cells(new RegExp(`^${LAST_THIRD}`));
    const shareOf = (count: number) => (100 * count) / sum(crossings);
    const figure = cell(this.column);
    this.rows[index] = rows;
    this.runs[index] = {
      number: index,
      seed: last[0] ?? '',
      values: last.slice(1, 1 + this.keys.length),
      seconds: cell('seconds'),
      measured: this.experiment.measure.startsWith(SHARE_OF) ? shareOf(figure) : figure,
      scores: cells(/^delivered_\d+$/),
      largestShare: shareOf(Math.max(0, ...crossings)),
      unmet: Boolean(this.experiment.until.trim()) && !cell('reached'),
    };
  }

  get csv(): string {
    return this.head + this.rows.join('');
  }

  get groups(): Group[] {
    const byValues = new Map<string, Run[]>();
    for (const run of this.runs.filter(Boolean))
      byValues.set(`${run.values}`, [...(byValues.get(`${run.values}`) ?? []), run]);
    return [...byValues.values()].map((runs) => {
      const counted = runs.filter(({ unmet, measured }) => !unmet && !Number.isNaN(measured));
      const values = runs[0]?.values ?? [];
      return { values, runs, counted, ...summarise(counted.map(({ measured }) => measured)) };
    });
  }
}
