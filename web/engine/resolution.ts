// Under load the picture is made with fewer pixels, so that frames need not be dropped. It goes by
// the work that a frame takes: the time between frames says more of the screen than of the load.

const WINDOW_FRAMES = 20;
/** All that a frame may take, for the colony to keep its 60 ticks a second. */
const BUDGET_MS = 1000 / 60;
const STEP = 0.8;
/** Fewer pixels help only if this much of a frame goes on them. */
const WORTH_SAVING_MS = 4;
const ROOM_TO_GROW_MS = 0.75 * BUDGET_MS;

export class Resolution {
  /** Of the full width and height. */
  scale = 1;
  private works: number[] = [];
  private calmWindows = 0;
  private patience = 4;

  /** `pixelMs` is the part of `workMs` that goes on pixels, and `least` the lowest legible scale. */
  judge(workMs: number, pixelMs: number, least: number): void {
    if (this.works.push(workMs) < WINDOW_FRAMES) return;
    const usual = this.works.sort((a, b) => a - b)[WINDOW_FRAMES / 2] as number;
    const roomy = usual + Math.min(pixelMs, usual) * (1 / STEP ** 2 - 1) < ROOM_TO_GROW_MS;
    this.works = [];
    this.calmWindows = roomy ? this.calmWindows + 1 : 0;
    if (usual > BUDGET_MS && pixelMs > WORTH_SAVING_MS && this.scale * STEP >= least) {
      this.scale *= STEP;
      return;
    }
    if (this.scale === 1 || this.calmWindows < this.patience) return;
    // Each try at a higher resolution waits longer, so the picture does not keep changing.
    this.calmWindows = 0;
    this.patience = Math.min(2 * this.patience, 32);
    this.scale = this.scale > 0.99 * STEP ? 1 : this.scale / STEP;
  }
}

/** Whether a frame with no new tick is worth drawing, on a screen that shows more than 60 a second. */
export const hasTimeToSpare = (workMs: number, intervalMs: number): boolean =>
  workMs < 0.6 * intervalMs;
