// Keeps an engine running for an element: starts it when it is needed, falls back to a simpler one
// if it will not start, and resumes in another if it dies or has been put away.

import {
  type Call,
  type Camera,
  messageOf,
  type News,
  type Pulse,
  type ResumePoint,
  type State,
} from '../shared/protocol.ts';
import { Latest } from '../shared/remote.ts';
import { Connection, type Mode, modesToTry } from './connection.ts';
import { holdWorld, leave, type Member, makeRoom, markWanted, takeWorld } from './fleet.ts';

/**
 * stopped   There is no engine.
 * starting  One is on its way. The attributes will be read when it is there.
 * loading   It is opening its scene, so a changed attribute must be passed on.
 * running   It has its scene, and what it reports is worth resuming from.
 */
export type Phase = 'stopped' | 'starting' | 'loading' | 'running';

/** The last engine's run, and how the reader was looking at it. */
export interface Handover {
  point: ResumePoint;
  state?: State;
  camera?: Camera;
}

export interface Owner {
  /** Resolves when the attributes may be read. */
  prepared(): Promise<unknown>;
  /** `isCrowded` once the world has held enough creatures to need threads. */
  threads(isCrowded: boolean): number;
  renewCanvas(): HTMLCanvasElement;
  /** Has a new engine open the author's scene, or carry on from the last engine. */
  load(call: Call, handover?: Handover): Promise<void>;
  trouble(message: string): void;
  /** `quietly` if all that is lost is the threads. */
  died(cause: string, quietly: boolean): void;
  cannotStart(cause: string): Error;
}

/** From a start to the next stop. A start that is no longer the session's gives up. */
interface Engine {
  phase: Exclude<Phase, 'stopped'>;
  connection?: Connection;
  /** It was started on one thread to save memory, and a crowd would get more. */
  isFrugal?: boolean;
  ready?: Promise<Connection>;
}

const REMOVED = 'the colony was removed from the page';
/** A kind of engine that has died this often is not tried again. */
const MOST_DEATHS: Record<Mode, number> = { threads: 1, worker: 2, page: 2 };
/** This many ants and fish are worth the memory that threads reserve. */
const CROWD = 20_000;

export class Session implements Member {
  readonly state = new Latest<State>();
  readonly pulse = new Latest<Pulse>();
  readonly camera = new Latest<Camera>();
  private engine?: Engine;
  private handover?: Handover;
  private inSight = false;
  /** Counts the calls, so that an engine which is used while it is being put away is kept. */
  private calls = 0;
  private deaths: Mode[] = [];
  private isCrowded = false;

  constructor(private readonly owner: Owner) {}

  get phase(): Phase {
    return this.engine?.phase ?? 'stopped';
  }

  get idle(): boolean {
    return this.phase === 'running' && !this.inSight && !this.engine?.connection?.busy;
  }

  /** Resolves when an engine is running, and starts one if there is none. */
  start(): Promise<Connection> {
    if (this.engine?.ready) return this.engine.ready;
    const engine: Engine = { phase: 'starting' };
    this.engine = engine;
    engine.ready = this.connect(engine);
    // The next to ask gets a new try.
    engine.ready.catch(() => engine === this.engine && this.stop());
    return engine.ready;
  }

  readonly call: Call = async (name, ...args) => {
    this.calls++;
    return (await this.start()).call(name, ...args);
  };

  halt(): void {
    this.engine?.connection?.call('halt').catch(() => {});
  }

  private mayTry(mode: Mode): boolean {
    // What has stopped a worker would freeze the page, so the page's own thread is only for
    // browsers in which no worker starts.
    if (mode === 'page' && this.deaths.some((dead) => dead !== 'page')) return false;
    return this.deaths.filter((dead) => dead === mode).length < MOST_DEATHS[mode];
  }

