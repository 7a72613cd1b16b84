// Sliders, made from the parameter table. The core does the scaling and the rounding.

import { catalogue, findParameter, parametersOf } from './catalogue.ts';
import { make, onEntered, titleOf } from './dom.ts';
import type { Parameter, State } from './protocol.ts';
import type { Remote } from './remote.ts';

const LOG_STEPS = 200;
const TOUCH_SLOP = 6;

export interface Slider {
  element: HTMLElement;
  update(state: State): void;
}

function rangeOf(parameter: Parameter, send: Remote['tell'], remote: Remote): HTMLInputElement {
  const { name, scale, least, most } = parameter;
  const isLog = scale === 'log';
  const step = isLog || scale === 'whole' ? 1 : 10 ** Math.floor(Math.log10((most - least) / 101));
  const range = make('input', {
    type: 'range',
    min: isLog ? 0 : least,
    max: isLog ? LOG_STEPS : most,
    step: Number(step.toPrecision(1)),
  });
  let sliding = false;
  const end = () => {
    if (sliding) remote.tell('gesture', false);
    sliding = false;
  };
  onSlide(range, () => {
    // A slider can be replaced in the middle of a drag, and then only the window hears of its end.
    if (!sliding) addEventListener('pointerup', end, { once: true });
    sliding = true;
    remote.tell('gesture', true);
    if (isLog) send('slide', name, range.valueAsNumber / LOG_STEPS);
    else send('assign', name, range.value);
  });
  // There is no `change` when a slider ends where it began.
  for (const event of ['change', 'pointerup', 'pointercancel', 'keyup', 'blur'])
    range.addEventListener(event, end);
  return range;
}

function switchOf(name: string, send: Remote['tell']): HTMLInputElement {
  const box: HTMLInputElement = make('input', {
    type: 'checkbox',
    change: () => send('assign', name, box.checked ? '1' : '0'),
  });
  return box;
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

export function sliderOf(parameter: Parameter, remote: Remote, prefix = 'parameter'): Slider {
  const { name, unit, scale } = parameter;
  const words = remote.words();
  const id = `${prefix}-${name}`;
  const label = words.say(name, {}, titleOf(name));
  // The words for a parameter do not describe a scene's slider that hides it.
  const hides = (findParameter(name) ?? parameter) !== parameter;
  const help = hides ? parameter.help : words.say(`${name}_help`, {}, parameter.help);
  const isSwitch = scale === 'whole' && parameter.least === 0 && parameter.most === 1;
  const shownUnit = words.say(`${name}_unit`);
  let now: State['parameters'][string] | undefined;
  // While a change is on its way, the state is older than the control, and must not pull it back.
  let [held, underWay] = [false, 0];
  const send: Remote['tell'] = async (...request) => {
    underWay++;
    await remote.tell(...request);
    underWay--;
    show();
  };

  const control: HTMLInputElement | HTMLSelectElement =
    scale === 'choice'
      ? make(
          'select',
          { change: () => send('assign', name, control.value) },
          ...unit.split('|').map((value) => make('option', { value }, words.say(value))),
        )
      : isSwitch
        ? switchOf(name, send)
        : rangeOf(parameter, send, remote);
  Object.assign(control, { id, name, title: help });
  control.setAttribute('aria-describedby', `${id}-help`);
  control.addEventListener('pointerdown', () => (held = true));
  for (const event of ['pointerup', 'pointercancel', 'blur'])
    control.addEventListener(event, () => (held = false));

  const typed: HTMLInputElement = make('input', {
    type: 'text',
    class: 'typed',
    inputmode: parameter.least < 0 ? 'text' : 'decimal',
    'aria-label': words.say('typed', { name: label }),
    focus: () => typed.select(),
  });
  onEntered(
    typed,
    (text) => send('assignLocal', name, text, words.hasDecimalComma),
    () => (now ? words.number(now.value) : ''),
  );

  /** A slider stays where it was put if that gives the value, or small steps would come to nothing. */
  function place(range: HTMLInputElement, value: number, position: number): void {
    const wanted = scale === 'log' ? position * LOG_STEPS : value;
    const byKey = range.matches(':focus') && scale === 'log' && slidTo === value;
    if (!byKey) range.valueAsNumber = wanted;
  }
  let slidTo: number | undefined;

  function show(): void {
    if (!now) return;
    if (underWay) slidTo = now.value;
    if (control instanceof HTMLSelectElement) {
      if (!underWay) control.selectedIndex = now.value;
      return;
    }
    if (isSwitch) {
      if (!underWay) control.checked = now.value > 0;
      return;
    }
    if (!held && !underWay) place(control, now.value, now.position);
    const text = words.number(now.value);
    if (!typed.matches(':focus')) typed.value = text;
    typed.style.width = `${text.length + 1}ch`;
    control.setAttribute('aria-valuetext', `${text} ${shownUnit}`.trim());
  }

  const element = make(
    'div',
    { class: `slider ${isSwitch ? 'switch' : scale}`, part: 'slider' },
    make('label', { for: id, part: 'label' }, label),
    scale !== 'choice' &&
      !isSwitch &&
      make('span', { class: 'value', part: 'value' }, typed, shownUnit),
    control,
    make('small', { id: `${id}-help` }, help),
  );
  return {
    element,
    update(state) {
      now = state.parameters[name];
      show();
    },
  };
}

/** A word for `controls` that offers nothing. An empty list would mean the scene's own choice. */
export const NO_SLIDERS = 'no-sliders';

/** The scene's own choice, else the main ones, else the first few that apply to it. */
export function firstParameters(state: State): Parameter[] {
  const chosen = state.controls.split(' ').flatMap((name) => findParameter(name, state) ?? []);
  if (chosen.length || state.controls.split(' ').includes(NO_SLIDERS)) return [...new Set(chosen)];
  const applying = catalogue.parameters.filter(({ name }) => state.parameters[name]?.applies);
  return [...(state.sliders ?? []), ...applying].slice(
    0,
    catalogue.parameters.filter(({ main }) => main).length,
  );
}

export const applyingParameters = (state: State): Parameter[] =>
  parametersOf(state).filter(({ name }) => state.parameters[name]?.applies);

/** Keeps a box filled with the sliders of a changing list of parameters. */
export class SliderList {
  private sliders: Slider[] = [];
  private names = '';
  private words?: unknown;

  constructor(
    readonly element: HTMLElement,
    private readonly remote: Remote,
    /** Of its ids, where another list may have the same sliders. */
    private readonly prefix?: string,
  ) {}

  show(parameters: Parameter[], state?: State): void {
    const names = JSON.stringify(parameters);
    if (names !== this.names || this.words !== this.remote.words()) {
      this.words = this.remote.words();
      const focused = this.element.querySelector(':focus')?.id;
      this.names = names;
      this.sliders = parameters.map((parameter) => sliderOf(parameter, this.remote, this.prefix));
      this.element.replaceChildren(...this.sliders.map(({ element }) => element));
      if (focused) this.element.querySelector<HTMLElement>(`#${CSS.escape(focused)}`)?.focus();
    }
    if (state) for (const slider of this.sliders) slider.update(state);
  }
}
