// Keeps the element supplied with a resume point, in case this engine dies.

import type { News, ResumePoint, State } from '../shared/protocol.ts';
import { isRefusal } from '../shared/refusal.ts';
import type { Core } from './core.ts';

/** A point up to this size is sent after every edit. A larger one holds up the next. */
const SMALL_BYTES = 256 << 10;
/** It does so for long enough to keep to this rate. */
const BYTES_PER_MS = 2000;

export class Recovery {
  private sent = { edition: 0, starts: 0, changes: 0 };
  private latest = { ...this.sent };
  private inGesture = false;
  private restsUntil = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly core: Core,
    private readonly send: (news: News) => void,
  ) {}

  point(withWorld: boolean): ResumePoint {
    const { core } = this;
    const run = core.resumePoint(false);
    return { run, world: withWorld ? this.bytesIfRoom(true) : undefined, tick: core.tick() };
  }

  private bytesIfRoom(withWorld: boolean): Uint8Array | undefined {
    try {
      return this.core.resumePoint(withWorld);
    } catch (error) {
      if (isRefusal(error, 'memory')) return undefined;
      throw error;
    }
  }

  hearState({ edition, starts, in_gesture }: State): void {
    this.inGesture = in_gesture;
    if (in_gesture) return;
    const isEdited = edition !== this.latest.edition;
    Object.assign(this.latest, { edition, starts });
    // No edit goes unsent, even while whole points are too slow or too large to make.
    if (!this.update() && isEdited) this.send({ kind: 'newerScene', text: this.core.save() });
  }

  /** The pointer that scares fish adds to the run's changes, and leaves the scene as it is. */
  hearChanges(changes: number): void {
    this.latest.changes = changes;
    this.update();
  }

  /** Returns whether the element has a point that is up to date. */
  private update(): boolean {
    if (JSON.stringify(this.latest) === JSON.stringify(this.sent)) return true;
    if (this.inGesture) return false;
    const now = performance.now();
    if (now < this.restsUntil) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.update(), this.restsUntil - now);
      return false;
    }
    const run = this.bytesIfRoom(false);
    if (!run) return false;
    this.sent = { ...this.latest };
    this.send({ kind: 'resumePoint', point: { run, tick: this.core.tick() } });
    if (run.length > SMALL_BYTES) this.restsUntil = now + run.length / BYTES_PER_MS;
    return true;
  }
}
