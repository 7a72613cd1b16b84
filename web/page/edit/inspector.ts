// The numbers and properties of what is selected.

import { button, formatNumber, make, onEntered, setText, titleOf } from '../../shared/dom.ts';
import type { Entities, Material } from '../../shared/protocol.ts';
import type { Remote } from '../../shared/remote.ts';
import { choiceOf, field, row } from '../common/fields.ts';

type Field = Entities['fields'][number];
type Control = HTMLInputElement | HTMLSelectElement;

function headingOf({ rows, selected, chosen, group }: Entities): string {
  const entity = rows.find(({ id }) => id === selected);
  if (chosen > 1) return `${chosen} selected`;
  return group ? `Group ${entity?.group ?? ''}` : titleOf(entity?.kind ?? '');
}

/** Keeps its controls while the same fields are shown, so that typing and focus are not lost. */
export function inspector(remote: Remote): [HTMLElement, (entities: Entities) => void] {
  const [heading, eaten] = [make('h2'), make('p')];
  const [fields, own] = [
    make('div', { class: 'inspector narrow' }),
    make('div', { class: 'inspector' }),
  ];
  const more = make('details', {}, make('summary', {}, 'This colony’s own parameters'), own);
  const act = (label: string, action: string) => button(label, () => remote.tell('act', action));
  const box = make(
    'section',
    { hidden: true },
    row(heading, act('Duplicate', 'duplicate'), act('Delete', 'delete')),
    eaten,
    fields,
    more,
  );
  let controls: Control[] = [];
  let shape = '';
  let latest: Entities;
  let grains: Material[] = [];
  remote.onState((state) => (grains = state.grains));

  /** Grains that have no colour of their own are shown in that of their kind. */
  function shownValue({ key, value }: Field): string {
    if (key !== 'colour') return value;
    if (/^[\da-f]{6}$/i.test(value)) return `#${value}`;
    const kind = latest.fields.find((other) => other.key === 'kind')?.value;
    return grains.find(({ name }) => name === kind)?.colour || '#000000';
  }

  /** A control belongs to the entity that it was made for, whatever is selected when it is left. */
  function controlOf({ key, choices, inherited }: Field, index: number): Control {
    const { selected, group, chosen } = latest;
    const send = async (text: string) => {
      if (chosen > 1) await remote.tell('edit', key, text);
      else
        await remote.tell('editEntity', selected, group, key, text || (inherited ? 'inherit' : ''));
      update(JSON.parse(await remote.call('report', 'entities')));
    };
    const inForce = () => latest.fields[index]?.value ?? '';
    if (choices) {
      const select = choiceOf(choices, async (choice) => {
        await send(choice);
        select.value = inForce();
      });
      return select;
    }
    if (key === 'colour') {
      const picker: HTMLInputElement = make('input', {
        type: 'color',
        change: () => send(picker.value.slice(1)),
      });
      return picker;
    }
    const input = make('input', { type: 'text', autocapitalize: 'off' });
    onEntered(input, send, inForce);
    return input;
  }

  function update(entities: Entities): void {
    const newShape = [
      entities.selected,
      entities.chosen,
      ...entities.fields.map(({ key }) => key),
    ].join();
    // Leaving a field sends what was typed in it, before the field goes.
    if (newShape !== shape) box.querySelector<HTMLElement>('input:focus')?.blur();
    latest = entities;
    box.hidden = !entities.selected;
    setText(heading, headingOf(entities));
    if (newShape !== shape) {
      shape = newShape;
      controls = entities.fields.map(controlOf);
      const labelled = entities.fields.map(({ key }, i) =>
        field(key.replace('scale', 'scale %'), controls[i] as Control),
      );
      const isOwn = (i: number) => Boolean(entities.fields[i]?.inherited);
      fields.replaceChildren(...labelled.filter((_, i) => !isOwn(i)));
      own.replaceChildren(...labelled.filter((_, i) => isOwn(i)));
      more.hidden = !own.childElementCount;
      if (entities.selected) box.scrollIntoView({ block: 'nearest' });
    }
    for (const [i, control] of controls.entries()) {
      const shown = entities.fields[i] as Field;
      control.setAttribute('placeholder', shown.inherited ?? '');
      if (control !== document.activeElement) control.value = shownValue(shown);
    }
  }

  remote.onPulse(({ piles }) => {
    const pile = piles.find(({ name }) => name === latest?.pile);
    const left = pile?.left === null ? 'Endless' : `${formatNumber(pile?.left ?? 0)} left`;
    setText(eaten, pile ? `${left}, ${formatNumber(pile.taken)} taken` : '');
  });
  return [box, update];
}
