// The fields in which an experiment is set up.

import { parametersOf } from '../../shared/catalogue.ts';
import { make, titleOf } from '../../shared/dom.ts';
import type { State } from '../../shared/protocol.ts';
import { field } from '../common/fields.ts';
import type { Experiment } from './experiment.ts';
import { type Counts, labelOf, measuresOf } from './measures.ts';

type Choices = [value: string, label: string][];

/** A value that is not among the choices is added, so that it can be refused by name. */
function offer(select: HTMLSelectElement, choices: Choices, value = select.value): void {
  const known = choices.some(([choice]) => choice === value);
  const all: Choices = known ? choices : [...choices, [value, value]];
  if (`${all}` !== `${[...select.options].map((option) => [option.value, option.text])}`)
    select.replaceChildren(
      ...all.map(([choice, label]) => make('option', { value: choice }, label)),
    );
  select.value = value;
}

export class Form {
  readonly element: HTMLElement;
  private readonly varied = [0, 1].map(() => ({
    key: make('select'),
    values: make('input', { type: 'text', placeholder: '1, 2, 4 or 0:5:20' }),
  }));
  private readonly seeds = make('input', { type: 'text' });
  private readonly seconds = make('input', { type: 'text', inputmode: 'decimal' });
  private readonly until = make('input', {
    type: 'text',
    placeholder: 'food_left=0',
    autocapitalize: 'off',
  });
  private readonly measure = make('select');
  private keys: Choices = [];
  private measures: Choices = [];
  private columns: string[] = [];

  constructor() {
    const wide = (label: HTMLElement) => make('div', { class: 'wide' }, label);
    this.element = make(
      'div',
      { class: 'inspector' },
      ...this.varied.flatMap(({ key, values }, i) => [
        field(i ? 'And vary' : 'Vary', key),
        field(i ? 'Over these too' : 'Over these values', values),
      ]),
      field('Seeds', this.seeds),
      field('At most, in seconds', this.seconds),
      wide(field('Stop sooner when', this.until)),
      wide(field('Measure', this.measure)),
    );
  }

  /** Offers what the scene has. */
  fit(state: State, counts: Counts): void {
    const names = parametersOf(state).map(({ name }) => name);
    this.keys = [['', 'nothing'], ...names.map((name): Choices[0] => [name, titleOf(name)])];
    this.measures = measuresOf(state, counts).map((measure) => [
      measure,
      labelOf(measure, state.scene_nests),
    ]);
    this.columns = [
      ...(state.scene_nests.length > 1 ? ['colonies'] : []),
      ...(counts.fish ? ['fish'] : []),
    ];
    for (const { key } of this.varied) offer(key, this.keys);
    offer(this.measure, this.measures, this.measure.value || 'delivered');
  }

  get experiment(): Experiment {
    return {
      vary: this.varied.flatMap(({ key, values }) =>
        key.value ? `${key.value}=${values.value}` : [],
      ),
      seeds: this.seeds.value,
      until: this.until.value,
      seconds: this.seconds.value,
      measure: this.measure.value,
      columns: this.columns,
    };
  }

  set experiment({ vary, seeds, until, seconds, measure }: Experiment) {
    if (vary.length > this.varied.length)
      throw new Error('The page can vary two parameters at most.');
    for (const [i, { key, values }] of this.varied.entries()) {
      const [name = '', list = ''] = vary[i]?.split('=') ?? [];
      offer(key, this.keys, name);
      values.value = list;
    }
    this.seeds.value = seeds;
    this.until.value = until;
    this.seconds.value = seconds;
    offer(this.measure, this.measures, measure);
  }
}
