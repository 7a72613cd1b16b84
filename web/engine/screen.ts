// Gets frames from the core to the canvas.

import type { Size } from '../shared/protocol.ts';
import type { Core } from './core.ts';
import { Resolution } from './resolution.ts';

/** A 4K screen. */
const MOST_PIXELS = 3840 * 2160;
const LONGEST_SIDE = 8192;
const LEAST_DENSITY = 0.5;

export class Screen {
  frames = 0;
  presentMs = 0;
  width = 0;
  height = 0;
  private size: Size = { width: 0, height: 0, ratio: 1, full: false };
  private readonly resolution = new Resolution();
  private context?: OffscreenCanvasRenderingContext2D;
  private copy?: ImageData;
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
      LONGEST_SIDE / Math.max(width, height),
    );
    const scale = Math.min(1, limit) * (sharp || full ? 1 : this.resolution.scale);
    const [wide, high] = [Math.round(width * scale), Math.round(height * scale)];
    if (wide === this.width && high === this.height) return;
    [this.width, this.height, this.inFlight] = [wide, high, false];
    this.core.resize(wide, high, ratio * scale);
  }

  private imageOf(pixels: Uint8ClampedArray): ImageData {
    const { width, height } = this;
    if (pixels.buffer instanceof ArrayBuffer) return new ImageData(pixels as ImageDataArray, width);
    // ImageData refuses shared memory.
    if (this.copy?.width !== width || this.copy.height !== height)
      this.copy = new ImageData(width, height);
    this.copy.data.set(pixels);
    return this.copy;
  }

  private present(meanwhile?: () => void): ImageData {
    const pixels = this.core.pixels(this.width, this.height);
    const began = performance.now();
    const image = this.imageOf(pixels);
    meanwhile?.();
    const canvas = this.context?.canvas;
    if (canvas && (canvas.width !== image.width || canvas.height !== image.height)) {
      canvas.width = image.width;
      canvas.height = image.height;
    }
    this.context?.putImageData(image, 0, 0);
    this.presentMs += 0.06 * (performance.now() - began - this.presentMs);
    this.frames++;
    return image;
  }

  /** Presents the frame before, and leaves this one for the workers to render. */
  drawOverlapped(): void {
    this.fit(false);
    if (!this.width || !this.height) return;
    this.core.composeDraft();
    const render = () => this.core.render();
    if (this.inFlight) this.present(render);
    else render();
    this.inFlight = true;
  }

  /** Presents the world as it is now. A still is at full resolution. The result is on loan. */
  drawNow(still: boolean, exact = false): ImageData | undefined {
    this.fit(still);
    if (!this.width || !this.height) return;
    if (exact) this.core.compose();
    else this.core.composeDraft();
    this.core.render();
    this.inFlight = false;
    return this.present();
  }
}
