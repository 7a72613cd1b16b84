// The first panel: what to watch, and the sliders.

import { catalogue, parametersOf } from '../../shared/catalogue.ts';
import { button, make, setText } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import { applyingParameters, SliderList } from '../../shared/sliders.ts';
import { choiceOf, field, row } from '../common/fields.ts';
import { prefer } from '../frame/preferences.ts';
import type { Panel } from '../frame/tabs.ts';
import { colourKey } from './colour-key.ts';
import { looksRow } from './looks.ts';
import { seedRow } from './seed.ts';

export const steerPanel: Panel = (box, workspace) => {
  const { remote, colony } = workspace;
  const note = make('p', { class: 'note' });
  const first = new SliderList(make('div', { class: 'stack' }), remote);
  const rest = new SliderList(make('div', { class: 'stack' }), remote);
  const tip = make('p', { class: 'tip' }, 'Tap an ant to follow it and see what it senses.');
  const palette = choiceOf('standard|safe', (choice) => prefer(colony, 'palette', choice));
  let restoring: string[] = [];
  const restore = button('Restore the scene’s values', () =>
    remote.tell('run', restoring.join('\n'), ''),
  );
  restore.hidden = true;
  const keys = catalogue.actions
    .filter(({ keys }) => keys)
    .flatMap(({ keys, help }) => [
      make('dt', {}, keys.replaceAll('arrow', '').replace(' ', ' or ')),
      make('dd', {}, help),
    ]);
  box.append(
    looksRow(workspace),
    note,
    first.element,
    restore,
    colourKey(remote),
    tip,
    make('details', {}, make('summary', {}, 'More sliders'), rest.element),
    make(
      'details',
      {},
      make('summary', {}, 'Keys'),
      make('dl', {}, ...keys, make('dt', {}, '`'), make('dd', {}, 'Console')),
    ),
    field('Colours (safe suits colour blindness)', palette),
    seedRow(workspace),
    row(make('a', { href: 'article.html' }, 'How ants find food')),
  );
  function show(state: State): void {
    const main = workspace.firstSliders(state);
    setText(note, state.note);
    first.show(main, state);
    rest.show(
      applyingParameters(state).filter((parameter) => !main.includes(parameter)),
      state,
    );
    palette.value = `${state.options.palette}`;
    tip.hidden = !state.nests.length || state.glow || state.options.following === 'off';
    // A stored scene remembers the values that it began with.
    const { values, sceneNumber } = workspace.scene ?? {};
    restoring = parametersOf(state).flatMap(({ name, scale, unit }) => {
      const now = state.parameters[name];
      const was =
        (sceneNumber === state.scene_number ? values?.[name] : undefined) ?? now?.loaded ?? 0;
      return was === now?.value
        ? []
        : `set ${name} ${scale === 'choice' ? unit.split('|')[was] : was}`;
    });
    restore.hidden = !restoring.length;
  }
  let latest: State | undefined;
  remote.onState((state) => {
    latest = state;
    show(state);
  });
  workspace.onScene(() => latest && show(latest));
  return undefined;
};
