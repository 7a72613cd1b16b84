// The lines of a chart, from the columns of a run's CSV.

export type Values = (number | null)[];
export type Series = [label: string, values: Values, colour?: string];

/**
 * How fast a running total rises. The rows are at even intervals, but for the last, which is the
 * present and may be a single tick on. Its rate takes in the interval before, or it would spike.
 */
export function rateOf(seconds: number[], totals: Values): Values {
  const at = (row: number) => ({ time: seconds[row] ?? 0, total: totals[row] ?? 0 });
  const interval = Math.max(1, at(0).time);
  return totals.map((_, row) => {
    const now = at(row);
    const isShort = now.time - at(row - 1).time < interval;
    if (isShort && now.time < interval) return null;
    const before = at(isShort ? row - 2 : row - 1);
    return Math.max(0, now.total - before.total) / (now.time - before.time);
  });
}

export function sumOf(series: Series[]): Values {
  const [, first = []] = series[0] ?? [];
  return first.map((_, row) => series.reduce((sum, [, values]) => sum + (values[row] ?? 0), 0));
}

/** At most `most` lines. If there are more, the last is what the others leave of the total. */
export function withTheRest(series: Series[], total: Values, most: number): Series[] {
  if (series.length <= most) return series;
  const shown = series.slice(0, most - 1);
  const sum = sumOf(shown);
  const rest = total.map((all, row) => (all === null ? null : all - (sum[row] ?? 0)));
  return [...shown, ['all the others', rest]];
}
