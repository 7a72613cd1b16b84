// Keeps an engine running for an element: starts it when it is needed, falls back to a simpler one
// if it will not start, and starts another at the same place if it dies or has been put away.

import {
  type Call,
  type Camera,
  messageOf,
  type News,
  type Pulse,
  type State,
  type Work,
} from '../shared/protocol.ts';
import { Latest } from '../shared/remote.ts';
import { Connection, type Mode, modesToTry } from './connection.ts';
import { leave, type Member, makeRoom, markWanted } from './fleet.ts';

/** Where the last engine was. */
export interface Place {
  work: Work;
  state?: State;
  camera?: Camera;
}

export interface Owner {
  /** Resolves when the attributes may be read. */
  prepared(): Promise<unknown>;
  threads(): number;
  renewCanvas(): HTMLCanvasElement;
  /** Gives a new engine its options, and its scene or the place to carry on from. */
  configure(call: Call, place?: Place): Promise<void>;
  trouble(message: string): void;
  /** `quietly` if all that is lost is the threads. */
  died(cause: string, quietly: boolean): void;
  cannotStart(cause: string): Error;
}

const REMOVED = 'the colony was removed from the page';

export class Session implements Member {
  readonly state = new Latest<State>();
  readonly pulse = new Latest<Pulse>();
  readonly camera = new Latest<Camera>();
  private place?: Place;
  private connection?: Connection;
  private opening?: Promise<Connection>;
  /** Whether the engine has its scene. Until then, what it says of its place counts for nothing. */
  configured = false;
  /** Whether the attributes have been read for this engine, so that a change must be passed on. */
  reading = false;
  /** Goes up at each stop, so that a start that was under way can tell. */
  private life = 0;
  private inSight = false;
  private calls = 0;
  private readonly deaths = new Map<Mode, number>();

  constructor(private readonly owner: Owner) {}

  get begun(): boolean {
    return this.opening !== undefined;
  }

  get idle(): boolean {
    return this.configured && !this.inSight && !this.connection?.busy;
  }

  open(): Promise<Connection> {
    if (this.opening) return this.opening;
    const life = this.life;
    this.opening = this.connect(life);
    // The next to ask gets a new try.
    this.opening.catch(() => life === this.life && this.stop());
    return this.opening;
  }

  readonly call: Call = async (name, ...args) => {
    this.calls++;
    return (await this.open()).call(name, ...args);
  };

  halt(): void {
    this.connection?.call('halt').catch(() => {});
  }

  private async connect(life: number): Promise<Connection> {
    markWanted(this);
    await Promise.all([this.owner.prepared(), makeRoom()]);
    const threads = this.owner.threads();
    let cause = 'it keeps stopping';
    for (const mode of modesToTry(threads)) {
      if (life !== this.life) throw new Error(REMOVED);
      if ((this.deaths.get(mode) ?? 0) >= (mode === 'threads' ? 1 : 2)) continue;
      const connection: Connection = new Connection(
        mode,
        (news) => this.hear(news),
        (why) => this.revive(mode, why),
      );
      this.connection = connection;
      try {
        await connection.start(threads, this.owner.renewCanvas());
      } catch (error) {
        cause = messageOf(error);
        connection.close(cause);
        continue;
      }
      return this.configure(connection, life);
    }
    if (life !== this.life) throw new Error(REMOVED);
    this.deaths.clear();
    throw this.owner.cannotStart(cause);
  }

  private async configure(connection: Connection, life: number): Promise<Connection> {
    try {
      this.reading = true;
      await this.owner.configure(connection.call, this.place);
      const work = await connection.call('work');
      this.place = { work, state: this.state.value };
      this.configured = true;
      await connection.call('show', this.inSight);
      makeRoom();
      return connection;
    } catch (error) {
      // An engine that died on the way has a successor already.
      if (life !== this.life && this.opening) return this.opening;
      throw error;
    }
  }

  private hear(news: News): void {
    if (news.kind === 'state') this.state.set(news.state);
    if (news.kind === 'pulse') this.pulse.set(news.pulse);
    if (news.kind === 'camera') this.camera.set(news.camera);
    if (news.kind === 'trouble') this.owner.trouble(news.message);
    if (this.connection)
      this.connection.expectsNews = this.inSight && this.state.value?.options.paused === 'off';
    if (!this.configured || !this.place) return;
    if (news.kind === 'work') this.place.work = news.work;
    if (news.kind === 'tick') this.place.work.tick = news.tick;
    if (news.kind === 'state') this.place.state = news.state;
    if (news.kind === 'camera') this.place.camera = news.camera;
  }

  private revive(mode: Mode, cause: string): void {
    this.deaths.set(mode, (this.deaths.get(mode) ?? 0) + 1);
    this.stop();
    this.owner.died(cause, mode === 'threads');
    this.open();
  }

  show(inSight: boolean): void {
    if (inSight === this.inSight) return;
    this.inSight = inSight;
    if (this.connection && !inSight) this.connection.expectsNews = false;
    if (!inSight && !this.begun) return;
    markWanted(this);
    this.call('show', inSight).then(makeRoom, () => {});
  }

  async putAway(): Promise<void> {
    const calls = this.calls;
    const work = await this.connection?.call('work').catch(() => undefined);
    if (!work || !this.place || calls !== this.calls) return;
    this.place.work = work;
    this.stop();
  }

  /** The next engine opens what the attributes say. */
  forget(): void {
    this.place = undefined;
  }

  /** Ends the engine, with its workers and memory. Its place is kept. */
  stop(): void {
    this.life++;
    this.connection?.close(REMOVED);
    this.connection = this.opening = undefined;
    this.configured = this.reading = false;
    leave(this);
  }
}
