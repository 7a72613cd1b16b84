// Draws the names that the core's own font cannot, with the browser's fonts.

import type { Core } from './core.ts';

const HEIGHT = 64;

/** Returns a function that gives the core any of these names that it needs. */
export function lettering(core: Core): (names: string[]) => void {
  let given = '';
  return (names) => {
    const needed = names.slice(0, LIMITS.labels).filter((name) => /[^ -~]/.test(name));
    if (`${needed}` === given) return;
    given = `${needed}`;
    for (const name of needed) {
      const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
      const context = canvas.getContext('2d') as CanvasRenderingContext2D;
      const font = `${0.68 * HEIGHT}px system-ui, sans-serif`;
      context.font = font;
      const width = Math.ceil(context.measureText(name).width) + 8;
      Object.assign(canvas, { width, height: HEIGHT });
      Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle' });
      context.fillText(name, width / 2, 0.54 * HEIGHT);
      core.label(
        name,
        width,
        new Uint8Array(context.getImageData(0, 0, width, HEIGHT).data.buffer),
      );
    }
  };
}
