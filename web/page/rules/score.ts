// Scores a colony's rule in one press: the scene as it stands, run for each of the contest's seeds.

import { button, make, setText } from '../../shared/dom.ts';
import { messageOf, type State } from '../../shared/protocol.ts';
import { row } from '../common/fields.ts';
import { planOf } from '../lab/experiment.ts';
import { colonyName } from '../lab/measures.ts';
import { type Group, Results } from '../lab/results.ts';
import { runSweep } from '../lab/runner.ts';
import { CONTEST } from '../lab/trials.ts';
import { meanText, rounded, standingOf } from '../lab/verdict.ts';
import type { Workspace } from '../workspace.ts';

const METHOD = `The scene is played for ${CONTEST.seconds} s with each seed, which sets the ants’ luck. The score is the mean of the food brought home, ± its 95% confidence interval.`;
const OUTDATED = 'The scene has changed since this score.';

function sentencesOf(group: Group, colony: number, nests: string[]): string[] {
  const score = `${colonyName(nests, colony)}: ${meanText(group)} morsels in ${CONTEST.seconds} s, over seeds ${CONTEST.seeds}.`;
  const standing = standingOf(group, colony, nests);
  if (!standing) return [score];
  const { rival, rivalMean, wins, of, verdict } = standing;
  return [`${score} ${rival}: ${rounded(rivalMean)}. Runs won: ${wins} of ${of}.`, verdict];
}

/** `chosenColony` gives the number of the colony, once what has been typed is in the scene. */
export function scoreCard(workspace: Workspace, chosenColony: () => Promise<number>): HTMLElement {
  const start = button('Score over ten seeds', run);
  const cancel = button('Cancel', () => control?.abort());
  const progress = make('progress', { 'aria-label': 'Seeds done' });
  const outcome = make('section', { role: 'status' });
  const remark = make('p', { class: 'warning' });
  const element = make(
    'section',
    { class: 'score' },
    row(start, cancel, progress),
    outcome,
    remark,
    make('p', { class: 'tip' }, METHOD),
  );
  let control: AbortController | undefined;
  let state: State | undefined;
  /** The text of the scene whose score is shown. */
  let scored: string | undefined;

  function showRunning(running: boolean): void {
    start.disabled = running;
    cancel.hidden = progress.hidden = !running;
  }

  async function checkCurrent(): Promise<void> {
    if (!scored) return;
    const text = await workspace.colony.save();
    if (scored) setText(remark, text === scored ? '' : OUTDATED);
  }

  async function score(control: AbortController): Promise<void> {
    const colony = await chosenColony();
    const scene = await workspace.colony.save();
    const nests = state?.scene_nests ?? [];
    if (!(colony in nests)) throw new Error('There is no colony to score.');
    const experiment = { ...CONTEST, measure: `delivered_${colony}` };
    let results: Results | undefined;
    await runSweep(
      { scene, plan: planOf(experiment) },
      {
        planned({ runs, head }) {
          results = new Results(experiment, head);
          progress.max = runs;
        },
        finished(index, rows) {
          results?.add(index, rows);
          progress.value++;
        },
        failed(index, cause) {
          setText(remark, `Run ${index + 1} failed: ${cause}.`);
          control.abort();
        },
      },
      control,
    );
    // Some of the seeds, after Cancel or a failure, are no score.
    const [group] = results?.groups ?? [];
    if (group?.runs.length !== progress.max) return;
    const sentences = sentencesOf(group, colony, nests);
    outcome.append(...sentences.map((sentence) => make('p', { class: 'note' }, sentence)));
    scored = scene;
    await checkCurrent();
  }

  async function run(): Promise<void> {
    showRunning(true);
    progress.value = 0;
    scored = undefined;
    outcome.replaceChildren();
    setText(remark, '');
    control = new AbortController();
    await score(control).catch((error) => {
      if (error?.name !== 'AbortError') setText(remark, messageOf(error));
    });
    showRunning(false);
    if (!element.parentElement?.querySelector('[contenteditable]:focus, input:focus'))
      element.scrollIntoView({ block: 'nearest' });
  }

  showRunning(false);
  workspace.remote.onState((latest) => {
    state = latest;
  });
  // The score is in morsels, so a scene without food has none.
  workspace.remote.onPulse(({ piles }) => {
    element.hidden = !piles.length && !start.disabled;
  });
  workspace.onScene(() => workspace.attempt(checkCurrent));
  return element;
}
