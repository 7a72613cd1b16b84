// The table of the element's attributes, and how they are read.

import { attributeOf, catalogue, findParameter } from '../shared/catalogue.ts';
import type { Assignment, Camera, Source, State } from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { readAtMost, TOO_LARGE } from '../shared/streams.ts';
import { isWebKit } from '../shared/webkit.ts';
import { viewOf } from './events.ts';
import { download } from './files.ts';
import type { AttributeName } from './types.ts';

const MOST_THREADS_UNASKED = 8;

export const DEFAULT_SOURCE: Source = { builtin: DEFAULT_SCENE };

interface Attribute {
  /** Of its property. */
  type: 'text' | 'number' | 'switch';
  /** The attribute with which it makes one setting. The engine is told of them together. */
  setting?: 'scene' | 'view' | 'show';
  /** An address takes it: to choose the scene, to show that one scene, or to show any. */
  address?: 'choice' | 'one scene' | 'any scene';
  /** What its property reads, where the reader or the engine may have changed that. */
  inForce?(state: State, camera?: Camera): unknown;
}

const OWN_ATTRIBUTES: Record<AttributeName, Attribute> = {
  scene: { type: 'text', address: 'choice' },
  src: { type: 'text', setting: 'scene' },
  seed: { type: 'number', setting: 'scene', address: 'choice', inForce: ({ seed }) => seed },
  paused: { type: 'switch', address: 'any scene', inForce: (now) => now.options.paused === 'on' },
  theme: { type: 'text', address: 'any scene' },
  palette: { type: 'text', address: 'any scene', inForce: ({ options }) => options.palette },
  threads: { type: 'number', address: 'any scene', inForce: ({ options }) => options.threads },
  resolution: { type: 'text', address: 'any scene' },
  view: { type: 'text', address: 'one scene', inForce: readersView },
  watch: { type: 'number', setting: 'view', address: 'one scene', inForce: watchedAnt },
  'no-following': { type: 'switch', address: 'any scene' },
  show: { type: 'text', address: 'one scene' },
  hide: { type: 'text', setting: 'show', address: 'one scene' },
  'start-at': { type: 'number', address: 'one scene' },
  loop: { type: 'number', address: 'one scene' },
  controls: { type: 'text' },
  poster: { type: 'text' },
  engaged: { type: 'switch' },
};

function readersView({ moved, watched }: State, camera?: Camera): string | undefined {
  if (!moved || !camera || watched >= 0) return undefined;
  return Object.values(viewOf(camera)).map(Math.round).join(' ');
}

function watchedAnt({ watched }: State): number | null {
  return watched < 0 ? null : watched;
}

/** Every attribute but those of a scene's own sliders. */
export const ATTRIBUTES = new Map(Object.entries(OWN_ATTRIBUTES));
for (const parameter of catalogue.parameters)
  ATTRIBUTES.set(attributeOf(parameter), {
    type: parameter.scale === 'choice' ? 'text' : 'number',
  });

export const settingOf = (name: string): string => ATTRIBUTES.get(name)?.setting ?? name;

/** Some frameworks write "false" where others take the attribute away. */
export const isOn = (value: string | null): boolean =>
  value !== null && !/^(0|false|no|off)$/i.test(value);

export const listOf = (value: string | null): string[] =>
  value?.toLowerCase().match(/[^\s,]+/g) ?? [];

/** `src` wins over an inline scene, and that over `scene`. */
export async function sourceOf(element: Element): Promise<Source> {
  const src = element.getAttribute('src');
  if (src) {
    const response = await download(new URL(src, document.baseURI));
    // It may be a run. The core applies a scene's lower limit.
    const text = response.body ? await readAtMost(response.body, LIMITS.run_bytes) : '';
    if (text === undefined) throw new Error(`${src}: ${TOO_LARGE}`);
    return { name: src.startsWith('data:') ? 'src' : src, text };
  }
  const inline = element.querySelector('script[type="text/colony"]');
  if (!inline) {
    const builtin = element.getAttribute('scene')?.trim();
    return builtin ? { builtin } : DEFAULT_SOURCE;
  }
  const [name, text] = [
    inline.getAttribute('data-name') ?? 'inline scene',
    inline.textContent ?? '',
  ];
  if (/^<(p|pre|h[1-6])>/m.test(text))
    throw new Error(
      `${name}: Markdown has turned part of it into HTML, which it does after a blank line. Take out the blank lines.`,
    );
  return { name, text };
}

/** The seed and the parameters that attributes set; with a state, only the scene's own sliders. */
export function assignmentsOf(element: Element, state?: State): Assignment[] {
  const applies = (name: string) =>
    state
      ? findParameter(name, state) && !findParameter(name)
      : name === 'seed' || findParameter(name);
  return [...element.attributes]
    .filter(({ name }) => applies(name))
    .map(({ name, value }) => [name, value.trim()]);
}

/** Until a scene is open, any attribute that is not a parameter may name one of its sliders. */
export function otherAttributesOf(element: Element): Assignment[] {
  return [...element.attributes]
    .filter(({ name }) => name !== 'src' && !findParameter(name))
    .map(({ name, value }) => [name, value.trim()]);
}

/**
 * In WebKit an engine with threads reserves all 512 MB at once, and iOS 16 and 17 have room for about
 * three. One without reserves only what it uses. So a figure there has threads only if it needs them.
 */
export function threadsOf(element: Element, needsThreads = false): number {
  const asked = Math.floor(Number(element.getAttribute('threads')));
  if (asked >= 1) return Math.min(asked, LIMITS.threads);
  if (isWebKit() && !needsThreads) return 1;
  return Math.min(navigator.hardwareConcurrency || 2, MOST_THREADS_UNASKED);
}

export function themeOf(element: Element): string {
  const theme = element.getAttribute('theme') ?? 'dark';
  if (theme !== 'auto') return theme;
  return matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
}

/** `watch` may end in the width and the height of what is to be seen round the ant. */
export function watchOf(watch: string | null): [ant: number, size?: [number, number]] {
  const [, ant, width, height] = /^\s*(\d+|true) +([\d.]+) +([\d.]+)\s*$/.exec(watch ?? '') ?? [];
  const size: [number, number] = [Number(width), Number(height)];
  return ant && size.every((side) => side > 0) ? [antOf(ant), size] : [antOf(watch)];
}

function antOf(watch: string | null): number {
  if (watch === null || watch === 'false') return WATCH.no_ant;
  if (!watch.trim() || watch === 'true') return WATCH.any_ant;
  if (/^\s*\d{1,9}\s*$/.test(watch)) return Number(watch);
  throw new Refusal(
    `watch takes the id of an ant, or nothing for any ant; not '${watch}'`,
    'not-a-number',
  );
}

/** The layers that the element draws itself. The core draws the rest. */
export const OWN_LAYERS = ['readout', 'play-button'];

export const wantsStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
