// The laboratory: many runs of the scene that is open, while the colony on screen carries on.

import { addStyles, button, make, setText } from '../../shared/dom.ts';
import { messageOf, type State } from '../../shared/protocol.ts';
import { row } from '../common/fields.ts';
import { type OpenScene, untouched } from '../documents/keeper.ts';
import { newId } from '../documents/store.ts';
import type { Workspace } from '../workspace.ts';
import { experimentOf, planOf } from './experiment.ts';
import { Form } from './form.ts';
import styles from './lab.css';
import type { Counts } from './measures.ts';
import { readNotebook, type Sweep, writeNotebook } from './notebook.ts';
import { Report } from './report.ts';
import { runSweep } from './runner.ts';
import { trialOf } from './trials.ts';
import { lineOf, type Visit, withoutVisit } from './visits.ts';

const SHARED = 'This link holds an experiment. Look it over, then press Run.';
const UNSTORED =
  'The browser will not store these results, so a reload would lose them. Download the runs to keep them.';
const REDRAW_MS = 250;

export class Laboratory {
  readonly element: HTMLElement;
  private readonly form = new Form();
  private readonly question = make('p', { class: 'note' });
  private readonly start = button('Run', () => this.run());
  private readonly cancel = button('Cancel', () => this.control?.abort());
  private readonly progress = make('progress', { 'aria-label': 'Runs done' });
  private readonly status = make('p', { role: 'status' });
  private readonly trouble = make('p', { class: 'warning', role: 'alert' });
  private readonly outcome = make('div');
  private readonly notebook = readNotebook();
  private control?: AbortController;
  private report?: Report;
  private state?: State;
  /** The id of the scene that the fields were filled in for. */
  private offeredFor?: string;

  /** `arrival` is the address that the page was opened at, which may hold an experiment. */
  constructor(
    private readonly workspace: Workspace,
    private arrival: URL | undefined,
  ) {
    addStyles(document, styles);
    this.element = make(
      'section',
      { class: 'lab' },
      this.question,
      this.form.element,
      row(this.start, this.cancel, this.progress, this.status),
      this.trouble,
      this.outcome,
    );
    this.showRunning(false);
    const { remote } = workspace;
    remote.onState((state) => {
      // The page's colours change after this, in a listener of their own.
      if (state.options.theme !== this.state?.options.theme)
        queueMicrotask(() => this.report?.show());
      this.state = state;
    });
    const { sweep } = this.notebook;
    if (sweep) workspace.attempt(() => this.present(sweep));
    let sceneNumber = -1;
    workspace.onScene((scene) => {
      const isAnother = scene.sceneNumber !== sceneNumber;
      sceneNumber = scene.sceneNumber;
      workspace.attempt(async () => {
        const counts = await remote.call('stats');
        if (this.state) this.form.fit(this.state, counts);
        if (isAnother) this.offer(scene, counts);
        this.markVisit();
      });
    });
    // A sweep that is still under way is kept too.
    addEventListener('pagehide', () => this.start.disabled && this.remember());
    this.makeRoomForPlot();
  }

