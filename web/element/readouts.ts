// The gates' traffic, and the colony in words for screen readers.

import { formatNumber, make, setText } from '../shared/dom.ts';
import type { Pulse } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';

const MOST_GATES_SHOWN = 6;
const RECENT_SECONDS = 8;

/** Each gate's share of the last few seconds' crossings, and its total. */
export function gateReadout(remote: Remote): HTMLElement {
  const box = make('div', { class: 'gates', 'aria-hidden': 'true', hidden: true });
  let history: Pulse[] = [];
  remote.onPulse((pulse) => {
    const gates = Object.entries(pulse.gates).slice(0, MOST_GATES_SHOWN);
    box.hidden = !gates.length;
    history = [
      ...history
        .filter(
          ({ seconds }) => seconds < pulse.seconds && seconds >= pulse.seconds - RECENT_SECONDS,
        )
        .slice(-64),
      pulse,
    ];
    const before =
      history.length > 1 ? new Map(Object.entries(history[0]?.gates ?? {})) : undefined;
    const recent = gates.map(([name, total]) => Math.max(0, total - (before?.get(name) ?? 0)));
    const all = recent.reduce((sum, count) => sum + count, 0) || 1;
    box.replaceChildren(
      ...gates.flatMap(([name, total], i) => {
        if (gates.length === 1)
          return [make('span', {}, name), make('span', {}, `${formatNumber(total)} crossings`)];
        const share = (recent[i] ?? 0) / all;
        return [
          make('span', {}, name),
          make('progress', { value: share }),
          make('span', {}, `${Math.round(100 * share)}%`),
          make('span', { class: 'total' }, `${formatNumber(total)} in all`),
        ];
      }),
    );
  });
  return box;
}

export function summary(remote: Remote): HTMLElement {
  const text = make('p', { class: 'unseen', id: 'summary' });
  let words = '';
  remote.onState(({ title, note, options }) => {
    words = `${title || 'A colony'}${options.paused === 'on' ? ', paused' : ''}. ${note}`;
  });
  remote.onPulse(({ seconds, ants, delivered, carried, fish, gates }) => {
    const parts = [
      ants &&
        `${formatNumber(ants)} ants have delivered ${formatNumber(delivered)} morsels and carry ${formatNumber(carried)}`,
      fish && `${formatNumber(fish)} fish swim`,
      ...Object.entries(gates)
        .slice(0, MOST_GATES_SHOWN)
        .map(([name, count]) => `gate ${name} has counted ${formatNumber(count)}`),
    ];
    setText(
      text,
      `${words} After ${Math.floor(seconds)} seconds: ${parts.filter(Boolean).join('; ') || 'nothing lives here'}.`,
    );
  });
  return text;
}
