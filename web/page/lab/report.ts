// What is shown of a sweep's results, and the ways to take them away.

import { button, make, setText } from '../../shared/dom.ts';
import { copy } from '../common/clipboard.ts';
import { row } from '../common/fields.ts';
import { downloadFile, stemOf } from '../common/files.ts';
import type { Workspace } from '../workspace.ts';
import { commandOf, linkOf } from './experiment.ts';
import { labelOf } from './measures.ts';
import type { Sweep } from './notebook.ts';
import { plotOf } from './plot.ts';
import { Results, type Run } from './results.ts';
import { tableOf } from './table.ts';
import { rounded } from './verdict.ts';

const INSTALLING =
  'To get this command, run “npm install --global .” in a copy of Formicary’s repository.';

const INVITATION = 'Press a point to watch that run.';
const BARS = 'Bars are means with their 95% intervals.';
const UNMET = 'A cross is a run that ran out of time. It is left out of the mean.';
const UNMEASURED =
  'Runs with no figure are left out: nothing crossed a gate in their last third, or their food is endless.';

export class Report {
  readonly element: HTMLElement;
  readonly figure = make('figure');
  private readonly results: Results;
  private readonly picture = make('div');
  private readonly caption = make('figcaption', { 'aria-live': 'polite' });
  private readonly details = make('section');
  /** The number of the run that is being watched. */
  private marked?: number;

  constructor(
    readonly sweep: Sweep,
    private readonly workspace: Workspace,
    /** Opens a run on the screen. `settings` are its seed and its values, by name. */
    private readonly watch: (run: number, settings: [string, string][]) => unknown,
  ) {
    const { experiment, scene } = sweep;
    this.results = new Results(experiment, sweep.head);
    for (const [run, rows] of sweep.rows) this.results.add(run, rows);
    const stem = stemOf(sweep.title);
    const builtin = sweep.isBuiltin ? sweep.builtin : undefined;
    const copied = make('textarea', {
      readonly: true,
      rows: 3,
      hidden: true,
      'aria-label': 'What was copied',
    });
    const status = make('span', { role: 'status' });
    const advice = make('p', { hidden: true });
    const copying = (label: string, text: () => Promise<string>, note = '') =>
      button(label, () => {
        copied.hidden = false;
        advice.textContent = note;
        advice.hidden = !note;
        workspace.attempt(() => copy(text(), copied, status));
      });
    this.figure.append(this.picture, this.caption);
    this.element = make(
      'section',
      {},
      this.figure,
      this.details,
      row(
        button('Download the runs', () => downloadFile(`${stem}-runs.csv`, this.results.csv)),
        button('Download the plot', () =>
          downloadFile(`${stem}-plot.svg`, new XMLSerializer().serializeToString(this.plot())),
        ),
        copying('Copy its link', () => linkOf(experiment, scene)),
        copying('Copy its command', async () => commandOf(experiment, scene, builtin), INSTALLING),
        status,
      ),
      copied,
      advice,
    );
  }

  add(run: number, rows: string): void {
    this.sweep.rows.push([run, rows]);
    this.results.add(run, rows);
  }

  mark(run: number | undefined): void {
    if (run === this.marked) return;
    this.marked = run;
    this.show();
  }

  private settingsOf({ seed, values }: Run): [string, string][] {
    const varied = this.results.keys.map((key, i): [string, string] => [key, values[i] ?? '']);
    return [['seed', seed], ...varied];
  }

  private describe(run: Run): string {
    const settings = this.settingsOf(run).map((setting) => setting.join(' '));
    return `${settings.join(', ')}: ${run.unmet ? 'ran out of time' : rounded(run.measured)}`;
  }

  /** Names the scene, and the time at which the runs were measured. */
  private get subject(): string {
    const { title, builtin, isBuiltin, experiment } = this.sweep;
    const { until, seconds } = experiment;
    const name = `${title || 'Your scene'}${builtin && !isBuiltin ? ' (changed)' : ''}`;
    return `${name}, ${until.trim() ? `until ${until.trim()}` : `after ${seconds.trim()} s`}`;
  }

  private plot(marked?: number): SVGElement {
    const { experiment, nests, real } = this.sweep;
    const style = getComputedStyle(document.body);
    return plotOf(this.results, {
      title: labelOf(experiment.measure, nests),
      subject: this.subject,
      real,
      marked,
      colour: (name) => style.getPropertyValue(name),
      describe: (run) => this.describe(run),
      watch: (run) => this.workspace.attempt(() => this.watch(run.number, this.settingsOf(run))),
    });
  }

  show(): void {
    const { results, marked, picture } = this;
    const runs = results.groups.flatMap((group) => group.runs);
    const focused = picture.querySelector(':focus')?.getAttribute('data-run');
    picture.replaceChildren(this.plot(marked));
    if (focused)
      picture.querySelector<SVGElement>(`[data-run="${focused}"]`)?.focus({ preventScroll: true });
    const watched = runs.find(({ number }) => number === marked);
    setText(this.caption, watched ? `Watching ${this.describe(watched)}` : INVITATION);
    const notes = [
      BARS,
      runs.some(({ unmet }) => unmet) && UNMET,
      runs.some(({ measured }) => Number.isNaN(measured)) && UNMEASURED,
    ];
    this.details.replaceChildren(
      ...tableOf(results, this.sweep.nests),
      make('p', { class: 'tip' }, notes.filter(Boolean).join(' ')),
    );
  }
}
