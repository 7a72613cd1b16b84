// Reads the element's attributes.

import { attributeOf, catalogue, findParameter, quote } from '../shared/catalogue.ts';
import type { Source } from '../shared/protocol.ts';
import { MOST_FILE_BYTES, readAtMost, TOO_LARGE } from '../shared/streams.ts';
import { download } from './files.ts';

const MOST_THREADS_UNASKED = 8;

export const DEFAULT_SOURCE: Source = { builtin: Object.keys(catalogue.scenes)[0] as string };
export const SCENE_ATTRIBUTES = ['scene', 'src', 'seed'];
export const PARAMETER_ATTRIBUTES = catalogue.parameters.map(attributeOf);

/** `src` wins over an inline scene, and that over `scene`. */
export async function sourceOf(element: Element): Promise<Source> {
  const src = element.getAttribute('src');
  if (src) {
    const response = await download(new URL(src, document.baseURI));
    const text = response.body ? await readAtMost(response.body, MOST_FILE_BYTES) : '';
    if (text === undefined) throw new Error(`${src}: ${TOO_LARGE}`);
    return { name: src, text };
  }
  const inline = element.querySelector('script[type="text/colony"]');
  if (inline)
    return {
      name: inline.getAttribute('data-name') ?? 'inline scene',
      text: inline.textContent ?? '',
    };
  const builtin = element.getAttribute('scene')?.trim();
  return builtin ? { builtin } : DEFAULT_SOURCE;
}

/** The command that an attribute stands for. A parameter without one goes back to its default. */
export function commandOf(name: string, value: string | null): string {
  const parameter = findParameter(name);
  const standard =
    parameter?.scale === 'choice'
      ? parameter.unit.split('|')[parameter.standard]
      : parameter?.standard;
  return `${parameter ? 'set ' : ''}${name} ${quote(value ?? `${standard}`)}`;
}

export function changesOf(element: Element): string[] {
  return [...element.attributes]
    .filter(({ name }) => name === 'seed' || findParameter(name))
    .map(({ name, value }) => commandOf(name, value));
}

export function threadsOf(element: Element): number {
  const asked = Math.floor(Number(element.getAttribute('threads')));
  return asked >= 1
    ? Math.min(asked, 64)
    : Math.min(navigator.hardwareConcurrency || 2, MOST_THREADS_UNASKED);
}

export function themeOf(element: Element): string {
  const theme = element.getAttribute('theme') ?? 'dark';
  if (theme !== 'auto') return theme;
  return matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
}
