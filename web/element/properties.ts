// A property in camel case for each attribute.

import { findParameter, valueIn } from '../shared/catalogue.ts';
import type { Camera, State } from '../shared/protocol.ts';
import { ATTRIBUTES, isOn } from './attributes.ts';

export const propertyOf = (attribute: string): string =>
  attribute.replace(/[-_](.)/g, (_, letter) => letter.toUpperCase());

/** The other way round. */
export const hyphenated = (property: string): string =>
  property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** A framework that renders on a server writes `halfLife` in HTML, where it becomes `halflife`. */
export function restoreHyphens(element: Element): void {
  for (const name of ATTRIBUTES.keys()) {
    const written = name.replaceAll('-', '');
    const value = element.getAttribute(written);
    if (value === null || element.hasAttribute(name)) continue;
    element.removeAttribute(written);
    element.setAttribute(name, value);
  }
}

/** What a property that is set to `value` writes as its attribute. */
export function textOf(name: string, value: unknown): string | null {
  if (ATTRIBUTES.get(name)?.type === 'switch')
    return value === '' || (value && isOn(`${value}`)) ? '' : null;
  if (value === undefined || value === null || value === false) return null;
  return value === true ? '' : `${value}`;
}

/** What the attribute says, for as long as no engine has anything newer to say. */
export function declaredValue(element: Element, name: string): unknown {
  const text = element.getAttribute(name);
  const type = ATTRIBUTES.get(name)?.type;
  if (type === 'switch') return isOn(text);
  if (name === 'scene' && !element.matches('[src]') && !element.querySelector('script'))
    return text ?? DEFAULT_SCENE;
  return type === 'number' && text?.trim() ? Number(text) : text;
}

/** Undefined where the attribute is all there is to know. */
export function valueInForce(name: string, state: State, camera?: Camera): unknown {
  const parameter = findParameter(name, state);
  return parameter ? valueIn(parameter, state) : ATTRIBUTES.get(name)?.inForce?.(state, camera);
}
