// What article.html does with its figures. It uses the element's public interface alone.

import type { AntColony, Stats } from '../element/ant-colony.ts';

const all = <Found extends Element>(selector: string) => [
  ...document.querySelectorAll<Found>(selector),
];
const one = <Found extends Element = HTMLElement>(selector: string) =>
  all<Found>(selector)[0] as Found;
const wantsStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Of a row of buttons, the last one pressed stays lit. */
function onChoice(selector: string, chosen: (value: string) => unknown): void {
  const buttons = all<HTMLButtonElement>(selector);
  for (const button of buttons)
    button.addEventListener('click', () => {
      for (const other of buttons) other.setAttribute('aria-pressed', `${other === button}`);
      chosen(button.value);
    });
}

/** The camera shows what the paragraph under the figure is about. */
function tour(): void {
  const colony = one<AntColony>('#tour ant-colony');
  const steps = all<HTMLElement>('#tour [data-view]');
  let current: HTMLElement | undefined;
  function follow(): void {
    const line = innerHeight - 0.35 * (innerHeight - colony.offsetHeight);
    const reached = steps.filter((step) => step.getBoundingClientRect().top < line).at(-1);
    if (!reached || reached === current) return;
    current?.classList.remove('current');
    current = reached;
    current.classList.add('current');
    colony.view = current.dataset.view ?? '';
  }
  addEventListener('scroll', follow, { passive: true });
  follow();
}

function race(): void {
  const slider = one<HTMLInputElement>('#race input');
  const rates = all('#race [data-rate]');
  slider.addEventListener('input', () => {
    one('#race output').textContent = slider.valueAsNumber.toLocaleString('en');
  });
  for (const [i, colony] of all<AntColony>('#race ant-colony').entries()) {
    slider.addEventListener('change', () => {
      colony.ants = slider.valueAsNumber;
      colony.reset();
    });
    colony.addEventListener('stats', ({ detail: { delivered, seconds } }) => {
      (rates[i] as Element).textContent = (delivered / Math.max(seconds, 1)).toFixed(0);
    });
  }
}

function bet(): void {
  const [OPENS_AT, JUDGED_AT] = [60, 80];
  const colony = one<AntColony>('#bet ant-colony');
  const caption = one('#bet figcaption');
  const moral = one('#moral');
  moral.hidden = true;
  let guess: string | undefined;
  let before: Stats['gates'] = {};

  onChoice('#bet button', async (value) => {
    guess = undefined;
    colony.halfLife = null;
    await colony.seek(OPENS_AT - 1);
    before = (await colony.stats()).gates;
    guess = value;
    caption.textContent = `The shortcut is opening. We will count for ${JUDGED_AT - OPENS_AT} seconds.`;
    await (wantsStillness() ? colony.seek(JUDGED_AT) : colony.play());
  });

  colony.addEventListener('stats', ({ detail: { seconds, gates } }) => {
    if (!guess || seconds < JUDGED_AT) return;
    const [short = 0, long = 0] = ['short', 'long'].map(
      (name) => (gates[name] ?? 0) - (before[name] ?? 0),
    );
    const wasRight = guess === (short > long ? 'short' : 'long');
    guess = undefined;
    caption.textContent = `${wasRight ? 'You were right.' : 'Not so.'} Ants went the long way ${long} times, and the short way ${short}. The old trail drowns the few that stray. Now make the scent fade in 2 seconds, and give them a minute.`;
    colony.controls = 'half-life';
    moral.hidden = false;
  });
}

/** How far a stroke's commands reach from end to end, in units. */
function lengthOf(commands: string): number {
  const pieces = commands
    .trim()
    .split('\n')
    .map((line) => line.split(' ').slice(2, -1).map(Number));
  // A stroke starts with "wall circle X Y R", and goes on with "wall line X1 Y1 X2 Y2 WIDTH".
  const lengths = pieces.map(([x1 = 0, y1 = 0, x2 = 0, y2, width]) =>
    width === undefined || y2 === undefined ? 2 * x2 : Math.hypot(x2 - x1, y2 - y1),
  );
  return lengths.reduce((sum, length) => sum + length, 0);
}

function puzzle(): void {
  const [WALLS, LONGEST_WALL, WATCHED_SECONDS, ENOUGH_CROSSINGS] = [3, 120, 3, 100];
  const colony = one<AntColony>('#puzzle ant-colony');
  const verdict = one('#puzzle .verdict');
  const wallsBuilt = async () => new Set((await colony.save()).match(/group=\S+/g)).size;
  let since: Pick<Stats, 'seconds' | 'gates'> | undefined;
  let refusal = '';

  async function tell(): Promise<void> {
    const left = WALLS - (await wallsBuilt());
    verdict.classList.remove('won');
    verdict.textContent =
      refusal ||
      (left
        ? `You have ${left} ${left > 1 ? 'walls' : 'wall'} left.`
        : 'That is all three. Let the colony run, and see.');
    refusal = '';
    since = undefined;
  }

  colony.addEventListener('edit', async ({ detail: { commands } }) => {
    if (lengthOf(commands) > LONGEST_WALL)
      refusal = 'That wall was too long. One may close one gap.';
    if ((await wallsBuilt()) > WALLS) refusal = 'You have only three walls. Undo takes one back.';
    await (refusal ? colony.undo() : tell());
  });
  colony.addEventListener('undo', tell);
  colony.addEventListener('load', tell);

  colony.addEventListener('stats', ({ detail }) => {
    if (!since || detail.seconds < since.seconds) since = detail;
    if (detail.seconds < since.seconds + WATCHED_SECONDS) return;
    const [marked = 0, others = 0] = ['marked', 'others'].map(
      (name) => (detail.gates[name] ?? 0) - (since?.gates[name] ?? 0),
    );
    since = detail;
    if (marked < ENOUGH_CROSSINGS || marked < 4 * others) return;
    verdict.classList.add('won');
    verdict.textContent = 'You win! The colony takes the marked pass, and no ant was told to.';
  });
}

await customElements.whenDefined('ant-colony');
tour();
race();
bet();
puzzle();
onChoice('#raid button', (view) => {
  one<AntColony>('#raid ant-colony').view = view;
});
