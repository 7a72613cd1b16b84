// Long steps and seeks. They run in slices, between which the page hears how far they are, and
// messages get a chance to cut them short.

import { Refusal } from '../shared/refusal.ts';
import type { Core } from './core.ts';
import type { Loop } from './loop.ts';
import type { Reporter } from './reporter.ts';

const SLICE_MS = 40;
/** An hour. */
const MOST_TICKS = 216_000;

/** Lets waiting messages in. A timer would add 4 ms to each slice. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}

export class Travel {
  /** How many requests wait that make a seek pointless. */
  interruptions = 0;
  /** Where a restart leads, and how many ticks after that it restarts by itself; 0 for never. */
  stretch = { start: 0, length: 0 };

  constructor(
    private readonly core: Core,
    private readonly loop: Loop,
    private readonly reporter: Reporter,
  ) {}

  private isAt(tick: number): boolean {
    return this.core.tick() >= tick && this.core.destination() === undefined;
  }

  private async stepTo(tick: number, goOn: () => boolean): Promise<void> {
    const { core } = this;
    this.loop.held = true;
    try {
      while (!this.isAt(tick) && goOn()) {
        core.approach(tick, SLICE_MS);
        if (this.isAt(tick)) break;
        this.reporter.sendPulse(false);
        await breathe();
      }
    } finally {
      this.loop.held = false;
      // A journey that was cut short or refused ends where it is.
      if (core.destination() !== undefined) core.rewind(core.tick());
    }
  }

  private async showProgressTo(tick: number): Promise<void> {
    this.reporter.seeking = tick;
    try {
      await this.stepTo(tick, () => !this.interruptions);
    } finally {
      this.reporter.seeking = undefined;
      this.reporter.sendPulse(true);
    }
  }

  step(ticks: number, withinMs = Infinity): Promise<void> {
    if (!Number.isInteger(ticks) || ticks < 0 || ticks > MOST_TICKS)
      throw new Refusal(
        `step takes a whole number of ticks from 0 to ${MOST_TICKS}, not ${ticks}`,
        'range',
      );
    const deadline = performance.now() + withinMs;
    return this.stepTo(this.core.tick() + ticks, () => performance.now() < deadline);
  }

  /** Goes to the moment that a loaded run, an undo or a redo has left the run short of, if any. */
  async arrive(): Promise<void> {
    const tick = this.core.destination();
    if (tick !== undefined) await this.showProgressTo(tick);
  }

  async seek(tick: number): Promise<void> {
    if (this.interruptions) return;
    this.core.rewind(tick);
    await this.showProgressTo(tick);
  }
}
