// The plot: a point for each run, and each group's mean and 95% interval. It is SVG with its own
// colours, so that it can be saved as it is.

import { formatNumber } from '../../shared/dom.ts';
import type { Group, Results, Run } from './results.ts';
import type { Trial } from './trials.ts';

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [300, 40, 294, 56, 206];
const SERIES_COLOURS = ['#14b8a0', '#e69f00', '#9b6bf2', '#56b4e9', '#d55e00', '#cc79a7'];
const LINE_HEIGHT = 15;
/** A press farther than this from every point is meant for none. */
const REACH = 40;

interface Point {
  run: Run;
  x: number;
  y: number;
  colour: string;
}

export interface Look {
  title: string;
  /** Which scene the runs are of. */
  subject: string;
  /** The number of the run that is being watched. */
  marked?: number;
  real?: Trial['real'];
  colour(name: '--paper' | '--ink' | '--soft' | '--line'): string;
  describe(run: Run): string;
  watch(run: Run): void;
}

function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

const text = (x: number, y: number, words: string, anchor = 'start', more = {}) =>
  shape('text', { x, y, 'text-anchor': anchor, ...more }, words);

/** Round numbers from 0 to at least `most`. */
function ticksUpTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const step = power * ([1, 2, 5].find((times) => times * power * 5 >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, i) => i * step);
}

function pointOf({ run, x, y, colour }: Point, look: Look): SVGElement {
  const mark = run.unmet
    ? shape('path', { d: `M${x - 3} ${y - 3}l6 6m0-6l-6 6`, stroke: colour, 'stroke-width': 1.5 })
    : shape('circle', { cx: x, cy: y, r: 2.6, fill: colour, 'fill-opacity': 0.7 });
  const point = shape(
    'g',
    { class: 'point', role: 'button', tabindex: 0, 'data-run': run.number },
    shape('title', {}, look.describe(run)),
    shape('circle', { cx: x, cy: y, r: 6, fill: 'none' }),
    mark,
  );
  // A screen reader's click has no place, and no count of presses.
  point.addEventListener('click', ({ detail }) => detail === 0 && look.watch(run));
  point.addEventListener('keydown', ({ key }) => key === 'Enter' && look.watch(run));
  return point;
}

/** Points lie closer than a finger is wide, so the plot takes each press and finds the nearest. */
function watchNearest(plot: SVGSVGElement, points: Point[], look: Look): void {
  // A click's place is rounded, and a phone moves it to whatever it guesses was meant.
  plot.addEventListener('pointerup', ({ button, clientX, clientY }) => {
    const press = new DOMPoint(clientX, clientY).matrixTransform(plot.getScreenCTM()?.inverse());
    const distance = ({ x, y }: Point) => Math.hypot(x - press.x, y - press.y);
    const [nearest] = [...points].sort((a, b) => distance(a) - distance(b));
    if (button === 0 && nearest && distance(nearest) <= REACH) look.watch(nearest.run);
  });
}

function ringOf({ x, y }: Point, stroke: string): SVGElement {
  const line = { fill: 'none', stroke, 'stroke-width': 2 };
  return shape('circle', { class: 'watched', cx: x, cy: y, r: 6, ...line });
}

function meanOf(
  { mean, margin = 0 }: Group,
  x: number,
  yOf: (value: number) => number,
  stroke: string,
) {
  if (mean === undefined) return [];
  const d = `M${x} ${yOf(mean - margin)}V${yOf(mean + margin)}M${x - 6} ${yOf(mean)}h12`;
  return [shape('path', { d, stroke, 'stroke-width': 1.5, 'pointer-events': 'none' })];
}

/** How often the gate carried most of the traffic, here and for real ants. */
function comparison(runs: Run[], top: number, { real, colour }: Look): SVGElement[] {
  if (!real) return [];
  const wins = runs.filter(({ measured }) => measured > 50).length;
  const ours = { wins, of: runs.length, source: 'These ants' };
  return [ours, real].flatMap(({ wins, of, source }, i) => {
    const y = top + 34 * i;
    const bar = { x: 6, y: y + 5, height: 10, rx: 2 };
    return [
      text(6, y, source),
      shape('rect', { ...bar, width: 180, fill: colour('--line') }),
      shape('rect', { ...bar, width: (180 * wins) / (of || 1), fill: SERIES_COLOURS[i] ?? '' }),
      text(RIGHT, y + 14, `it won ${wins} of ${of}`, 'end', { fill: colour('--ink') }),
    ];
  });
}

