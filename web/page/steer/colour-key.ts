// The colour key: what the scents, ants and piles in the picture are.

import { make } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import type { Remote } from '../../shared/remote.ts';

type Entry = [label: string, shape: 'trail' | 'ant' | 'pile', colours: string[]];

function entriesOf({ nests, nest_suffixes, food, rich_food, parameters }: State): Entry[] {
  const ofColonies = (name: string) => [...new Set(nest_suffixes)].map((suffix) => name + suffix);
  const oneScent = parameters.scents?.value === 1;
  const entries: Entry[] = [
    [oneScent ? 'Scent' : 'Scent that leads home', 'trail', ofColonies('home-scent')],
    ['Scent that leads to food', 'trail', oneScent || !food ? [] : ofColonies('food-scent')],
    ['Ant', 'ant', ofColonies('ant')],
    ['Ant with a morsel', 'ant', nests.length && food ? ['laden'] : []],
    ['Food', 'pile', food ? ['food'] : []],
    ['Rich food', 'pile', rich_food ? ['rich-food'] : []],
  ];
  return entries.filter(([, , colours]) => colours.length);
}

export function colourKey(remote: Remote): HTMLElement {
  const list = make('ul', { class: 'key', 'aria-label': 'Colour key' });
  let shown = '';
  remote.onState((state) => {
    const entries = entriesOf(state);
    const now = JSON.stringify([entries, state.colours]);
    if (now === shown) return;
    shown = now;
    const swatch = (shape: string, colour: string) => {
      const mark = make('i', { class: shape });
      mark.style.background = state.colours[colour] ?? '';
      return mark;
    };
    list.replaceChildren(
      ...entries.map(([label, shape, colours]) =>
        make('li', {}, ...colours.map((colour) => swatch(shape, colour)), label),
      ),
    );
    list.hidden = !entries.length;
  });
  return list;
}
