import type { Parameter, State } from './protocol.ts';

export const catalogue = CATALOGUE;

export const attributeOf = (parameter: Parameter): string => parameter.name.replaceAll('_', '-');

/** With a state, its scene's own sliders too. One of those hides a parameter of the same name. */
export function parametersOf(state?: State): Parameter[] {
  const sliders = state?.sliders ?? [];
  const isHidden = ({ name }: Parameter) => sliders.some((slider) => slider.name === name);
  return [...sliders, ...catalogue.parameters.filter((parameter) => !isHidden(parameter))];
}

export function findParameter(name: string, state?: State): Parameter | undefined {
  const wanted = name.toLowerCase().replaceAll('-', '_');
  return parametersOf(state).find((parameter) => parameter.name === wanted);
}

/** A choice is given by its name. */
export function valueIn(parameter: Parameter, state: State): number | string | undefined {
  const value = state.parameters[parameter.name]?.value;
  return parameter.scale === 'choice' ? parameter.unit.split('|')[value ?? 0] : value;
}

/** A word of the scene language that cannot run on into another word or line. */
export const quote = (word: string): string => JSON.stringify(word.trim());
