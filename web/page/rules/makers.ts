// The fields that give a scene more for its rules to use.

import { quote } from '../../shared/catalogue.ts';
import { button, make } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import type { Remote } from '../../shared/remote.ts';
import { row } from '../common/fields.ts';

/** New grains are scattered over the whole world, one to this many cells. */
const CELLS_TO_A_GRAIN = 20;

const nameField = (label: string, placeholder: string) =>
  make('input', {
    type: 'text',
    placeholder,
    size: 10,
    autocapitalize: 'off',
    'aria-label': label,
  });

function scattered({ width, height }: State): string {
  const cells = (width * height) / LIMITS.cell_side ** 2;
  return `rect 0 0 ${width} ${height} ${Math.ceil(cells / CELLS_TO_A_GRAIN)}`;
}

export function makers(remote: Remote): HTMLElement[] {
  let state: State;
  remote.onState((latest) => (state = latest));
  /** A field that is left empty gives the name that it shows. */
  const maker = (what: string, example: string, label: string, line: (name: string) => string) => {
    const name = nameField(`Name of ${what}`, example);
    const add = () => remote.tell('run', line(quote(name.value.trim() || example)), '');
    return row(name, button(label, add));
  };
  return [
    maker('a new slider', 'nerve', 'Add a slider, 0 to 1', (name) => `slider ${name} 0 1 0.5`),
    maker('a new scent', 'alarm', 'Add a scent', (name) => `scent ${name}`),
    maker('new grains', 'sand', 'Scatter grains', (name) => `grains ${name} ${scattered(state)}`),
    maker('a new kept number', 'tired', 'Keep a number', (name) => `keep ${name}`),
  ];
}
