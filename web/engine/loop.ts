// The frame loop, and the news that it sends. It runs only while there is something to show.

import type { Counts, News, Pulse, State } from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import type { Core } from './core.ts';
import { Screen } from './screen.ts';

const PULSE_MS = 250;
const TICK_MS = 1000 / 60;

function onNextFrame(callback: (time: number) => void): void {
  if (typeof requestAnimationFrame === 'function') requestAnimationFrame(callback);
  else setTimeout(() => callback(performance.now()), TICK_MS);
}

export class Loop {
  readonly screen: Screen;
  inSight = false;
  /** Set while a long step runs in slices. */
  held = false;
  /** Counts the scenes loaded. */
  opening = 0;
  state?: State;
  private pulse?: Pulse;
  private revision = -1;
  private stale = true;
  private scheduled = false;
  private lastFrame?: number;
  private lastDrawn = 0;
  private lastPulse = -Infinity;

  constructor(
    private readonly core: Core,
    private readonly mostThreads: number,
    private readonly send: (news: News) => void,
    private readonly crash: (error: unknown) => void,
  ) {
    this.screen = new Screen(core);
  }

  private get running(): boolean {
    return this.state?.options.paused === 'off';
  }

  report<Report extends Counts>(name: 'stats' | 'pulse'): Report {
    const options = this.state?.options;
    const extra = {
      frames: this.screen.frames,
      threads: options?.threads,
      simd: options?.simd === 'on',
    };
    return { ...JSON.parse(this.core.report(name)), ...extra };
  }

  sendPulse(always: boolean): void {
    if (!always && performance.now() - this.lastPulse < PULSE_MS) return;
    this.lastPulse = performance.now();
    const { width, height, presentMs } = this.screen;
    this.pulse = {
      ...this.report<Pulse>('pulse'),
      width,
      height,
      present_ms: presentMs,
      memory: this.core.memoryBytes(),
      most_threads: this.mostThreads,
    };
    if (!this.running) this.pulse.fps = this.pulse.rate = 0;
    this.send({ kind: 'pulse', pulse: this.pulse });
  }

  sendState(): void {
    const revision = this.core.revision();
    if (revision === this.revision) return;
    this.revision = revision;
    const edition = this.state?.edition;
    this.state = { ...JSON.parse(this.core.report('state')), opening: this.opening } as State;
    this.send({ kind: 'state', state: this.state });
    // A new engine's blank scene is edition 0, and is nobody's work.
    if (this.state.edition === (edition ?? 0)) return;
    this.send({ kind: 'work', text: this.core.report('scene') });
  }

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
      this.sendState();
      this.send({ kind: 'trouble', message: error.message });
    }
  }

  private frame(time: number): void {
    const first = this.lastFrame === undefined;
    const ticks = this.core.advance(this.lastFrame === undefined ? TICK_MS : time - this.lastFrame);
    this.lastFrame = time;
    if (ticks > 0 || this.stale) this.draw(time, first);
    this.sendState();
    this.sendPulse(!this.running);
    if (this.running) this.schedule();
  }

  private draw(time: number, first: boolean): void {
    const threads = Number(this.state?.options.threads);
    if (this.running && threads > 1 && !first) this.screen.drawOverlapped();
    else this.screen.drawNow(!this.running);
    // Fast-forward fills each frame on purpose, which is no reason to blur the picture.
    if (this.pulse && !first && this.state?.options.rate === 1) {
      const { render_ms, simulate_ms, compose_ms } = this.pulse;
      this.screen.judgeLoad(time - this.lastDrawn, render_ms / threads, simulate_ms + compose_ms);
    }
    this.lastDrawn = time;
    this.stale = false;
  }
}
