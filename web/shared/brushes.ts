// The brushes that a scene brings: one for each of its scents and kinds of grain.

import { catalogue } from './catalogue.ts';
import { make, titleOf } from './dom.ts';
import type { Material, State } from './protocol.ts';
import type { Remote } from './remote.ts';

export const materialsOf = (state?: State): Material[] => [
  ...(state?.scents ?? []),
  ...(state?.grains ?? []),
];

/** Those of the words that name a scent or a kind of grain, in the order of the words. */
export const brushesNamed = (words: string[], state?: State): Material[] =>
  words.flatMap((word) =>
    materialsOf(state).filter(({ name }) => name === word.replaceAll('-', '_')),
  );

export const chosenBrushes = (state?: State): Material[] =>
  brushesNamed(state?.controls.split(' ') ?? [], state);

/** The scene's own choice, or else all that are drawn. */
export function usualBrushes(state?: State): Material[] {
  const chosen = chosenBrushes(state);
  return chosen.length ? chosen : materialsOf(state).filter(({ colour }) => colour);
}

export function holdsBrush(state: State): boolean {
  const tool = `${state.options.tool}`;
  return catalogue.brushes.includes(tool) || brushesNamed([tool], state).length > 0;
}

/** Keeps a box filled with the buttons of a changing list of brushes. */
export class BrushList {
  readonly element = make('div', { class: 'buttons', hidden: true });
  private shown = '';

  constructor(private readonly remote: Remote) {}

  show(brushes: Material[], state?: State): void {
    const words = this.remote.words();
    const entries = [...new Set(brushes)].map((brush) => ({
      ...brush,
      label: words.say(`${brush.name}_brush`, {}, titleOf(brush.name)),
      sort: state?.scents.includes(brush) ? 'spray' : 'pour',
    }));
    const now = JSON.stringify(entries);
    if (now !== this.shown) {
      this.shown = now;
      this.element.hidden = !entries.length;
      this.element.replaceChildren(
        ...entries.map(({ name, colour, label, sort }) => {
          const dot = make('i', { class: sort });
          dot.style.color = colour;
          const click = () => this.remote.tell('set', 'tool', name);
          const attributes = { type: 'button', class: 'icon own', part: 'button', name, click };
          return make('button', attributes, dot, label);
        }),
      );
    }
    for (const button of this.element.querySelectorAll('button'))
      button.setAttribute('aria-pressed', `${state?.options.tool === button.name}`);
  }
}
