// Gets frames from the core to the canvas.

import type { Size } from '../shared/protocol.ts';
import type { Core } from './core.ts';
import { Presenter } from './presenter.ts';
import { Resolution } from './resolution.ts';

/** A 4K screen. */
const MOST_PIXELS = 3840 * 2160;
const LEAST_DENSITY = 0.5;

export class Screen {
  frames = 0;
  presentMs = 0;
  width = 0;
  height = 0;
  private size: Size = { width: 0, height: 0, ratio: 1, full: false };
  private readonly resolution = new Resolution();
  private presenter?: Presenter;
  /** Whether the workers hold a frame that has not been presented. */
  private inFlight = false;

  constructor(private readonly core: Core) {}

  attach(canvas: OffscreenCanvas | HTMLCanvasElement, redraw: () => void): void {
    const context = (canvas as OffscreenCanvas).getContext('2d', { alpha: false });
    this.presenter = context ? new Presenter(context, redraw) : undefined;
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

  private present(): void {
    const { width, height } = this;
    const changes = this.core.takeChanges();
    const pixels = this.core.pixels(width, height);
    const began = performance.now();
    this.frames++;
    this.presenter?.present({ pixels, width, height }, changes);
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

  /** The same view with more or fewer pixels, cropped to their shape. The canvas never shows it. */
  snapshotAt(width: number, height: number): ImageData | undefined {
    const { size, presenter } = this;
    if (!size.width || !size.height) return undefined;
    const ratio = size.ratio * Math.max(width / size.width, height / size.height);
    [this.size, this.presenter] = [{ width, height, ratio, full: true }, undefined];
    try {
      return this.snapshot();
    } finally {
      // With no width, the next fit is sure to give the core its size again.
      [this.size, this.presenter, this.width] = [size, presenter, 0];
      this.drawNow(true);
    }
  }
}