  /** On a phone the panel grows while it has results, and the plot is never taller than it. */
  private makeRoomForPlot(): void {
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => {
        document.body.classList.toggle('has-plot', this.outcome.offsetHeight > 0);
        const room = this.element.closest('[role="tabpanel"]')?.clientHeight;
        if (room) this.element.style.setProperty('--room', `${room}px`);
      }),
    );
    observer.observe(this.outcome);
    observer.observe(document.querySelector('aside') as HTMLElement);
  }

  private visitOf(scene?: OpenScene): Visit | undefined {
    return scene && this.notebook.visits[scene.id];
  }

  private markVisit(): void {
    const visit = this.visitOf(this.workspace.scene);
    this.report?.mark(visit?.sweep === this.report.sweep.id ? visit.run : undefined);
  }

  /** Going between a scene and its runs leaves the fields as they are. */
  private offer(scene: OpenScene, counts: Counts): void {
    const { origin = scene.id, builtin = scene.builtin } = this.visitOf(scene) ?? {};
    if (origin === this.offeredFor) return;
    const { arrival } = this;
    this.arrival = undefined;
    this.offeredFor = origin;
    const { sweep } = this.notebook;
    const trial = trialOf(builtin, counts);
    const wasSwept = sweep && (sweep.origin === origin || sweep.scene === scene.scene);
    this.form.experiment = wasSwept ? sweep.experiment : trial.experiment;
    setText(this.question, trial.question);
    const shared = arrival && experimentOf(arrival);
    if (!shared) return;
    this.form.experiment = shared;
    setText(this.question, SHARED);
  }

  private showRunning(running: boolean): void {
    this.start.disabled = running;
    this.cancel.hidden = this.progress.hidden = !running;
  }

  private remember(): void {
    if (!writeNotebook(this.notebook)) setText(this.trouble, UNSTORED);
  }

  private present(sweep: Sweep): Report {
    const report = new Report(sweep, this.workspace, (run, settings) =>
      this.watch(sweep, run, settings),
    );
    this.report = report;
    this.notebook.sweep = sweep;
    this.outcome.replaceChildren(report.element);
    setText(this.status, `${sweep.rows.length} of ${sweep.planned} runs`);
    report.show();
    return report;
  }

  private async watch(sweep: Sweep, run: number, settings: [string, string][]): Promise<void> {
    const { keeper, colony } = this.workspace;
    const { origin, builtin, scene } = sweep;
    const lines = settings.map(
      ([key, value]) => `${key === 'seed' ? '' : 'set '}${key} ${value}\n`,
    );
    // The visit is noted before its scene opens, so that the scene is never taken for another.
    const visit: Visit = { origin, builtin, sweep: sweep.id, run, settings: [] };
    const id = newId();
    this.notebook.visits[id] = visit;
    await keeper.turns.take(async () => {
      const source = { name: 'this run', text: scene + lines.join('') };
      const open = await keeper.showText(source, untouched(undefined, id));
      visit.settings = settings.map(([key]) => ({
        key,
        swept: lineOf(scene, key),
        watched: lineOf(open.scene, key),
      }));
      this.remember();
    });
    await colony.play();
  }

  private async run(): Promise<void> {
    this.showRunning(true);
    this.progress.removeAttribute('value');
    setText(this.trouble, '');
    const control = new AbortController();
    this.control = control;
    const earlier = this.report;
    await this.sweep(control).catch((error) => {
      if (error?.name !== 'AbortError') setText(this.trouble, messageOf(error));
    });
    this.showRunning(false);
    if (this.report === earlier) return;
    this.remember();
    this.report?.show();
    const news = this.trouble.textContent ? this.trouble : this.report?.figure;
    news?.scrollIntoView({ block: 'nearest' });
  }

  private async sweep(control: AbortController): Promise<void> {
    const { workspace } = this;
    const { experiment } = this.form;
    if (experiment.measure === 'seconds' && !experiment.until.trim())
      throw new Error('To measure the time, say when a run stops, such as food_left=0.');
    const [text, open, state] = await workspace.keeper.turns.take(
      async () => [await workspace.colony.save(), workspace.scene, this.state] as const,
    );
    const visit = this.visitOf(open);
    const { origin = open?.id ?? '', builtin = open?.builtin } = visit ?? {};
    const { title = '', scene_nests: nests = [] } = state ?? {};
    const trial = trialOf(builtin);
    const isTheTrial = experiment.measure === trial.experiment.measure && !experiment.vary.length;
    const real = isTheTrial ? trial.real : undefined;
    let report: Report;
    let [done, failures, drawn] = [0, 0, 0];
    const count = () => {
      this.progress.value = ++done;
      setText(this.status, `${done} of ${this.progress.max} runs`);
    };
    await runSweep(
      { scene: visit ? withoutVisit(text, visit) : text, plan: planOf(experiment), builtin },
      {
        planned: ({ runs, ...plan }) => {
          const subject = { origin, builtin, title, nests, real };
          const id = newId();
          report = this.present({ ...subject, ...plan, id, experiment, planned: runs, rows: [] });
          this.progress.max = runs;
        },
        finished: (index, rows) => {
          report.add(index, rows);
          count();
          if (performance.now() < drawn + REDRAW_MS) return;
          report.show();
          if (!drawn) this.start.scrollIntoView({ block: 'start' });
          drawn = performance.now();
        },
        failed: (index, cause) => {
          count();
          setText(this.trouble, `Run ${index + 1} failed: ${cause}. Failed so far: ${++failures}.`);
        },
      },
      control,
    );
  }
}