/** The first parameter runs along the bottom, and the second gives the colours. */
export function plotOf({ groups, keys }: Results, look: Look): SVGElement {
  const hasFigure = ({ measured }: Run) => !Number.isNaN(measured);
  const runs = groups.flatMap((group) => group.runs.filter(hasFigure));
  const distinct = (key: number) => [...new Set(groups.map(({ values }) => values[key] ?? ''))];
  const [columns, series] = [distinct(0), distinct(1)];
  const ticks = ticksUpTo(Math.max(1, ...runs.map(({ measured }) => measured)));
  const most = ticks.at(-1) ?? 1;
  const yOf = (value: number) => BOTTOM - (BOTTOM - TOP) * Math.min(1, Math.max(0, value / most));
  const columnWidth = (RIGHT - LEFT) / columns.length;
  const slot = columnWidth / (series.length + 0.5);
  const colourOf = (index: number) => SERIES_COLOURS[index % SERIES_COLOURS.length] ?? '';
  const compact = new Intl.NumberFormat('en', { notation: 'compact' }).format;

  const grid = ticks.flatMap((tick) => [
    shape('path', { d: `M${LEFT} ${yOf(tick)}H${RIGHT}`, stroke: look.colour('--line') }),
    text(LEFT - 5, yOf(tick) + 4, compact(tick), 'end'),
  ]);
  const labelEvery = Math.ceil(columns.length / 6);
  const labels = columns.flatMap((value, i) => {
    const label = /^[\d.]+$/.test(value) ? formatNumber(Number(value)) : value;
    return i % labelEvery ? [] : text(LEFT + (i + 0.5) * columnWidth, BOTTOM + 14, label, 'middle');
  });
  const legend = series.map((value, i) =>
    shape('tspan', { dx: 8, fill: colourOf(i) }, `● ${value}`),
  );
  const points: Point[] = [];
  const means = groups.flatMap((group) => {
    const seriesIndex = series.indexOf(group.values[1] ?? '');
    const x =
      LEFT + columns.indexOf(group.values[0] ?? '') * columnWidth + (seriesIndex + 0.75) * slot;
    const spread = (i: number) => ((i + 0.5) / group.runs.length - 0.5) * 0.7 * slot;
    for (const [i, run] of group.runs.entries())
      if (hasFigure(run))
        points.push({ run, x: x + spread(i), y: yOf(run.measured), colour: colourOf(seriesIndex) });
    return meanOf(group, x, yOf, look.colour('--ink'));
  });

  const below = BOTTOM + 3.5 * LINE_HEIGHT;
  const height = look.real ? below + 58 : below - LINE_HEIGHT;
  const plot = shape(
    'svg',
    {
      viewBox: `0 0 ${WIDTH} ${height}`,
      role: 'group',
      'aria-label': look.title,
      fill: look.colour('--soft'),
      'font-family': 'system-ui, sans-serif',
      'font-size': 11,
    },
    shape('rect', { width: WIDTH, height, fill: look.colour('--paper') }),
    text(6, LINE_HEIGHT, look.title, 'start', { fill: look.colour('--ink'), 'font-weight': 600 }),
    text(6, 2 * LINE_HEIGHT, look.subject),
    keys[1] ? shape('text', { x: 6, y: 3 * LINE_HEIGHT }, keys[1], ...legend) : '',
    ...grid,
    ...labels,
    text(
      (LEFT + RIGHT) / 2,
      BOTTOM + 2 * LINE_HEIGHT,
      keys[0] ?? 'one point for each seed',
      'middle',
    ),
    ...points.map((point) => pointOf(point, look)),
    ...means,
    ...points
      .filter(({ run }) => run.number === look.marked)
      .map((point) => ringOf(point, look.colour('--ink'))),
    ...comparison(runs, below, look),
  );
  watchNearest(plot as SVGSVGElement, points, look);
  return plot;
}
