// The picture's colours that an author has set with CSS custom properties. Each has an unseen
// element in that colour, whose transition tells when it changes.

import { catalogue } from '../shared/catalogue.ts';
import { make } from '../shared/dom.ts';

const UNSET = 'rgba(0, 0, 0, 0)';

/** As R, G, B, A bytes. A canvas reads every notation that CSS has. */
function bytesOf(colour: string): number {
  const context = make('canvas', { width: 1, height: 1 }).getContext(
    '2d',
  ) as CanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
}

export function colourProbes(changed: () => void): [HTMLElement, () => Record<string, number>] {
  const probes = catalogue.colours.map((name) => {
    const probe = make('i', { title: name });
    probe.style.color = `var(--ant-colony-${name}, transparent)`;
    return probe;
  });
  const read = () =>
    Object.fromEntries(
      probes.map((probe) => {
        const { color } = getComputedStyle(probe);
        return [probe.title, color && color !== UNSET ? bytesOf(color) : 0];
      }),
    );
  return [
    make(
      'div',
      { class: 'probes unseen', 'aria-hidden': 'true', transitionend: changed },
      ...probes,
    ),
    read,
  ];
}
