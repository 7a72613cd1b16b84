// What the element says about the picture: the gates' traffic, the colonies' scores, a followed ant,
// a long seek; and the colony in words, for screen readers.

import { button, make, setText } from '../shared/dom.ts';
import type { Pulse, State } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { clockOf } from '../shared/time.ts';

const MOST_GATES_SHOWN = 6;

function barRow(
  name: string,
  share: number,
  figure: string,
  total = '',
  colour?: string,
): HTMLElement {
  const bar = make('i');
  bar.style.width = `${100 * share}%`;
  if (colour) bar.style.background = colour;
  return make(
    'div',
    {},
    make('span', {}, name),
    make('span', { class: 'total' }, total),
    make('span', { class: 'figure' }, figure),
    make('span', { class: 'share' }, bar),
  );
}

/** Each gate's share of the last few seconds' crossings; without gates, how rival colonies stand. */
export function readout(remote: Remote, picture: HTMLElement): HTMLElement {
  const box = make('div', { class: 'gates', part: 'readout', 'aria-hidden': 'true', hidden: true });
  let state: State | undefined;
  remote.onState((latest) => (state = latest));

  function gateRows({ gates: totals, recent }: Pulse): HTMLElement[] {
    const words = remote.words();
    const gates = Object.entries(totals).map(([name, count]) => ({
      name,
      count,
      lately: recent.gates[name] ?? 0,
    }));
    if (gates.length === 1)
      return gates.flatMap(({ name, count }) => [
        make('span', {}, name),
        make('span', { class: 'long' }, words.say('gateCrossings', { count })),
      ]);
    const sum = (some: typeof gates, key: 'count' | 'lately') =>
      some.reduce((total, gate) => total + gate[key], 0);
    const all = sum(gates, 'lately') || 1;
    if (gates.length > MOST_GATES_SHOWN) {
      const rest = gates.splice(MOST_GATES_SHOWN - 1);
      const name = words.say('otherGates', { count: rest.length });
      gates.push({ name, count: sum(rest, 'count'), lately: sum(rest, 'lately') });
    }
    return [
      make('b', { class: 'long' }, words.say('gateShares', { seconds: recent.seconds })),
      ...gates.map(({ name, count, lately }) =>
        barRow(
          name,
          lately / all,
          `${Math.round((100 * lately) / all)}%`,
          words.say('gateTotal', { count }),
        ),
      ),
    ];
  }

  function scoreRows({ colonies }: Pulse): HTMLElement[] {
    const words = remote.words();
    const best = Math.max(1, ...colonies.map(({ delivered }) => delivered));
    return [
      make('b', {}, words.say('scores')),
      ...colonies.map(({ delivered }, i) =>
        barRow(
          state?.nests[i] || words.say('colony', { number: i + 1 }),
          delivered / best,
          words.number(delivered),
          '',
          state?.colours[`ant${state.nest_suffixes[i] ?? `-${i + 1}`}`],
        ),
      ),
    ];
  }

  // The box takes its room from the picture, which must not move under a pointer that is drawing.
  let [isWanted, isHeld] = [false, false];
  for (const event of ['pointerdown', 'pointerup', 'pointercancel'])
    picture.addEventListener(event, () => {
      isHeld = event === 'pointerdown';
      if (!isHeld) requestAnimationFrame(() => (box.hidden = !isWanted));
    });
  remote.onPulse((pulse) => {
    const hasGates = Object.keys(pulse.gates).length > 0;
    isWanted = !pulse.watching && (hasGates || (pulse.colonies.length > 1 && !!pulse.piles.length));
    if (!isHeld) box.hidden = !isWanted;
    if (isWanted) box.replaceChildren(...(hasGates ? gateRows(pulse) : scoreRows(pulse)));
  });
  return box;
}

export function watchedAnt(remote: Remote): HTMLElement {
  const [doing, hint] = [make('span'), make('small')];
  const box = make('p', { class: 'watched', part: 'watched', hidden: true }, doing, hint);
  let state: State | undefined;
  remote.onState((latest) => (state = latest));
  const mayLetGo = () => state?.options.following === 'on';
  box.addEventListener('pointerup', () => mayLetGo() && remote.tell('watch', WATCH.no_ant, false));
  remote.onPulse(({ watched }) => {
    box.hidden = !watched;
    if (!watched) return;
    const words = remote.words();
    const isHoming = watched.doing === 'carrying' || watched.doing === 'returning';
    const goal = isHoming || !state?.food ? 'sensesNest' : 'sensesFood';
    const [left = '', front = '', right = ''] = watched.sensors.map((sensor) => {
      if (sensor.goal) return words.say(goal);
      return sensor.wall ? words.say('sensesWall') : `${Math.round(100 * sensor.share)}%`;
    });
    const senses = watched.sensors.some(({ share, wall }) => share > 0 || wall);
    const { grain = '', rule = '', scent } = watched;
    const seeksFood = watched.doing === 'searching' || watched.doing === 'scouting';
    const isOwnScent = state?.scents.some(({ name }) => name === scent);
    const sentences = [
      words.say(seeksFood && !state?.food ? 'roaming' : watched.doing, { grain, rule }),
      senses && isOwnScent && words.say('sensedScent', { scent }),
      words.say(senses ? 'sensors' : 'noScent', { left, front, right }),
    ];
    setText(doing, sentences.filter(Boolean).join(' '));
    setText(hint, mayLetGo() ? words.say('following') : '');
  });
  return box;
}

export function seekProgress(remote: Remote): HTMLElement {
  const [label, progress, skip] = [
    make('span', { id: 'seeking' }),
    make('progress', { 'aria-labelledby': 'seeking' }),
    button('', remote.halt),
  ];
  const box = make(
    'div',
    { class: 'seeking', part: 'progress', hidden: true },
    label,
    progress,
    skip,
  );
  remote.onPulse(({ seeking, tick }) => {
    box.hidden = seeking === undefined;
    if (seeking === undefined) return;
    setText(label, remote.words().say('seeking', { time: clockOf(seeking) }));
    setText(skip, remote.words().say('skip'));
    progress.value = tick / seeking;
  });
  return box;
}

export function summary(remote: Remote): HTMLElement {
  const text = make('p', { class: 'unseen', id: 'summary' });
  let state: State | undefined;
  remote.onState((latest) => (state = latest));
  remote.onPulse(({ seconds, ants, delivered, carried, fish, gates, piles, grains }) => {
    const words = remote.words();
    const title = state?.title || words.say('untitled');
    const counts = [
      ants &&
        words.say(piles.length ? 'summaryAnts' : 'summaryWalkers', { ants, delivered, carried }),
      ...grains.map((kind) => words.say('summaryGrains', kind)),
      fish && words.say('summaryFish', { fish }),
      ...Object.entries(gates)
        .slice(0, MOST_GATES_SHOWN)
        .map(([name, count]) => words.say('summaryGate', { name, count })),
    ];
    setText(
      text,
      words.say('summary', {
        title: state?.options.paused === 'on' ? words.say('summaryPaused', { title }) : title,
        note: state?.note ?? '',
        seconds: Math.floor(seconds),
        counts: counts.filter(Boolean).join('; ') || words.say('summaryEmpty'),
      }),
    );
  });
  return text;
}
