// The controls under the picture, as the `controls` attribute chooses them.

import { BrushList, brushesNamed, chosenBrushes, usualBrushes } from '../shared/brushes.ts';
import {
  actionButton,
  fasterButton,
  fullScreenButton,
  playButton,
  toolButtons,
  undoButton,
  wordButton,
} from '../shared/buttons.ts';
import { catalogue, findParameter } from '../shared/catalogue.ts';
import { make } from '../shared/dom.ts';
import type { Material, Parameter, State } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { applyingParameters, firstParameters, NO_SLIDERS, SliderList } from '../shared/sliders.ts';
import { timeline } from '../shared/timeline.ts';
import { listOf } from './attributes.ts';
import { Folding } from './folding.ts';

const KEYWORDS = [
  'none',
  'tools',
  'main',
  'all',
  'undo',
  'timeline',
  NO_SLIDERS,
  ...catalogue.brushes,
];
/** What the word "tools" stands for. */
const TOOLS: string[] = ['look', 'undo', 'faster', 'full', ...catalogue.brushes];

export class Bar {
  readonly element: HTMLElement;
  private readonly optional: Record<string, HTMLElement>;
  private readonly sliders: SliderList;
  private readonly brushes: BrushList;
  private readonly folding: Folding;
  private state?: State;
  /** Changes whenever the choice of controls does. */
  private choice = '';

  constructor(
    private readonly host: HTMLElement & { revert(): Promise<void> },
    remote: Remote,
    stage: HTMLElement,
  ) {
    this.folding = new Folding(stage, remote);
    const tools = toolButtons(remote);
    const group = (...buttons: HTMLElement[]) => make('div', { class: 'buttons' }, ...buttons);
    const faster = fasterButton(remote);
    const undo = group(
      undoButton(remote),
      wordButton(remote, 'revert', 'revert', () => host.revert()),
    );
    const full = group(fullScreenButton(remote, host));
    const brushes = [...tools.querySelectorAll('button')].map((button) => [button.name, button]);
    const scrubber = timeline(remote);
    this.optional = { faster, undo, full, timeline: scrubber, ...Object.fromEntries(brushes) };
    this.brushes = new BrushList(remote);
    tools.append(this.brushes.element);
    this.sliders = new SliderList(make('div', { class: 'sliders', part: 'sliders' }), remote);
    this.element = make(
      'div',
      { class: 'bar', part: 'bar' },
      group(
        playButton(remote),
        actionButton(remote, 'restart'),
        faster,
        tools,
        undo,
        full,
        this.folding.button,
      ),
      scrubber,
      this.sliders.element,
    );
    remote.onState((state) => {
      this.state = state;
      this.show();
    });
    remote.onWords(() => this.show());
  }

  private get words(): string[] {
    const controls = this.host.getAttribute('controls');
    return controls === null ? [] : listOf(controls.trim() || 'main');
  }

  get firstWord(): string | undefined {
    return this.words.includes('none') ? undefined : this.words[0];
  }

  get unknownWords(): string[] {
    return this.words.filter(
      (word) =>
        !KEYWORDS.includes(word) &&
        !findParameter(word, this.state) &&
        !this.brushesOf(word).length,
    );
  }

  offers(name: string): boolean {
    const { words } = this;
    if (words.includes('tools') && TOOLS.includes(name)) return true;
    return name === 'look'
      ? words.some((word) => catalogue.brushes.includes(word) || this.brushesOf(word).length)
      : words.includes(name);
  }

  private brushesOf(word: string): Material[] {
    if (word === 'tools') return usualBrushes(this.state);
    if (word === 'main') return chosenBrushes(this.state);
    return KEYWORDS.includes(word) ? [] : brushesNamed([word], this.state);
  }

  private parametersOf(word: string): Parameter[] {
    const { state } = this;
    if (word === 'all') return state ? applyingParameters(state) : [];
    if (word === 'main')
      return state ? firstParameters(state) : catalogue.parameters.filter(({ main }) => main);
    return [findParameter(word, state) ?? []].flat();
  }

  show(): void {
    const { words, element } = this;
    const chosen = [...new Set(words.flatMap((word) => this.parametersOf(word)))];
    element.hidden = words.includes('none');
    for (const [name, control] of Object.entries(this.optional))
      control.hidden = !this.offers(name);
    element.style.setProperty('--sliders', `${chosen.length}`);
    element.classList.toggle('many', chosen.length > 4);
    this.brushes.show(
      words.flatMap((word) => this.brushesOf(word)),
      this.state,
    );
    this.sliders.show(chosen, this.state);
    const choice = `${words} ${element.querySelectorAll('button, .slider').length}`;
    if (choice !== this.choice) this.folding.fitSoon();
    this.choice = choice;
  }
}
