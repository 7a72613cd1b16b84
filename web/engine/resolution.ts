// Under load the picture is made with fewer pixels, so that frames need not be dropped.

const WINDOW_FRAMES = 20;
const LATE_MS = 18.5;
const STEP = 0.8;
/** Fewer pixels help only if this much of a frame goes on them. */
const WORTH_SAVING_MS = 4;
const ROOM_TO_GROW_MS = 9;

export class Resolution {
  /** Of the full width and height. */
  scale = 1;
  private frames = 0;
  private late = 0;
  private calmWindows = 0;
  private patience = 4;

  /** `least` is the lowest that is still legible. */
  judge(intervalMs: number, pixelMs: number, otherMs: number, least: number): void {
    if (intervalMs > LATE_MS) this.late++;
    if (++this.frames < WINDOW_FRAMES) return;
    const struggling = this.late > WINDOW_FRAMES / 8;
    const roomy = !struggling && pixelMs / STEP ** 2 + otherMs < ROOM_TO_GROW_MS;
    this.frames = this.late = 0;
    this.calmWindows = roomy ? this.calmWindows + 1 : 0;
    if (struggling && pixelMs > WORTH_SAVING_MS && this.scale * STEP >= least) {
      this.scale *= STEP;
      return;
    }
    if (this.scale === 1 || this.calmWindows < this.patience) return;
    // Each try at a higher resolution waits longer, so the picture does not keep changing.
    this.calmWindows = 0;
    this.patience = Math.min(2 * this.patience, 128);
    this.scale = this.scale > 0.99 * STEP ? 1 : this.scale / STEP;
  }
}
