// The laboratory: many runs of the scene that is open, while the colony on screen carries on.

import { addStyles, button, make, setText } from '../../shared/dom.ts';
import { messageOf, type State } from '../../shared/protocol.ts';
import { row } from '../common/fields.ts';
import type { Workspace } from '../workspace.ts';
import { experimentOf, planOf } from './experiment.ts';
import { Form } from './form.ts';
import styles from './lab.css';
import { Report } from './report.ts';
import { Results } from './results.ts';
import { runSweep } from './runner.ts';
import { type Trial, trialOf } from './trials.ts';

const SHARED = 'This link holds an experiment. Look it over, then press Run.';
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
  private control?: AbortController;
  private report?: Report;
  private trial?: Trial;
  /** Set while a run of the results is being opened, which leaves the fields as they are. */
  private watching = false;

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
    let state: State | undefined;
    let [sceneNumber, theme] = [-1, ''];
    remote.onState((latest) => {
      state = latest;
      // The page's colours change after this, in a listener of their own.
      if (theme !== latest.options.theme) queueMicrotask(() => this.report?.show());
      theme = `${latest.options.theme}`;
    });
    workspace.onScene((scene) => {
      const isAnother = scene.sceneNumber !== sceneNumber && !this.watching;
      sceneNumber = scene.sceneNumber;
      workspace.attempt(async () => {
        const counts = await remote.call('stats');
        if (state) this.form.fit(state, counts);
        if (isAnother) this.offer(trialOf(scene.builtin));
      });
    });
  }

  private offer(trial: Trial): void {
    const { arrival } = this;
    this.arrival = undefined;
    this.trial = trial;
    this.form.experiment = trial.experiment;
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

  private async watch(scene: string): Promise<void> {
    this.watching = true;
    await this.workspace.openText('this run', scene).finally(() => (this.watching = false));
    await this.workspace.colony.play();
  }

  private async run(): Promise<void> {
    this.showRunning(true);
    this.progress.removeAttribute('value');
    setText(this.trouble, '');
    const control = new AbortController();
    this.control = control;
    await this.sweep(control).catch((error) => {
      if (error?.name !== 'AbortError') setText(this.trouble, messageOf(error));
    });
    this.report?.show();
    this.showRunning(false);
  }

  private async sweep(control: AbortController): Promise<void> {
    const { workspace, trial } = this;
    const { experiment } = this.form;
    if (experiment.measure === 'seconds' && !experiment.until.trim())
      throw new Error('To measure the time, say when a run stops, such as food_left=0.');
    const { stem } = workspace;
    const original = workspace.scene?.builtin;
    const scene = await workspace.colony.save();
    const isTheTrial = experiment.measure === trial?.experiment.measure && !experiment.vary.length;
    let results: Results;
    let [done, failures, drawn] = [0, 0, 0];
    const count = () => {
      this.progress.value = ++done;
      setText(this.status, `${done} of ${this.progress.max} runs`);
    };
    await runSweep(
      { scene, plan: planOf(experiment), builtin: original },
      {
        planned: (runs, head, isBuiltin) => {
          results = new Results(experiment, head);
          const builtin = isBuiltin ? original : undefined;
          const real = isTheTrial ? trial?.real : undefined;
          this.report = new Report({ results, scene, builtin, real, stem }, workspace, (text) =>
            this.watch(text),
          );
          this.outcome.replaceChildren(this.report.element);
          this.progress.max = runs;
          setText(this.status, `0 of ${runs} runs`);
        },
        finished: (index, rows) => {
          results.add(index, rows);
          count();
          if (performance.now() < drawn + REDRAW_MS) return;
          this.report?.show();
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
