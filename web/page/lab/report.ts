// What is shown of a sweep's results, and the ways to take them away.

import { button, formatNumber, make } from '../../shared/dom.ts';
import { copy } from '../common/clipboard.ts';
import { row } from '../common/fields.ts';
import { downloadFile } from '../common/files.ts';
import type { Workspace } from '../workspace.ts';
import { commandOf, linkOf } from './experiment.ts';
import { labelOf } from './form.ts';
import { plotOf } from './plot.ts';
import type { Group, Results, Run } from './results.ts';
import type { Trial } from './trials.ts';

export interface Sweep {
  results: Results;
  scene: string;
  /** The scene's name, if it is a built-in one and unchanged. */
  builtin?: string;
  real?: Trial['real'];
  stem: string;
}

const LEGEND = 'Press a point to watch that run. Bars are means with their 95% intervals.';
const UNMET = 'A cross is a run that ran out of time. It is left out of the mean.';
const rounded = (value: number) =>
  formatNumber(Number(value.toFixed(Math.abs(value) < 1000 ? 1 : 0)));

function tableOf(keys: string[], groups: Group[]): HTMLElement {
  const line = (tag: 'th' | 'td', cells: string[]) =>
    make('tr', {}, ...cells.map((cell) => make(tag, {}, cell)));
  const lines = groups.map(({ values, runs, unmet, mean, margin }) =>
    line('td', [
      ...values,
      `${mean === undefined ? 'none' : rounded(mean)}${margin === undefined ? '' : ` ± ${rounded(margin)}`}`,
      unmet ? `${runs.length - unmet} of ${runs.length}` : `${runs.length}`,
    ]),
  );
  return make('table', { class: 'means' }, line('th', [...keys, 'mean', 'runs']), ...lines);
}

export class Report {
  readonly element: HTMLElement;
  private readonly figure = make('figure');

  constructor(
    private readonly sweep: Sweep,
    private readonly workspace: Workspace,
    /** Opens a run's scene on the screen. */
    private readonly watch: (scene: string) => unknown,
  ) {
    const { results, scene, builtin, stem } = sweep;
    const copied = make('textarea', {
      readonly: true,
      rows: 3,
      hidden: true,
      'aria-label': 'What was copied',
    });
    const status = make('span', { role: 'status' });
    const copying = (label: string, text: () => Promise<string>) =>
      button(label, () => {
        copied.hidden = false;
        workspace.attempt(() => copy(text(), copied, status));
      });
    this.element = make(
      'section',
      {},
      this.figure,
      row(
        button('Download the runs', () => downloadFile(`${stem}-runs.csv`, results.csv)),
        button('Download the plot', () =>
          downloadFile(`${stem}-plot.svg`, new XMLSerializer().serializeToString(this.plot())),
        ),
        copying('Copy its link', () => linkOf(results.experiment, scene)),
        copying('Copy its command', async () => commandOf(results.experiment, scene, builtin)),
        status,
      ),
      copied,
    );
  }

  private settingsOf({ seed, values }: Run): string[] {
    return [`seed ${seed}`, ...this.sweep.results.keys.map((key, i) => `set ${key} ${values[i]}`)];
  }

  private plot(): SVGElement {
    const { results, scene, real } = this.sweep;
    const style = getComputedStyle(document.body);
    return plotOf(results, {
      title: labelOf(results.experiment.measure),
      real,
      colour: (name) => style.getPropertyValue(name),
      describe: (run) =>
        `${this.settingsOf(run).join(', ').replaceAll('set ', '')}: ${run.unmet ? 'ran out of time' : rounded(run.measured)}`,
      watch: (run) =>
        this.workspace.attempt(() => this.watch(`${scene}${this.settingsOf(run).join('\n')}\n`)),
    });
  }

  show(): void {
    const { keys, groups } = this.sweep.results;
    const legend = groups.some(({ unmet }) => unmet) ? `${LEGEND} ${UNMET}` : LEGEND;
    this.figure.replaceChildren(
      this.plot(),
      make('p', { class: 'tip' }, legend),
      tableOf(keys, groups),
    );
  }
}
