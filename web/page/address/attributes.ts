// Turns a page's address into its element's attributes. An address cannot name a file to fetch.

import { AntColony } from '../../element/ant-colony.ts';
import { SHOWING_ATTRIBUTES } from '../../element/attributes.ts';
import { attributeOf, findParameter } from '../../shared/catalogue.ts';
import { make } from '../../shared/dom.ts';
import { messageOf } from '../../shared/protocol.ts';
import { seekIsolation } from './isolation.ts';
import { sceneOfFragment } from './link.ts';

/** These are about one scene, and do not go along to the next. */
const DIRECTIONS = ['view', 'watch', 'start-at', 'loop', 'show', 'hide'];

/** For a scene that is opened after the first. */
export function directFrom(colony: AntColony, address?: URL): void {
  for (const name of DIRECTIONS) {
    const value = address?.searchParams.get(name) ?? null;
    if (value === null) colony.removeAttribute(name);
    else colony.setAttribute(name, value);
  }
}

/** `more` are the settings that only this page takes. */
export function followAddress(colony: AntColony, more: string[] = []): Promise<void> {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of query) {
    const parameter = findParameter(key);
    const name = parameter ? attributeOf(parameter) : key.replace('_', '-');
    if (parameter || ['scene', 'seed', ...SHOWING_ATTRIBUTES, ...more].includes(name))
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
  const opened = sceneOfFragment(location.hash).then(
    (scene) => {
      if (scene !== undefined)
        colony.append(make('script', { type: 'text/colony', 'data-name': 'this link' }, scene));
    },
    (error) => colony.remote.notify(`${messageOf(error)} Here is the default scene instead.`),
  );
  AntColony.prepared = Promise.all([opened, seekIsolation()]);
  return opened;
}
