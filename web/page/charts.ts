// Deliveries, population and gate traffic over time, from the same rows as the CSV.

import uPlot from 'uplot';
import plotStyles from 'uplot/dist/uPlot.min.css';
import { addStyles, button, make } from '../shared/dom.ts';
import { row } from './fields.ts';
import { downloadFile } from './files.ts';
import type { Panel } from './tabs.ts';

const COLOURS = ['#14b8a0', '#e69f00', '#9b6bf2', '#56b4e9', '#d55e00', '#cc79a7'];
const HEIGHT = 130;
const REFRESH_MS = 1000;

type Series = [label: string, values: number[]];

function columnsOf(csv: string): Map<string, number[]> {
  const [head = '', ...lines] = csv.trimEnd().split('\n');
  const names = (head.match(/"(?:[^"]|"")*"|[^,]+/g) ?? []).map((name) =>
    name.replace(/^"|"$/g, '').replaceAll('""', '"'),
  );
  const rows = lines.map((line) => line.split(','));
  return new Map(names.map((name, column) => [name, rows.map((cells) => Number(cells[column]))]));
}

class Chart {
  readonly element: HTMLElement;
  private plot?: uPlot;
  private labels = '';

  constructor(title: string) {
    this.element = make('figure', {}, make('figcaption', {}, title));
  }

  show(seconds: number[], series: Series[]): void {
    this.element.hidden = !series.length;
    const labels = series.map(([label]) => label).join('\n');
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
          { ...axis, size: 24 },
          { ...axis, size: 44, values: (_, splits) => splits.map(compact.format) },
        ],
        series: [
          { label: 'seconds' },
          ...series.map(([label], i) => ({
            label,
            stroke: COLOURS[i],
            width: 2,
            points: { show: false },
          })),
        ],
        legend: { live: false },
        cursor: { show: false },
      };
      this.plot = new uPlot(options, data, this.element);
    }
    if (this.plot?.width !== size.width) this.plot?.setSize(size);
    this.plot?.setData(data);
  }
}

export const chartsPanel: Panel = (box, workspace) => {
  const { remote } = workspace;
  addStyles(document, plotStyles);
  const [deliveries, population, traffic] = [
    new Chart('Morsels delivered each second'),
    new Chart('Population'),
    new Chart('Gate crossings each second'),
  ];
  const save = () =>
    workspace.attempt(async () =>
      downloadFile(`${workspace.stem}.csv`, await remote.call('report', 'csv')),
    );
  box.append(
    deliveries.element,
    population.element,
    traffic.element,
    row(button('Download CSV', save)),
  );

  async function refresh(): Promise<void> {
    const columns = columnsOf(await remote.call('report', 'csv'));
    const column = (name: string) => columns.get(name) ?? [];
    const seconds = column('seconds');
    const rate = (name: string) =>
      column(name).map(
        (total, i, all) =>
          Math.max(0, total - (all[i - 1] ?? 0)) / ((seconds[i] ?? 1) - (seconds[i - 1] ?? 0)),
      );
    const gates = [...columns.keys()]
      .filter((name) => name.startsWith('gate_'))
      .slice(0, COLOURS.length);
    deliveries.show(seconds, [['delivered', rate('delivered')]]);
    population.show(seconds, [
      ['ants', column('ants')],
      ['laden', column('carried')],
    ]);
    traffic.show(
      seconds,
      gates.map((name) => [name.slice('gate_'.length), rate(name)]),
    );
  }

  let refreshed = 0;
  remote.onPulse(({ fps }) => {
    if (box.hidden || (fps > 0 && performance.now() - refreshed < REFRESH_MS)) return;
    refreshed = performance.now();
    workspace.attempt(refresh);
  });
  return (shown) => shown && workspace.attempt(refresh);
};
