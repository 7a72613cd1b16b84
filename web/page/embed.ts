// embed.html: one element, driven by the address and by messages from the parent page alone.

import type { AntColony } from '../element/ant-colony.ts';
import { messageOf } from '../shared/protocol.ts';
import { followAddress } from './address.ts';

const METHODS = ['play', 'pause', 'reset', 'step', 'run', 'save', 'toBlob', 'stats'] as const;

const colony = document.querySelector('ant-colony') as AntColony;
followAddress(colony, ['controls']);

function perform(method: unknown, args: unknown): Promise<unknown> {
  if (method === 'ready') return colony.ready;
  const name = METHODS.find((known) => known === method);
  if (!name)
    throw new Error(
      `unknown method '${String(method).slice(0, 40)}'; it is one of ready, ${METHODS.join(', ')}`,
    );
  return colony[name]((Array.isArray(args) ? args[0] : args) as never);
}

addEventListener('message', async ({ source, origin, data }) => {
  if (source !== parent || parent === window || typeof data?.method !== 'string') return;
  const reply = (outcome: object) =>
    parent.postMessage(
      { formicary: true, id: data.id, ...outcome },
      origin === 'null' ? '*' : origin,
    );
  try {
    reply({ result: await perform(data.method, data.args) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
});

for (const event of parent === window ? [] : ['ready', 'stats', 'error'])
  colony.addEventListener(event, (happening) =>
    parent.postMessage({ formicary: true, event, detail: (happening as CustomEvent).detail }, '*'),
  );
