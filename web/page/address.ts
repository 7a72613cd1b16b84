// Turns a page's address into its element's attributes. An address cannot name a file to fetch.

import { AntColony } from '../element/ant-colony.ts';
import { attributeOf, findParameter } from '../shared/catalogue.ts';
import { make } from '../shared/dom.ts';
import { messageOf } from '../shared/protocol.ts';
import { seekIsolation } from './isolation.ts';
import { sceneOfFragment } from './link.ts';

const SETTINGS = ['scene', 'seed', 'paused', 'theme', 'palette', 'threads', 'resolution'];

/** `more` are the settings that only this page takes. */
export function followAddress(colony: AntColony, more: string[] = []): Promise<void> {
  for (const [key, value] of new URLSearchParams(location.search)) {
    const parameter = findParameter(key);
    if (key === 'paused' && /^(0|false|no|off)$/.test(value)) continue;
    if (parameter || [...SETTINGS, ...more].includes(key))
      colony.setAttribute(parameter ? attributeOf(parameter) : key, value);
  }
  addEventListener('hashchange', () => location.hash.startsWith('#s=') && location.reload());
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
