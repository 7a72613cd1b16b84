// The first panel: what to watch, and the sliders.

import { catalogue } from '../shared/catalogue.ts';
import { button, make, setText } from '../shared/dom.ts';
import { firstParameters, SliderList } from '../shared/sliders.ts';
import { optionField, row } from './fields.ts';
import type { Panel } from './tabs.ts';

export const steerPanel: Panel = (box, { remote }) => {
  const note = make('p', { class: 'note' });
  const first = new SliderList(make('div', { class: 'stack' }), remote);
  const rest = new SliderList(make('div', { class: 'stack' }), remote);
  const reseed = button('New seed', async () => {
    await remote.tell('run', `seed ${Math.floor(Math.random() * 1e6)}`);
    await remote.tell('act', 'restart');
  });
  const keys = catalogue.actions
    .filter(({ keys }) => keys)
    .flatMap(({ keys, help }) => [
      make('dt', {}, keys.replaceAll('arrow', '').replace(' ', ' or ')),
      make('dd', {}, help),
    ]);
  box.append(
    note,
    first.element,
    make('details', {}, make('summary', {}, 'More sliders'), rest.element),
    make(
      'details',
      {},
      make('summary', {}, 'Keys'),
      make('dl', {}, ...keys, make('dt', {}, '`'), make('dd', {}, 'Console')),
    ),
    optionField(remote, 'palette', 'Colours (safe suits colour blindness)'),
    row(reseed, make('a', { href: 'article.html' }, 'How ants find food')),
  );
  remote.onState((state) => {
    const main = firstParameters(state);
    setText(note, state.note);
    first.show(main, state);
    rest.show(
      catalogue.parameters.filter(
        (parameter) => !main.includes(parameter) && state.parameters[parameter.name]?.applies,
      ),
      state,
    );
  });
  return undefined;
};
