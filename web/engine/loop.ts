// The frame loop. It runs only while there is something to show.

import { Refusal } from '../shared/refusal.ts';
import { TICKS_PER_SECOND } from '../shared/time.ts';
import type { Core } from './core.ts';
import type { Reporter } from './reporter.ts';
import { hasTimeToSpare } from './resolution.ts';
import type { Screen } from './screen.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;

function onNextFrame(callback: (time: number) => void): void {
  if (typeof requestAnimationFrame === 'function') requestAnimationFrame(callback);
  else setTimeout(() => callback(performance.now()), TICK_MS);
}

export class Loop {
  inSight = false;
  /** Set while a long step or seek runs in slices. */
  held = false;
  /** Called after each frame in which time has passed. */
  advanced = () => {};
  private stale = true;
  private scheduled = false;
  private lastFrame?: number;
  /** What a frame takes, smoothed. */
  private workMs = 0;

  constructor(
    private readonly core: Core,
    private readonly screen: Screen,
    private readonly reporter: Reporter,
    private readonly crash: (error: unknown) => void,
  ) {}

  /** Asks for a frame, because something has changed. */
  wake(): void {
    this.stale = true;
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled || !this.inSight) return;
    this.scheduled = true;
    onNextFrame((time) => {
      this.scheduled = false;
      if (this.inSight && !this.held) this.guard(() => this.frame(time));
      if (!this.scheduled) this.lastFrame = undefined;
    });
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal)) {
        this.crash(error);
        return;
      }
      this.core.set('paused', 'on');
      this.reporter.sendState();
      this.reporter.send({ kind: 'trouble', message: error.message });
    }
  }

  private frame(time: number): void {
    const { reporter } = this;
    const began = performance.now();
    const first = this.lastFrame === undefined;
    const interval = this.lastFrame === undefined ? TICK_MS : time - this.lastFrame;
    const ticks = this.core.advance(interval);
    this.lastFrame = time;
    if (ticks > 0 || this.stale || (reporter.running && hasTimeToSpare(this.workMs, interval))) {
      this.draw(first);
      if (ticks > 0 && !first) this.judge(performance.now() - began);
    }
    reporter.sendState();
    reporter.sendPulse(!reporter.running);
    this.stale = reporter.sendCamera().gliding;
    if (reporter.running || this.stale) this.schedule();
    if (ticks > 0) this.advanced();
  }

  private draw(first: boolean): void {
    const { running, state } = this.reporter;
    if (running && Number(state?.options.threads) > 1 && !first) this.screen.drawOverlapped();
    else this.screen.drawNow(!running);
  }

  private judge(workMs: number): void {
    const { state, pulse } = this.reporter;
    this.workMs += 0.2 * (workMs - this.workMs);
    // Fast-forward fills each frame on purpose, which is no reason to blur the picture.
    if (pulse && state?.options.rate === 1)
      this.screen.judgeLoad(workMs, pulse.render_ms / Number(state.options.threads));
  }
}
