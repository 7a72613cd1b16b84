// Labelled controls for the panels.

import { make } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import type { Remote } from '../../shared/remote.ts';

export const field = (label: string, control: HTMLElement): HTMLElement =>
  make(
    'label',
    { class: control.matches('[type="checkbox"]') ? 'field tick' : 'field' },
    make('span', {}, label),
    control,
  );

export const row = (...children: HTMLElement[]): HTMLElement =>
  make('div', { class: 'row' }, ...children);

export function choiceOf(choices: string, change: (choice: string) => unknown): HTMLSelectElement {
  const select: HTMLSelectElement = make(
    'select',
    { change: () => change(select.value) },
    ...choices.split('|').map((choice) => make('option', {}, choice)),
  );
  return select;
}

/**
 * A checkbox, list or slider for one of the core's options, as its table says. `labelIn` lets a
 * slider's label follow the state.
 */
export function optionField(
  remote: Remote,
  name: string,
  label: string,
  labelIn: (state: State) => string = () => label,
): HTMLElement {
  const { choices = '', least, most } = OPTIONS[name] ?? {};
  const set = (value: string) => remote.tell('set', name, value);
  const control: HTMLInputElement | HTMLSelectElement =
    choices === 'off|on'
      ? make('input', {
          type: 'checkbox',
          change: () => set((control as HTMLInputElement).checked ? 'on' : 'off'),
        })
      : choices
        ? choiceOf(choices, set)
        : make('input', { type: 'range', min: least, max: most, input: () => set(control.value) });
  const element = field(label, control);
  remote.onState((state) => {
    const { options } = state;
    if (control.type === 'checkbox') control.checked = options[name] === 'on';
    else control.value = `${options[name]}`;
    if (control.type === 'range')
      element.firstChild?.replaceWith(make('span', {}, `${labelIn(state)}: ${options[name]}`));
  });
  return element;
}

/**
 * Leaves the panel's field that is being typed in, which sends what it holds. Call this before
 * another scene opens, or the text would be sent to that scene when the field is left later.
 */
export function finishTyping(): void {
  const focused = document.activeElement;
  const isTyping = focused?.matches('[role="tabpanel"] :is(input, textarea)');
  if (isTyping) (focused as HTMLElement).blur();
}
