// A property in camel case for each attribute.

import { findParameter, valueIn } from '../shared/catalogue.ts';
import type { Camera, State } from '../shared/protocol.ts';
import { DEFAULT_SOURCE, isOn, SWITCHES } from './attributes.ts';
import { viewOf } from './events.ts';

const NUMBERS = ['seed', 'threads', 'start-at', 'loop', 'watch'];

export const propertyOf = (attribute: string): string =>
  attribute.replace(/[-_](.)/g, (_, letter) => letter.toUpperCase());

/** What a property that is set to `value` writes as its attribute. */
export function textOf(name: string, value: unknown): string | null {
  if (SWITCHES.includes(name)) return value === '' || (value && isOn(`${value}`)) ? '' : null;
  if (value === undefined || value === null || value === false) return null;
  return value === true ? '' : `${value}`;
}

/** What the attribute says, for as long as no engine has anything newer to say. */
export function declaredValue(element: Element, name: string): unknown {
  const text = element.getAttribute(name);
  if (SWITCHES.includes(name)) return isOn(text);
  if (name === 'scene' && !element.matches('[src]') && !element.querySelector('script'))
    return text ?? ('builtin' in DEFAULT_SOURCE && DEFAULT_SOURCE.builtin);
  const isNumber = NUMBERS.includes(name) || (findParameter(name)?.scale ?? 'choice') !== 'choice';
  return isNumber && text?.trim() ? Number(text) : text;
}

/** Undefined where the attribute is all there is to know. */
export function valueInForce(name: string, state: State, camera?: Camera): unknown {
  const parameter = findParameter(name, state);
  if (parameter) return valueIn(parameter, state);
  if (name === 'paused') return state.options.paused === 'on';
  if (name === 'seed') return state.seed;
  if (name === 'palette' || name === 'threads') return state.options[name];
  if (name === 'watch') return state.watched < 0 ? null : state.watched;
  if (name === 'view' && state.moved && camera && state.watched < 0)
    return Object.values(viewOf(camera)).map(Math.round).join(' ');
  return undefined;
}
