import type { Parameter } from './protocol.ts';

export const catalogue = CATALOGUE;

export const attributeOf = (parameter: Parameter): string => parameter.name.replaceAll('_', '-');

export function findParameter(name: string): Parameter | undefined {
  const wanted = name.toLowerCase().replaceAll('-', '_');
  return catalogue.parameters.find((parameter) => parameter.name === wanted);
}

/** A word of the scene language that cannot run on into another word or line. */
export const quote = (word: string): string => JSON.stringify(word.trim());
