// Keeps an engine running for an element: starts it when it is first needed, falls back to a
// simpler one if it will not start, and brings the reader's scene back if it dies.

import { type Call, messageOf, type News, type Pulse, type State } from '../shared/protocol.ts';
import { Latest } from '../shared/remote.ts';
import { Connection, type Mode, modesToTry } from './connection.ts';

export interface Owner {
  /** Resolves when the attributes may be read. */
  prepared(): Promise<unknown>;
  threads(): number;
  renewCanvas(): HTMLCanvasElement;
  /** Gives a new engine its options and its scene: `kept`, if an earlier engine had one. */
  furnish(call: Call, kept?: string): Promise<void>;
  trouble(message: string): void;
}

export class Session {
  readonly state = new Latest<State>();
  readonly pulse = new Latest<Pulse>();
  /** The scene that the last engine was given, with the changes since. */
  work?: string;
  private connection?: Connection;
  private opening?: Promise<Connection>;
  /** Goes up at each stop, so that a start that was under way can tell. */
  private life = 0;
  private inSight = false;
  private readonly deaths = new Map<Mode, number>();

  constructor(private readonly owner: Owner) {}

  get begun(): boolean {
    return this.opening !== undefined;
  }

  open(): Promise<Connection> {
    if (this.opening) return this.opening;
    const life = this.life;
    this.opening = this.connect(life);
    this.opening.catch((error) => life === this.life && this.owner.trouble(messageOf(error)));
    return this.opening;
  }

  readonly call: Call = async (name, ...args) => (await this.open()).call(name, ...args);

  private async connect(life: number): Promise<Connection> {
    await this.owner.prepared();
    const threads = this.owner.threads();
    let cause = 'it keeps stopping';
    for (const mode of modesToTry(threads)) {
      if (life !== this.life) throw new Error('the colony was removed from the page');
      if ((this.deaths.get(mode) ?? 0) >= 2) continue;
      const connection = new Connection(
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
      await this.owner.furnish(connection.call, this.work);
      await connection.call('show', this.inSight);
      return connection;
    }
    throw new Error(`The colony cannot start: ${cause}.`);
  }

  private hear(news: News): void {
    if (news.kind === 'state') this.state.set(news.state);
    if (news.kind === 'pulse') this.pulse.set(news.pulse);
    if (news.kind === 'work') this.work = news.text;
    if (news.kind === 'trouble') this.owner.trouble(news.message);
    if (this.connection)
      this.connection.expectsNews = this.inSight && this.state.value?.options.paused === 'off';
  }

  private revive(mode: Mode, cause: string): void {
    this.deaths.set(mode, (this.deaths.get(mode) ?? 0) + 1);
    this.stop();
    this.owner.trouble(`The simulation stopped (${cause}) and was restarted with your scene.`);
    this.open();
  }

  show(inSight: boolean): void {
    if (inSight === this.inSight) return;
    this.inSight = inSight;
    if (this.connection && !inSight) this.connection.expectsNews = false;
    if (inSight || this.begun) this.call('show', inSight).catch(() => {});
  }

  /** Ends the engine, with its workers and memory. The scene is kept. */
  stop(): void {
    this.life++;
    this.connection?.close('the colony was removed from the page');
    this.connection = this.opening = undefined;
  }
}
