// Gets frames from the core to the canvas.

import type { Size } from '../shared/protocol.ts';
import type { Core } from './core.ts';
import { Resolution } from './resolution.ts';

/** A 4K screen. */
const MOST_PIXELS = 3840 * 2160;
const LEAST_DENSITY = 0.5;
const BAND_PIXELS = 16384;

export class Screen {
  frames = 0;
  presentMs = 0;
  width = 0;
  height = 0;
  private size: Size = { width: 0, height: 0, ratio: 1, full: false };
  private readonly resolution = new Resolution();
  private context?: OffscreenCanvasRenderingContext2D;
  private band?: ImageData;
  /** Whether the workers hold a frame that has not been presented. */
  private inFlight = false;

  constructor(private readonly core: Core) {}

  attach(canvas: OffscreenCanvas | HTMLCanvasElement): void {
    this.context = (canvas as OffscreenCanvas).getContext('2d', { alpha: false }) ?? undefined;
  }

  resize(size: Size): void {
    this.size = size;
  }

  judgeLoad(workMs: number, renderMs: number): void {
    this.resolution.judge(workMs, renderMs + this.presentMs, LEAST_DENSITY / this.size.ratio);
  }

  /** Gives the core the size of the next picture. */
  fit(sharp: boolean): void {
    const { width, height, ratio, full } = this.size;
    const limit = Math.min(
      Math.sqrt(MOST_PIXELS / (width * height)),
      LIMITS.picture_side / Math.max(width, height),
    );
    const scale = Math.min(1, limit) * (sharp || full ? 1 : this.resolution.scale);
    const [wide, high] = [Math.round(width * scale), Math.round(height * scale)];
    if (wide === this.width && high === this.height) return;
    [this.width, this.height, this.inFlight] = [wide, high, false];
    this.core.resize(wide, high, ratio * scale);
  }

  /** ImageData refuses shared memory. A band at a time, the copy stays in the processor's cache. */
  private putInBands(context: OffscreenCanvasRenderingContext2D, pixels: Uint8ClampedArray): void {
    const { width, height } = this;
    const rows = Math.ceil(BAND_PIXELS / width);
    if (this.band?.width !== width) this.band = new ImageData(width, rows);
    for (let top = 0; top < height; top += rows) {
      this.band.data.set(pixels.subarray(4 * width * top, 4 * width * (top + rows)));
      context.putImageData(this.band, 0, top);
    }
  }

  private present(): void {
    const { context, width, height } = this;
    const pixels = this.core.pixels(width, height);
    const began = performance.now();
    this.frames++;
    if (!context) return;
    if (context.canvas.width !== width || context.canvas.height !== height)
      Object.assign(context.canvas, { width, height });
    if (pixels.buffer instanceof ArrayBuffer)
      context.putImageData(new ImageData(pixels as ImageDataArray, width), 0, 0);
    else this.putInBands(context, pixels);
    this.presentMs += 0.06 * (performance.now() - began - this.presentMs);
  }

  /** Presents the frame before, and leaves this one for the workers to render. */
  drawOverlapped(): void {
    this.fit(false);
    if (!this.width || !this.height) return;
    this.core.composeDraft();
    if (this.inFlight) this.present();
    this.core.render();
    this.inFlight = true;
  }

  /** Presents the world as it is now. A still is at full resolution. */
  drawNow(still: boolean, exact = false): void {
    this.fit(still);
    if (!this.width || !this.height) return;
    if (exact) this.core.compose();
    else this.core.composeDraft();
    this.core.render();
    this.inFlight = false;
    this.present();
  }

  snapshot(): ImageData | undefined {
    this.drawNow(true, true);
    const { width, height } = this;
    return width && height
      ? new ImageData(this.core.pixels(width, height).slice(), width)
      : undefined;
  }
}
