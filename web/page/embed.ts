// embed.html: one element, driven by the address and by messages from the parent page alone.

import '../element/ant-colony.ts';
import type { AntColony } from '../element/ant-colony.ts';
import { ATTRIBUTES } from '../element/attributes.ts';
import { EVENT_NAMES } from '../element/events.ts';
import { propertyOf } from '../element/properties.ts';
import { findParameter } from '../shared/catalogue.ts';
import { messageOf } from '../shared/protocol.ts';
import { followAddress, mendAddress } from './address/attributes.ts';
import { isShareLink } from './address/link.ts';

const METHODS = [
  'play',
  'pause',
  'reset',
  'step',
  'run',
  'save',
  'toBlob',
  'stats',
  'seek',
  'replay',
  'undo',
  'revert',
  'agents',
  'scent',
  'grains',
  'toPage',
  'toWorld',
] as const;

const colony = document.querySelector('ant-colony') as AntColony;
mendAddress();
followAddress(colony, ['controls']);
addEventListener('hashchange', () => isShareLink(location.hash) && location.reload());

/** A message may name what an address may, and the words. */
function propertyNamed(name: unknown): string {
  const attribute = String(name).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const property = propertyOf(attribute);
  const isKnown =
    ATTRIBUTES.get(attribute)?.address ||
    ['controls', 'strings'].includes(attribute) ||
    findParameter(attribute);
  if (!isKnown && !Object.getOwnPropertyDescriptor(colony, property)?.get)
    throw new Error(`unknown property '${attribute.slice(0, 40)}'`);
  return property;
}

async function perform(method: unknown, args: unknown[]): Promise<unknown> {
  if (method === 'ready') return colony.ready;
  if (method === 'get') return Reflect.get(colony, propertyNamed(args[0]));
  if (method === 'set') return void Reflect.set(colony, propertyNamed(args[0]), args[1]);
  const name = METHODS.find((known) => known === method);
  if (!name)
    throw new Error(
      `unknown method '${String(method).slice(0, 40)}'; it is one of ready, get, set, ${METHODS.join(', ')}`,
    );
  return Reflect.apply(colony[name], colony, args);
}

addEventListener('message', async ({ source, origin, data }) => {
  if (source !== parent || parent === window || typeof data?.method !== 'string') return;
  const reply = (outcome: object) =>
    parent.postMessage(
      { formicary: true, id: data.id, ...outcome },
      origin === 'null' ? '*' : origin,
    );
  try {
    reply({
      result: await perform(data.method, Array.isArray(data.args) ? data.args : [data.args]),
    });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
});

function tellParent(event: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ formicary: true, event, detail }, '*');
}

for (const name of EVENT_NAMES)
  colony.addEventListener(name, ({ detail }) => tellParent(name, detail));

// A slide deck gets its keys back on Escape, and when one that turns its pages comes here unused.
function giveKeysBack(key: string): void {
  tellParent('release', { key });
  if (parent !== window) parent.focus();
}
colony.addEventListener('release', () => giveKeysBack('Escape'));
addEventListener('keydown', ({ key }) => /^Page(Up|Down)$/.test(key) && giveKeysBack(key));
