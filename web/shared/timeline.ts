// The time so far, and a scrubber with a mark for each change.

import { make, setText } from './dom.ts';
import type { Remote } from './remote.ts';
import { clockOf, TICKS_PER_SECOND } from './time.ts';

/** The track is never shorter than this, so that it does not race at the start. */
const SHORTEST = 30 * TICKS_PER_SECOND;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

export function timeline(remote: Remote): HTMLElement {
  const clock = make('span', { class: 'clock', 'aria-hidden': 'true' }, clockOf(0));
  const marks = make('div', { class: 'marks' });
  const range = make('input', { type: 'range', min: 0, max: SHORTEST, value: 0 });
  let [paused, held, seeks] = [false, false, 0];
  let resumes = false;

  async function seek(): Promise<void> {
    setText(clock, clockOf(range.valueAsNumber));
    seeks++;
    await remote.tell('seek', range.valueAsNumber);
    seeks--;
  }
  range.addEventListener('input', seek);
  range.addEventListener('keydown', (event) => {
    const seconds = KEY_STEPS[event.key];
    if (!seconds) return;
    event.preventDefault();
    range.valueAsNumber += seconds * TICKS_PER_SECOND;
    seek();
  });
  // Time stands still under the reader's finger.
  range.addEventListener('pointerdown', () => {
    [held, resumes] = [true, !paused];
    remote.tell('set', 'paused', 'on');
  });
  for (const name of ['pointerup', 'pointercancel', 'blur'])
    range.addEventListener(name, () => {
      if (held && resumes) remote.tell('set', 'paused', 'off');
      held = false;
    });

  remote.onWords((words) => range.setAttribute('aria-label', words.say('timeline')));
  remote.onState(({ options }) => {
    paused = options.paused === 'on';
  });
  remote.onPulse(({ tick, furthest, marks: ticks = [] }) => {
    if (held || seeks) return;
    const end = Math.max(furthest, SHORTEST);
    range.max = `${end}`;
    range.valueAsNumber = tick;
    range.setAttribute('aria-valuetext', clockOf(tick));
    setText(clock, clockOf(tick));
    while (marks.childElementCount > ticks.length) marks.lastChild?.remove();
    for (const [i, at] of ticks.entries()) {
      const mark = (marks.children[i] ?? marks.appendChild(make('i'))) as HTMLElement;
      mark.style.left = `${(100 * at) / end}%`;
    }
  });
  return make(
    'div',
    { class: 'timeline', part: 'timeline' },
    clock,
    make('div', { class: 'track' }, marks, range),
  );
}
