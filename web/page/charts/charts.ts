// Deliveries, population, piles, gates, grains and scents over time, from the same rows as the CSV.

import uPlot from 'uplot';
import plotStyles from 'uplot/dist/uPlot.min.css';
import { addStyles, button, formatNumber, make } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import { field, row } from '../common/fields.ts';
import { downloadFile } from '../common/files.ts';
import type { Panel } from '../frame/tabs.ts';
import { columnsOf } from './csv.ts';
import { rateOf, type Series, sumOf, type Values, withTheRest } from './series.ts';

const COLOURS = ['#14b8a0', '#e69f00', '#9b6bf2', '#56b4e9', '#d55e00', '#cc79a7'];
const HEIGHT = 130;
const REFRESH_MS = 1000;

const EVERY_COLUMN = Object.values(CSV_COLUMNS).reduce((all, flag) => all | flag);

class Chart {
  readonly element: HTMLElement;
  private plot?: uPlot;
  private labels = '';

  constructor(title: string, unit: string) {
    this.element = make('figure', {}, make('figcaption', {}, `${title} `, make('small', {}, unit)));
  }

  show(seconds: number[], series: Series[]): void {
    this.element.hidden = !series.length;
    if (!series.length) return;
    const labels = series.map(([label, , colour]) => label + colour).join('\n');
    const size = { width: this.element.clientWidth, height: HEIGHT };
    const data: uPlot.AlignedData = [seconds, ...series.map(([, values]) => values)];
    if (labels !== this.labels) {
      this.labels = labels;
      this.plot?.destroy();
      const colour = (name: string) => () => getComputedStyle(this.element).getPropertyValue(name);
      const axis = {
        stroke: colour('--soft'),
        grid: { stroke: colour('--line'), width: 1 },
        ticks: { show: false },
      };
      const compact = new Intl.NumberFormat('en', { notation: 'compact' });
      const options: uPlot.Options = {
        ...size,
        scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(most * 1.1, 1)] } },
        axes: [
          { ...axis, size: 24, values: (_, splits) => splits.map((second) => `${second} s`) },
          { ...axis, size: 44, values: (_, splits) => splits.map(compact.format) },
        ],
        series: [
          { label: 'time', value: (_, second) => (second === null ? '' : `${second} s`) },
          ...series.map(([label, , colour], i) => ({
            label,
            value: (_: uPlot, value: number | null) =>
              value === null ? '' : formatNumber(Number(value.toFixed(1))),
            stroke: colour ?? COLOURS[i % COLOURS.length],
            width: 2,
            points: { show: false },
          })),
        ],
        cursor: { y: false, drag: { x: false } },
      };
      this.plot = new uPlot(options, data, this.element);
    }
    if (this.plot?.width !== size.width) this.plot?.setSize(size);
    this.plot?.setData(data);
  }
}

export const runCharts: Panel = (box, workspace) => {
  const { remote } = workspace;
  addStyles(document, plotStyles);
  const [deliveries, population, piles, traffic, moved, grains, scents] = [
    new Chart('Deliveries', 'morsels a second'),
    new Chart('Population', 'animals'),
    new Chart('Food left', 'morsels'),
    new Chart('Gates', 'crossings a second'),
    new Chart('Grains moved', 'grains a second'),
    new Chart('Grains dug and held', 'grains'),
    new Chart('Scents', 'the sum over all cells'),
  ];
  const detailed = make('input', { type: 'checkbox' });
  const save = () =>
    workspace.attempt(async () =>
      downloadFile(
        `${workspace.stem}.csv`,
        await remote.call('csv', detailed.checked ? EVERY_COLUMN : 0),
      ),
    );
  box.append(
    deliveries.element,
    moved.element,
    grains.element,
    scents.element,
    population.element,
    piles.element,
    traffic.element,
    row(button('Download CSV', save), field('with each pile and colony', detailed)),
  );
  let state: State | undefined;
  remote.onState((latest) => (state = latest));

  async function refresh(): Promise<void> {
    const columns = columnsOf(await remote.call('csv', EVERY_COLUMN));
    const column = (name: string) => columns.get(name) ?? [];
    const seconds = column('seconds') as number[];
    const rate = (name: string) => rateOf(seconds, column(name));
    const named = (prefix: string, values: (name: string) => Values): Series[] =>
      [...columns.keys()]
        .filter((name) => name.startsWith(prefix) && name !== 'food_left')
        .filter((name) => column(name).some((value) => value !== null))
        .map((name) => [name.slice(prefix.length), values(name)]);
    const ofColonies = (prefix: string, values: (name: string) => Values): Series[] =>
      named(prefix, values).map(([, line], i) => [
        state?.nests[i] || `colony ${i + 1}`,
        line,
        state?.colours[`food-scent${state.nest_suffixes[i] ?? `-${i + 1}`}`],
      ]);
    const ifAny = (label: string, name: string): Series[] =>
      column(name).some(Boolean) ? [[label, column(name)]] : [];
    const hasRivals = columns.has('ants_1');
    const hasFood = [...columns.keys()].some((name) => name.startsWith('taken_'));

    if (!hasFood) deliveries.show(seconds, []);
    else if (hasRivals) deliveries.show(seconds, ofColonies('delivered_', rate));
    else deliveries.show(seconds, columns.has('ants_0') ? [['delivered', rate('delivered')]] : []);
    const ants = hasRivals
      ? ofColonies('ants_', column)
      : [...ifAny('ants', 'ants'), ...ifAny('laden', 'carried')];
    population.show(seconds, [...ants, ...ifAny('fish', 'fish')]);
    const stocks = named('food_', column).map(
      ([name, line]): Series => [/^\d+$/.test(name) ? `pile ${name}` : name, line],
    );
    piles.show(seconds, withTheRest(stocks, column('food_left'), COLOURS.length));
    const gates = named('gate_', rate);
    traffic.show(seconds, withTheRest(gates, sumOf(gates), COLOURS.length));
    const kinds = state?.grains ?? [];
    moved.show(
      seconds,
      kinds.map(({ name, colour }) => [name, rate(`moved_${name}`), colour || undefined]),
    );
    grains.show(
      seconds,
      kinds.flatMap(({ name }) => [
        ...ifAny(`${name} dug`, `dug_${name}`),
        ...ifAny(`${name} held`, `held_${name}`),
      ]),
    );
    scents.show(
      seconds,
      (state?.scents ?? []).map(({ name, colour }) => [
        name,
        column(`scent_${name}`),
        colour || undefined,
      ]),
    );
  }

  let refreshed = 0;
  remote.onPulse(({ fps }) => {
    if (box.closest('[hidden]') || (fps > 0 && performance.now() - refreshed < REFRESH_MS)) return;
    refreshed = performance.now();
    workspace.attempt(refresh);
  });
  return (shown) => shown && workspace.attempt(refresh);
};
