// The news that the engine sends: its state, its pulse, its camera and its tick.

import type { Camera, Counts, News, Pulse, State } from '../shared/protocol.ts';
import type { Core } from './core.ts';
import { lettering } from './lettering.ts';
import { Recovery } from './recovery.ts';
import type { Screen } from './screen.ts';

const PULSE_MS = 250;

/** In the middle of a brush's stroke, each piece is no news to the page. */
const isSameStroke = (was: State, now: State): boolean =>
  now.in_gesture &&
  !/^(look|select|add-.*)$/.test(`${now.options.tool}`) &&
  JSON.stringify(now) === JSON.stringify({ ...was, edition: now.edition });

export class Reporter {
  state?: State;
  pulse?: Pulse;
  seeking?: number;
  readonly recovery: Recovery;
  private revision = -1;
  private lastPulse = -Infinity;
  private camera = '';
  private tick = 0;
  private readonly supplyNames: (names: string[]) => void;

  constructor(
    private readonly core: Core,
    private readonly screen: Screen,
    private readonly mostThreads: number,
    readonly send: (news: News) => void,
  ) {
    this.supplyNames = lettering(core);
    this.recovery = new Recovery(core, send);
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
    this.recovery.hearChanges(this.pulse.changes);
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
    this.recovery.hearState(this.state);
  }

  sendCamera(): Camera {
    const camera = this.core.camera();
    const text = JSON.stringify(camera);
    if (text !== this.camera) this.send({ kind: 'camera', camera });
    this.camera = text;
    return camera;
  }
}