  private async connect(engine: Engine): Promise<Connection> {
    markWanted(this);
    await Promise.all([this.owner.prepared(), makeRoom()]);
    const threads = this.owner.threads(this.isCrowded);
    engine.isFrugal = threads === 1 && modesToTry(this.owner.threads(true)).includes('threads');
    let cause = 'it keeps stopping';
    for (const mode of modesToTry(threads).filter((mode) => this.mayTry(mode))) {
      if (engine !== this.engine) break;
      const connection = new Connection(
        mode,
        (news) => this.hear(news),
        (why) => this.revive(mode, why),
      );
      engine.connection = connection;
      try {
        await connection.start(threads, this.owner.renewCanvas());
      } catch (error) {
        cause = messageOf(error);
        connection.close(cause);
        continue;
      }
      return this.load(engine, connection);
    }
    if (engine !== this.engine) throw new Error(REMOVED);
    this.deaths = [];
    throw this.owner.cannotStart(cause);
  }

  private async load(engine: Engine, connection: Connection): Promise<Connection> {
    const [last, world] = [this.handover, takeWorld(this)];
    try {
      engine.phase = 'loading';
      await this.owner.load(connection.call, last && { ...last, point: { ...last.point, world } });
      const point = await connection.call('resumePoint', false);
      this.handover = { point, state: this.state.value, camera: this.camera.value };
      engine.phase = 'running';
      await connection.call('show', this.inSight);
      makeRoom();
      return connection;
    } catch (error) {
      if (engine === this.engine) throw this.owner.cannotStart(messageOf(error));
      // An engine that died on the way has a successor already.
      if (this.engine) return this.start();
      throw error;
    }
  }

  private hear(news: News): void {
    // Until it is given a scene, an engine has a blank one that is nobody's.
    if (this.phase === 'starting') return;
    if (news.kind === 'state') this.state.set(news.state);
    if (news.kind === 'pulse') this.pulse.set(news.pulse);
    if (news.kind === 'camera') this.camera.set(news.camera);
    if (news.kind === 'trouble') this.owner.trouble(news.message);
    this.watchForSilence();
    const { handover } = this;
    if (this.phase !== 'running' || !handover) return;
    if (news.kind === 'resumePoint') handover.point = news.point;
    if (news.kind === 'newerScene') handover.point.newerScene = news.text;
    if (news.kind === 'tick') handover.point.tick = news.tick;
    if (news.kind === 'state') handover.state = news.state;
    if (news.kind === 'camera') handover.camera = news.camera;
    if (news.kind === 'pulse' && news.pulse.ants + news.pulse.fish >= CROWD) this.moveToThreads();
  }

  /** An engine that is in use is left alone, and the next pulse tries again. */
  private async moveToThreads(): Promise<void> {
    const { engine } = this;
    this.isCrowded = true;
    if (!engine?.isFrugal || engine.connection?.busy || this.state.value?.in_gesture) return;
    await this.putAway();
    if (!this.engine && this.inSight) this.start();
  }

  private watchForSilence(): void {
    const connection = this.engine?.connection;
    if (connection)
      connection.expectsNews = this.inSight && this.state.value?.options.paused === 'off';
  }

  private revive(mode: Mode, cause: string): void {
    this.deaths.push(mode);
    this.stop();
    this.owner.died(cause, mode === 'threads');
    this.start();
  }

  show(inSight: boolean): void {
    if (inSight === this.inSight) return;
    this.inSight = inSight;
    if (!inSight) this.watchForSilence();
    if (!inSight && this.phase === 'stopped') return;
    markWanted(this);
    this.call('show', inSight).then(makeRoom, () => {});
  }

  async putAway(): Promise<void> {
    const { calls, engine } = this;
    const taken = await engine?.connection?.call('resumePoint', true).catch(() => undefined);
    if (!taken || !this.handover || calls !== this.calls || engine !== this.engine) return;
    const { world, ...point } = taken;
    this.handover.point = point;
    this.stop();
    if (world) holdWorld(this, world);
  }

  /** The next engine opens what the attributes say. */
  forget(): void {
    this.handover = undefined;
    takeWorld(this);
  }

  /** Ends the engine, with its workers and memory. The next one carries on from it. */
  stop(): void {
    this.engine?.connection?.close(REMOVED);
    this.engine = undefined;
    leave(this);
  }
}
