// Sliders, made from the parameter table. The core does the scaling and the rounding.

import { catalogue, findParameter } from './catalogue.ts';
import { formatNumber, make, setText, titleOf } from './dom.ts';
import type { Parameter, State } from './protocol.ts';
import type { Remote } from './remote.ts';

const LOG_STEPS = 200;
const TOUCH_SLOP = 6;

export interface Slider {
  element: HTMLElement;
  update(state: State): void;
}

function rangeOf(parameter: Parameter, remote: Remote): HTMLInputElement {
  const isLog = parameter.scale === 'log';
  const step =
    isLog || parameter.scale === 'whole' ? 1 : 10 ** Math.floor(Math.log10(parameter.most / 101));
  const range = make('input', {
    type: 'range',
    min: isLog ? 0 : parameter.least,
    max: isLog ? LOG_STEPS : parameter.most,
    step: Number(step.toPrecision(1)),
    change: () => remote.tell('gesture', false),
  });
  onSlide(range, () => {
    remote.tell('gesture', true);
    if (isLog) remote.tell('slide', parameter.name, range.valueAsNumber / LOG_STEPS);
    else remote.tell('run', `set ${parameter.name} ${range.value}`);
  });
  return range;
}

/** A slider jumps to a finger at once, even one that goes on to scroll. That jump is taken back. */
function onSlide(range: HTMLInputElement, slid: () => void): void {
  let undecided: { x: number; y: number; value: string } | undefined;
  const accept = () => {
    if (undecided && undecided.value !== range.value) slid();
    undecided = undefined;
  };
  range.onpointerdown = ({ pointerType, x, y }) => {
    undecided = pointerType === 'touch' ? { x, y, value: range.value } : undefined;
  };
  range.onpointermove = ({ x, y }) => {
    if (undecided && Math.abs(x - undecided.x) > Math.max(TOUCH_SLOP, Math.abs(y - undecided.y)))
      accept();
  };
  range.onpointerup = accept;
  range.onpointercancel = () => {
    if (undecided) range.value = undecided.value;
    undecided = undefined;
  };
  range.addEventListener('input', () => undecided || slid());
}

export function sliderOf(parameter: Parameter, remote: Remote): Slider {
  const { name, unit, help, scale } = parameter;
  const id = `parameter-${name}`;
  const control: HTMLInputElement | HTMLSelectElement =
    scale === 'choice'
      ? make(
          'select',
          { change: () => remote.tell('run', `set ${name} ${control.value}`) },
          ...unit.split('|').map((choice) => make('option', {}, choice)),
        )
      : rangeOf(parameter, remote);
  Object.assign(control, { id, name, title: help });
  control.setAttribute('aria-describedby', `${id}-help`);
  const value = make('span', { class: 'value', 'aria-hidden': 'true' });
  const label = name === 'half_life' ? 'Scent half-life' : titleOf(name);
  const element = make(
    'div',
    { class: `slider ${scale}` },
    make('label', { for: id }, label),
    value,
    control,
    make('small', { id: `${id}-help` }, help),
  );
  let held = false;
  control.addEventListener('pointerdown', () => (held = true));
  for (const event of ['pointerup', 'pointercancel', 'blur'])
    control.addEventListener(event, () => (held = false));

  let shown: number | undefined;
  function update(state: State): void {
    const now = state.parameters[name];
    if (!now || now.value === shown) return;
    shown = now.value;
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = now.value;
      return;
    }
    if (!held) control.valueAsNumber = scale === 'log' ? now.position * LOG_STEPS : now.value;
    setText(value, `${formatNumber(now.value)} ${unit}`.trim());
    control.setAttribute('aria-valuetext', value.textContent ?? '');
  }
  return { element, update };
}

/** The scene's own choice, else the main ones, else the first few that apply to it. */
export function firstParameters(state: State): Parameter[] {
  const chosen = state.controls.split(' ').flatMap((name) => findParameter(name) ?? []);
  const applying = catalogue.parameters.filter(({ name }) => state.parameters[name]?.applies);
  return chosen.length
    ? [...new Set(chosen)]
    : applying.slice(0, catalogue.parameters.filter(({ main }) => main).length);
}

/** Keeps a box filled with the sliders of a changing list of parameters. */
export class SliderList {
  private sliders: Slider[] = [];
  private names = '';

  constructor(
    readonly element: HTMLElement,
    private readonly remote: Remote,
  ) {}

  show(parameters: Parameter[], state?: State): void {
    const names = parameters.map(({ name }) => name).join();
    if (names !== this.names) {
      const focused = this.element.querySelector(':focus')?.id;
      this.names = names;
      this.sliders = parameters.map((parameter) => sliderOf(parameter, this.remote));
      this.element.replaceChildren(...this.sliders.map(({ element }) => element));
      if (focused) this.element.querySelector<HTMLElement>(`#${focused}`)?.focus();
    }
    if (state) for (const slider of this.sliders) slider.update(state);
  }
}
