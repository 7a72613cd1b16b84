// The colour key: what the scents, ants, piles and grains in the picture are.

import { make, titleOf } from '../../shared/dom.ts';
import type { Material, State } from '../../shared/protocol.ts';
import type { Remote } from '../../shared/remote.ts';

type Entry = [label: string, shape: 'trail' | 'ant' | 'pile' | 'grain', colours: string[]];

function entriesOf(state: State): Entry[] {
  const { nests, nest_suffixes, food, rich_food, parameters, scents, grains } = state;
  const drawn = (...names: string[]) => names.flatMap((name) => state.colours[name] || []);
  const ofColonies = (name: string) =>
    drawn(...[...new Set(nest_suffixes)].map((suffix) => name + suffix));
  const own = (materials: Material[], shape: Entry[1]) =>
    materials.map(({ name, colour }): Entry => [titleOf(name), shape, colour ? [colour] : []]);
  const isShown = (layer: string) => state.options[layer] === 'on';
  const hasBodies = isShown('ants') && !state.glow;
  const hasTrails = !(isShown('ants') && state.glow);
  const toHome = hasTrails && state.lays_home_scent && isShown('home_scent');
  const toFood = hasTrails && state.lays_food_scent && isShown('food_scent');
  const oneScent = parameters.scents?.value === 1;
  const entries: Entry[] = [
    [oneScent ? 'Scent' : 'Scent that leads home', 'trail', toHome ? ofColonies('home-scent') : []],
    ['Scent that leads to food', 'trail', toFood ? ofColonies('food-scent') : []],
    ['Both, on a busy trail', 'trail', toHome && toFood ? ofColonies('both-scents') : []],
    ...own(isShown('own_scent') ? scents : [], 'trail'),
    ['Ant', 'ant', hasBodies ? ofColonies('ant') : []],
    ['Ant with a morsel', 'ant', hasBodies && nests.length && food ? drawn('laden') : []],
    ['Food', 'pile', food ? drawn('food') : []],
    ['Rich food', 'pile', rich_food ? drawn('rich-food') : []],
    ...own(grains, 'grain'),
  ];
  return entries.filter(([, , colours]) => colours.length);
}

export function colourKey(remote: Remote): HTMLElement {
  const list = make('ul', { class: 'key', 'aria-label': 'Colour key' });
  let shown = '';
  remote.onState((state) => {
    const entries = entriesOf(state);
    const now = JSON.stringify(entries);
    if (now === shown) return;
    shown = now;
    const swatch = (shape: string, colour: string) => {
      const mark = make('i', { class: shape });
      mark.style.background = colour;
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
