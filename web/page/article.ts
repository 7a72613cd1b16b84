// What article.html does with its figures. It uses the element's public interface alone.

import type { AntColony, Stats } from '../element/ant-colony.ts';
import { puzzle } from './puzzle.ts';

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
    caption.textContent = `${wasRight ? 'You were right.' : 'Not so.'} Ants went the long way ${long} times, and the short way ${short}. The old trail drowns the few that stray. Now make the scent fade in 2 seconds, and wait. They often need a minute to switch, and sometimes two.`;
    colony.controls = 'half-life';
    moral.hidden = false;
  });
}

/**
 * A figure runs only while it is in sight, and on a phone one of a pair is above the other. So a
 * figure that comes into sight beside its twin goes to the twin's time, while the twin waits.
 */
function keepTogether(pair: AntColony[]): void {
  const inSight = new Set<Element>();
  let turn: Promise<unknown> = Promise.resolve();
  async function join(late: AntColony, twin: AntColony): Promise<void> {
    await Promise.all([late.ready, twin.ready]);
    const running = pair.filter((colony) => !colony.paused);
    try {
      await Promise.all(running.map((colony) => colony.pause()));
      await late.seek((await twin.stats()).seconds);
    } finally {
      await Promise.all(running.map((colony) => colony.play()));
    }
  }
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) inSight.add(target);
      else inSight.delete(target);
      const twin = pair.find((colony) => colony !== target && inSight.has(colony));
      // A figure that fails says so itself.
      if (isIntersecting && twin)
        turn = turn.then(() => join(target as AntColony, twin)).catch(() => {});
    }
  });
  for (const colony of pair) observer.observe(colony);
}

await customElements.whenDefined('ant-colony');
tour();
race();
bet();
puzzle(one('#puzzle'));
for (const id of ['#scents', '#race']) keepTogether(all(`${id} ant-colony`));
onChoice('#raid button', (view) => {
  one<AntColony>('#raid ant-colony').view = view;
});
