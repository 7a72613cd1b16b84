// The news that the engine sends: its state, its pulse, its camera, and what it would take to
// start another in its place.

import type { Camera, Counts, News, Pulse, State, Work } from '../shared/protocol.ts';
import { isRefusal } from '../shared/refusal.ts';
import type { Core } from './core.ts';
import { lettering } from './lettering.ts';
import type { Screen } from './screen.ts';

const PULSE_MS = 250;
/** Writing a long run's replay may take no more than one part in this many of the time. */
const REPLAY_RARITY = 50;

/** In the middle of a brush's stroke, each piece is no news to the page. */
const isSameStroke = (was: State, now: State): boolean =>
  now.in_gesture &&
  /^(food|wall|mud|erase)$/.test(`${now.options.tool}`) &&
  JSON.stringify(now) === JSON.stringify({ ...was, edition: now.edition });

export class Reporter {
  state?: State;
  pulse?: Pulse;
  seeking?: number;
  private revision = -1;
  private lastPulse = -Infinity;
  private camera = '';
  private tick = 0;
  private sent = { edition: 0, starts: 0, changes: 0, replay: undefined as string | undefined };
  private nextReplay = 0;
  private readonly supplyNames: (names: string[]) => void;

  constructor(
    private readonly core: Core,
    private readonly screen: Screen,
    private readonly mostThreads: number,
    readonly send: (news: News) => void,
  ) {
    this.supplyNames = lettering(core);
  }

  get running(): boolean {
    return this.state?.options.paused === 'off';
  }

  counts<Report extends Counts>(json: string): Report {
    const options = this.state?.options;
    return {
      ...JSON.parse(json),
      frames: this.screen.frames,
      threads: options?.threads,
      simd: options?.simd === 'on',
    };
  }

  sendPulse(always: boolean): void {
    if (!always && performance.now() - this.lastPulse < PULSE_MS) return;
    this.lastPulse = performance.now();
    const { width, height, presentMs } = this.screen;
    this.pulse = {
      ...this.counts<Pulse>(this.core.pulse()),
      seeking: this.seeking,
      width,
      height,
      present_ms: presentMs,
      memory: this.core.memoryBytes(),
      most_threads: this.mostThreads,
    };
    if (!this.running) this.pulse.fps = this.pulse.rate = 0;
    this.send({ kind: 'pulse', pulse: this.pulse });
    this.sendTick();
    if (this.pulse.changes !== this.sent.changes && performance.now() > this.nextReplay)
      this.sendWork();
  }

  sendTick(): void {
    const tick = this.core.tick();
    if (tick !== this.tick) this.send({ kind: 'tick', tick });
    this.tick = tick;
  }

  sendState(): void {
    const revision = this.core.revision();
    if (revision === this.revision) return;
    this.revision = revision;
    const was = this.state;
    this.state = JSON.parse(this.core.state()) as State;
    if (was && isSameStroke(was, this.state)) return;
    this.supplyNames(this.state.gates);
    this.send({ kind: 'state', state: this.state });
    const { edition, starts } = this.state;
    if (edition !== this.sent.edition || starts !== this.sent.starts) this.sendWork();
  }

  sendCamera(): Camera {
    const camera = this.core.camera();
    const text = JSON.stringify(camera);
    if (text !== this.camera) this.send({ kind: 'camera', camera });
    this.camera = text;
    return camera;
  }

  /** A run with too many changes to replay starts again from its saved scene. */
  private replay(): string | undefined {
    try {
      return this.core.replay();
    } catch (error) {
      if (isRefusal(error, 'limit') || isRefusal(error, 'memory')) return undefined;
      throw error;
    }
  }

  work(): Work {
    return { saved: this.core.saveWithIds(), replay: this.replay(), tick: this.core.tick() };
  }

  private sendWork(): void {
    // A new engine's blank scene is edition 0, and is nobody's work.
    if (!this.state?.edition || this.state.in_gesture) return;
    const { edition, starts } = this.state;
    const began = performance.now();
    if (starts !== this.sent.starts || began > this.nextReplay) {
      this.sent.replay = this.replay();
      this.sent.changes = this.pulse?.changes ?? 0;
      this.nextReplay = began + REPLAY_RARITY * (performance.now() - began);
    }
    Object.assign(this.sent, { edition, starts });
    this.send({
      kind: 'work',
      work: { saved: this.core.saveWithIds(), replay: this.sent.replay, tick: this.core.tick() },
    });
  }
}
