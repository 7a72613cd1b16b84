// The frame loop. It runs only while there is something to show.

import { Refusal } from '../shared/refusal.ts';
import { TICKS_PER_SECOND } from '../shared/time.ts';
import type { Core } from './core.ts';
import type { Reporter } from './reporter.ts';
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
  private lastDrawn = 0;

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
    const first = this.lastFrame === undefined;
    const ticks = this.core.advance(this.lastFrame === undefined ? TICK_MS : time - this.lastFrame);
    this.lastFrame = time;
    if (ticks > 0 || this.stale) this.draw(time, first);
    reporter.sendState();
    reporter.sendPulse(!reporter.running);
    this.stale = reporter.sendCamera().gliding;
    if (reporter.running || this.stale) this.schedule();
    if (ticks > 0) this.advanced();
  }

  private draw(time: number, first: boolean): void {
    const { running, state, pulse } = this.reporter;
    const threads = Number(state?.options.threads);
    if (running && threads > 1 && !first) this.screen.drawOverlapped();
    else this.screen.drawNow(!running);
    // Fast-forward fills each frame on purpose, which is no reason to blur the picture.
    if (pulse && !first && state?.options.rate === 1)
      this.screen.judgeLoad(
        time - this.lastDrawn,
        pulse.render_ms / threads,
        pulse.simulate_ms + pulse.compose_ms,
      );
    this.lastDrawn = time;
  }
}
