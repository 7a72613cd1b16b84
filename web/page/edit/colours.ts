// The colours that a scene may have or go without: its sky, its tint and each of its scents.

import { button, make } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import type { Remote } from '../../shared/remote.ts';
import { field, row } from '../common/fields.ts';

/** `command` lacks only the colour at its end. `unset` names the choice of no colour. */
function coloursOf({ colours, scents }: State) {
  return [
    { label: 'Sky', colour: colours.sky, command: 'colour sky ', unset: 'Usual' },
    { label: 'Tint of ants', colour: colours.tint, command: 'colour tint ', unset: 'Usual' },
    ...scents.map(({ name, colour }) => ({
      label: `Scent “${name}”`,
      colour,
      command: `scent ${name} colour=`,
      unset: 'None',
    })),
  ];
}

export function sceneColours(remote: Remote): HTMLElement {
  const list = make('div', { class: 'stack colours' });
  let labels = '';
  remote.onState((state) => {
    const entries = coloursOf(state);
    const now = entries.map(({ label }) => label).join();
    if (now !== labels)
      list.replaceChildren(
        ...entries.map(({ label, command, unset }) => {
          const send = (colour: string) => remote.tell('run', command + colour, '');
          const input: HTMLInputElement = make('input', {
            type: 'color',
            change: () => send(input.value.slice(1)),
          });
          const none = button(unset, () => send('none'));
          none.setAttribute('aria-label', `${label}: ${unset}`);
          return row(field(label, input), none);
        }),
      );
    labels = now;
    for (const [i, input] of [...list.querySelectorAll('input')].entries())
      input.value = entries[i]?.colour || '#000000';
    for (const [i, none] of [...list.querySelectorAll('button')].entries())
      none.setAttribute('aria-pressed', `${!entries[i]?.colour}`);
  });
  return make('details', {}, make('summary', {}, 'Colours of sky and scents'), list);
}
