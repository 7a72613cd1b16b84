// Turns a page's address into its element's attributes. An address cannot name a file to fetch.

import type { AntColony } from '../../element/ant-colony.ts';
import { ATTRIBUTES } from '../../element/attributes.ts';
import { attributeOf, findParameter } from '../../shared/catalogue.ts';
import { make } from '../../shared/dom.ts';
import { messageOf } from '../../shared/protocol.ts';
import { seekIsolation } from './isolation.ts';
import { isShareAddress, isShareLink, mended, textOfAddress } from './link.ts';

/** The attributes for a scene that is opened after the first. */
export function directionsOf(address?: URL): Record<string, string | null> {
  return Object.fromEntries(
    [...ATTRIBUTES]
      .filter(([, attribute]) => attribute.address === 'one scene')
      .map(([name]) => [name, address?.searchParams.get(name) ?? null]),
  );
}

/** Puts back a share link's # before anything reads the address. */
export function mendAddress(): void {
  const address = mended(new URL(location.href));
  if (isShareLink(address.hash) && !isShareLink(location.hash))
    history.replaceState(history.state, '', address);
}

/** `more` are the settings that only this page takes. */
export function followAddress(colony: AntColony, more: string[] = []): Promise<void> {
  const address = new URL(location.href);
  const query = new URLSearchParams(address.search);
  if (isShareAddress(address)) query.delete('scene');
  // These were meant for the scene that was cut off, and may name what the default one lacks.
  if (isShareAddress(address) && !isShareLink(address.hash))
    for (const name of [...Object.keys(directionsOf()), 'controls']) query.delete(name);
  for (const [key, value] of query) {
    const parameter = findParameter(key);
    const name = parameter ? attributeOf(parameter) : key.replace('_', '-');
    if (parameter || ATTRIBUTES.get(name)?.address || more.includes(name))
      colony.setAttribute(name, value);
  }
  // A scene's own sliders are known only once it is loaded.
  colony.remote.onState(({ sliders = [] }) => {
    for (const [key, value] of [...query]) {
      const slider = sliders.find(({ name }) => name === key.replaceAll('-', '_'));
      if (slider) colony.setAttribute(attributeOf(slider), value);
      if (slider) query.delete(key);
    }
  });
  const opened = textOfAddress(address).then(
    (scene) => {
      if (scene !== undefined)
        colony.append(make('script', { type: 'text/colony', 'data-name': 'this link' }, scene));
    },
    (error) => colony.remote.notify(`${messageOf(error)} Here is the default scene instead.`),
  );
  colony.servePage({
    prepared: Promise.all([opened, seekIsolation()]),
    sliderValues: () => [...query].map(([key, value]) => [key.replaceAll('_', '-'), value.trim()]),
  });
  return opened;
}
