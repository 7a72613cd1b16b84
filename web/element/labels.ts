// The author's labels: children with slot="label", pinned to the place in their `data-at`.

import { make } from '../shared/dom.ts';
import { type Camera, messageOf, type Point } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { viewOf } from './events.ts';

export function labels(host: Element, remote: Remote): HTMLElement {
  const slot = make('slot', { name: 'label', class: 'labels' });
  const places = new Map<Element, Point>();
  let camera: Camera | undefined;
  let hasScene = false;

  function position(): void {
    const view = camera && viewOf(camera);
    for (const label of slot.assignedElements() as HTMLElement[]) {
      const place = places.get(label);
      label.style.visibility = place && view ? 'inherit' : 'hidden';
      if (!place || !view) continue;
      label.style.left = `${(100 * (place.x - view.x)) / view.width}%`;
      label.style.top = `${(100 * (place.y - view.y)) / view.height}%`;
    }
  }

  // An entity that is not there yet, or no longer, has no label.
  async function locate(): Promise<void> {
    if (!hasScene) return;
    const found = slot.assignedElements().map(async (label) => {
      const place = await remote
        .call('locate', label.getAttribute('data-at')?.trim() ?? '')
        .catch((error) => label.setAttribute('data-error', messageOf(error)));
      if (place) places.set(label, place);
      else places.delete(label);
      if (place) label.removeAttribute('data-error');
    });
    await Promise.all(found);
    position();
  }

  slot.addEventListener('slotchange', locate);
  new MutationObserver(locate).observe(host, { subtree: true, attributeFilter: ['data-at'] });
  remote.onState(({ edition }) => {
    hasScene = edition > 0;
    locate();
  });
  remote.onCamera((latest) => {
    camera = latest;
    position();
  });
  return slot;
}
