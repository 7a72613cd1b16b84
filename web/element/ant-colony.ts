// The <ant-colony> element. docs/embedding.md is its manual.

import { attributeOf, findParameter } from '../shared/catalogue.ts';
import {
  type Agents,
  type Assignment,
  type Call,
  messageOf,
  type Point,
  type Pulse,
  type Scent,
  type ScentKind,
  type Source,
  type State,
  type Stats,
} from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { Latest, type Remote } from '../shared/remote.ts';
import { ticksOf } from '../shared/time.ts';
import { DEFAULT_STRINGS, Words } from '../shared/words.ts';
import { ATTRIBUTES, settingOf, themeOf, threadsOf } from './attributes.ts';
import { type Attributes, Director } from './director.ts';
import { type Fire, fireDifferences, viewOf } from './events.ts';
import { Face } from './face.ts';
import { pngOf } from './png.ts';
import { documentParsed, watchSight, watchSize } from './presence.ts';
import {
  declaredValue,
  hyphenated,
  propertyOf,
  restoreHyphens,
  textOf,
  valueInForce,
} from './properties.ts';
import { remarks } from './remarks.ts';
import { type Handover, Session } from './session.ts';
import type {
  AntColonyAttributes,
  AntColonyEvents,
  AntColonyProperties,
  PageOptions,
} from './types.ts';

export type { Agents, AntColonyAttributes, AntColonyEvents, Point, Pulse, Scent, Stats };

const NAMES = [...ATTRIBUTES.keys()];
const NOT_IN_A_PAGE = 'the colony is not in a page';

// On a server there is no HTMLElement, and importing this must not throw.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

export interface AntColony extends Omit<AntColonyProperties, 'strings'> {
  addEventListener<Name extends keyof AntColonyEvents>(
    name: Name,
    listener: (event: AntColonyEvents[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block defines those properties
export class AntColony extends Base {
  static readonly observedAttributes: string[] = [...NAMES, 'lang'];

  static {
    for (const name of NAMES) AntColony.#defineProperty(AntColony.prototype, name);
  }

  static #defineProperty(target: AntColony, name: string): void {
    Object.defineProperty(target, propertyOf(name), {
      configurable: true,
      get(this: AntColony) {
        return this.#read(name);
      },
      set(this: AntColony, value: unknown) {
        this.#write(name, textOf(name, value));
      },
    });
  }

  /** @internal The engine, for the project's own page. */
  readonly remote: Remote;
  readonly #session: Session;
  readonly #face: Face;
  readonly #director: Director;
  readonly #showRemarks: ReturnType<typeof remarks>;
  readonly #resumed = new Latest<State>();
  readonly #words = new Latest<Words>();
  #page: PageOptions = {};
  /** Set while attributes are written that the engine has been told already. */
  #isRecording = false;
  #strings: Record<string, string> = {};
  #watching?: AbortController;
  /** The last state of a scene that is the element's. A new engine begins with a blank one. */
  #state?: State;
  /** Settings that have changed, and how many of their changes have yet to reach the engine. */
  readonly #unsent = new Map<string, number>();
  #changes: Promise<unknown> = Promise.resolve();
  /** The settings of the next pass, until it begins or a method is called. */
  #gathered?: Set<string>;
  /** A scene's own sliders have attributes that cannot be listed in advance. */
  readonly #otherAttributes = new MutationObserver((records) => this.#passSliders(records));

  constructor() {
    super();
    this.#words.set(new Words());
    const say = (key: string, cause: string) => this.remote.words().say(key, { cause });
    const session = new Session({
      prepared: () => Promise.all([this.#page.prepared, documentParsed()]),
      threads: (isCrowded) => threadsOf(this, isCrowded || this.#page.hasEveryControl),
      renewCanvas: () => this.#face.renewCanvas(),
      load: (call, handover) => this.#load(call, handover),
      trouble: (message) => this.#trouble(message),
      died: (cause, quietly) => quietly || this.#trouble(say('restarted', cause)),
      cannotStart: (cause) => {
        const error = new Error(say('cannotStart', cause));
        this.#trouble(error, { label: say('tryAgain', ''), take: () => this.ready });
        return error;
      },
    });
    this.#session = session;
    this.remote = {
      call: (name, ...args) => {
        this.#passSliders(this.#otherAttributes.takeRecords());
        this.#gathered = undefined;
        return this.#changes.then(() => this.#connectedCall(name, ...args));
      },
      tell: async (name, ...args) => {
        const isHover = name === 'pointer' && args[0] !== 'press';
        // If the engine could not start, that has been said already.
        if (
          !this.isConnected ||
          (isHover && session.phase === 'stopped') ||
          !(await session.start().catch(() => false))
        )
          return;
        if (!isHover) this.#face.dropMention();
        await this.remote
          .call(name, ...args)
          .catch((error) => error instanceof Refusal && this.#face.mention(error.message));
      },
      halt: () => session.halt(),
      onState: session.state.listen,
      onPulse: session.pulse.listen,
      onCamera: session.camera.listen,
      onResumed: this.#resumed.listen,
      onWords: this.#words.listen,
      words: () => this.#words.value as Words,
      notify: (message, offer) => this.#face.notify(message, offer),
    };
    this.#face = new Face(this, this.remote, {
      hasEveryControl: () => Boolean(this.#page.hasEveryControl),
      coloursChanged: () => this.#pass('colours'),
    });
    this.#showRemarks = remarks(this.#face, this.remote);
    this.#director = new Director({
      element: this,
      state: () => session.state.value,
      surface: this.#face.surface,
      colours: () => this.#face.colours(),
      hasTimeline: () => this.#face.offers('timeline'),
      openingBrush: () => this.#face.openingBrush(session.state.value),
      sliderValues: () => this.#page.sliderValues?.() ?? [],
      complain: (error) => this.#trouble(error),
    });
    session.pulse.listen((pulse) => this.#fire('stats', pulse));
    session.camera.listen(
      (camera) => session.phase === 'running' && this.#fire('view', viewOf(camera)),
    );
    session.state.listen((state) => session.phase === 'running' && this.#hear(state));
  }

  /** Resolves once the scene is loaded. Reading it starts the colony, even out of sight. */
  get ready(): Promise<void> {
    const connected = this.isConnected
      ? Promise.resolve()
      : new Promise<void>((resolve) => this.#whenConnected.push(resolve));
    const ready = (
      this.isConnected ? this.#session.start() : connected.then(() => this.#session.start())
    ).then(() => {});
    ready.catch(() => {});
    return ready;
  }
  readonly #whenConnected: (() => void)[] = [];

  /** Every word that the element shows. Setting some replaces those. */
  get strings(): Record<string, string> {
    return { ...DEFAULT_STRINGS, ...this.#strings };
  }

  set strings(strings: Record<string, string>) {
    this.#strings = { ...strings };
    this.#showWords();
  }

  play(): Promise<void> {
    return this.remote.call('set', 'paused', 'off');
  }

  pause(): Promise<void> {
    return this.remote.call('set', 'paused', 'on');
  }

  /** Starts the scene again, with its edits. */
  reset(): Promise<void> {
    return this.remote.call('act', 'restart');
  }

  step(ticks = 1): Promise<void> {
    return this.remote.call('step', Number(ticks));
  }

  /** Goes to a time in the run, earlier or later. Another seek cuts it short. */
  async seek(seconds: number): Promise<void> {
    return this.remote.call('seek', ticksOf(seconds, 'seek'));
  }

  /** Applies commands of the scene language: all of them, or none if it rejects. */
  run(commandText: string): Promise<void> {
    return this.remote.call('run', String(commandText));
  }

  /** Takes back the last edit. */
  undo(): Promise<void> {
    return this.remote.call('act', 'undo');
  }

  /** Opens the author's scene again, without the edits. */
  async revert(): Promise<void> {
    await this.remote.call('halt');
    this.#pass('scene');
    await this.#changes;
  }

  /** The scene, as the text of a .colony file. */
  async save(): Promise<string> {
    return (await this.remote.call('save')).text;
  }

  /** A scene that repeats this run, with each change as an `at` line. */
  replay(): Promise<string> {
    return this.remote.call('replay');
  }

  /** The picture, as a PNG. */
  async toBlob(): Promise<Blob> {
    return pngOf(await this.remote.call('snapshot'));
  }

  stats(): Promise<Stats> {
    return this.remote.call('stats');
  }

  agents(): Promise<Agents> {
    return this.remote.call('agents');
  }

  scent(kind: ScentKind, colony = 0): Promise<Scent> {
    return this.remote.call('scent', kind, colony);
  }

  /** A map of one kind of grain, with a 1 for each cell that has one. */
  grains(name: string): Promise<Scent> {
    return this.remote.call('grains', name);
  }

  /** Where a place in the world is on the screen, in client coordinates. */
  async toPage(x: number, y: number): Promise<Point> {
    const view = viewOf(await this.remote.call('camera'));
    const box = this.#face.surface.getBoundingClientRect();
    return {
      x: box.x + ((x - view.x) / view.width) * box.width,
      y: box.y + ((y - view.y) / view.height) * box.height,
    };
  }

  async toWorld(x: number, y: number): Promise<Point> {
    const view = viewOf(await this.remote.call('camera'));
    const box = this.#face.surface.getBoundingClientRect();
    return {
      x: view.x + ((x - box.x) / box.width) * view.width,
      y: view.y + ((y - box.y) / box.height) * view.height,
    };
  }

  /** @internal */
  servePage(options: PageOptions): void {
    this.#page = { ...this.#page, ...options };
  }

  /** @internal Opens a scene that no attribute names. Once it is open, `attributes` are set. */
  async openScene(source: Source, values: Assignment[], attributes: Attributes): Promise<void> {
    await this.#director.open(this.remote.call, { source, values }, attributes);
    this.#isRecording = true;
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) this.removeAttribute(name);
      else this.setAttribute(name, value);
    }
    this.#isRecording = false;
  }

  /** @internal To unset `halfLife`, Vue sets it to 0 and then removes an attribute of that name. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    super.removeAttribute(hyphenated(name));
  }

  connectedCallback(): void {
    restoreHyphens(this);
    for (const name of [...NAMES.map(propertyOf), 'strings']) this.#adoptProperty(name);
    for (const resolve of this.#whenConnected.splice(0)) resolve();
    this.#showWords();
    if (this.#watching) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    this.#otherAttributes.observe(this, { attributes: true });
    watchSize(this.#face.surface, signal, () => this.#pass('resolution'));
    watchSight(this, signal, (inSight) => {
      if (!inSight && this.#session.phase === 'running') this.#face.keepStill(this.#session.call);
      this.#session.show(inSight);
    });
    matchMedia('(prefers-color-scheme: light)').addEventListener(
      'change',
      () => this.#changed('theme'),
      { signal },
    );
  }

  disconnectedCallback(): void {
    // An element that is being moved is back before this runs.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#watching?.abort();
      this.#watching = undefined;
      this.#session.stop();
      this.#session.show(false);
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old !== value) this.#changed(name);
  }

  #changed(name: string): void {
    if (name === 'lang') this.#showWords();
    this.#face.showAttributes(themeOf(this));
    this.#pass(name);
  }

  /** A property that was set before the element was defined hides the one that does the work. */
  #adoptProperty(name: string): void {
    const own = Object.getOwnPropertyDescriptor(this, name);
    if (!own || !('value' in own)) return;
    Reflect.deleteProperty(this, name);
    Reflect.set(this, name, own.value);
  }

  #read(name: string): unknown {
    const isNewer = this.#unsent.get(settingOf(name)) || this.#missed.has(settingOf(name));
    const inForce =
      this.#state && !isNewer
        ? valueInForce(name, this.#state, this.#session.camera.value)
        : undefined;
    return inForce === undefined ? declaredValue(this, name) : inForce;
  }

  #write(name: string, text: string | null): void {
    if (text === null && this.hasAttribute(name)) this.removeAttribute(name);
    else if (text !== null && text !== this.getAttribute(name)) this.setAttribute(name, text);
    // The attribute says so already, but the reader may have changed the value since.
    else if (`${this.#read(name)}` !== `${declaredValue(this, name)}`) this.#pass(name);
  }

  readonly #connectedCall: Call = (name, ...args) =>
    this.isConnected ? this.#session.call(name, ...args) : Promise.reject(new Error(NOT_IN_A_PAGE));

  /** Passes a change on to the engine, in order with the methods. Without one, the next is told. */
  #pass(attribute: string): void {
    const name = settingOf(attribute);
    const session = this.#session;
    if (this.#isRecording) return;
    if (session.phase === 'stopped' || session.phase === 'starting') {
      if (name === 'scene') session.forget();
      else if (this.#state) this.#missed.add(name);
      return;
    }
    if (!this.#gathered) {
      const settings = new Set<string>();
      this.#gathered = settings;
      this.#changes = this.#changes.then(() => this.#apply(settings));
    }
    if (!this.#gathered.has(name)) this.#countUnsent(name, 1);
    this.#gathered.add(name);
  }
  /** Attributes that changed while there was no engine. */
  readonly #missed = new Set<string>();

  #countUnsent(name: string, more: number): void {
    this.#unsent.set(name, (this.#unsent.get(name) ?? 0) + more);
  }

  /** One pass over what changed together, so that `scene` and `seed` make one load. */
  async #apply(settings: Set<string>): Promise<void> {
    if (this.#gathered === settings) this.#gathered = undefined;
    for (const name of settings) {
      try {
        await this.#director.apply(this.#connectedCall, name);
        if (name === 'scene') this.#fire('load', null);
      } catch (error) {
        if (this.isConnected && error instanceof Error) this.#trouble(error);
      }
      this.#countUnsent(name, -1);
    }
  }

  #passSliders(records: MutationRecord[]): void {
    for (const { attributeName: name } of records)
      if (name && !findParameter(name) && findParameter(name, this.#state)) this.#pass(name);
  }

  readonly #fire: Fire = (name, detail) => {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  };

  #hear(state: State): void {
    const was = this.#state;
    this.#state = state;
    for (const name of (state.sliders ?? []).map(attributeOf)) {
      this.#adoptSlider(name);
    }
    if (!was) return;
    this.#showRemarks(was, state);
    fireDifferences(was, state, this.#fire, (name) => Boolean(this.#unsent.get(name)));
  }

  #adoptSlider(name: string): void {
    const property = propertyOf(name);
    const own = Object.getOwnPropertyDescriptor(this, property);
    if (property in AntColony.prototype || own?.get) return;
    AntColony.#defineProperty(this, name);
    if (own) Reflect.set(this, property, own.value);
  }

  #showWords(): void {
    const root = this.getRootNode();
    const lang = (
      this.closest('[lang]') ?? (root instanceof ShadowRoot ? root.host.closest('[lang]') : null)
    )?.getAttribute('lang');
    this.#words.set(new Words(this.#strings, lang ?? ''));
  }

  #trouble(error: unknown, offer?: Parameters<Remote['notify']>[1]): void {
    const message = messageOf(error);
    const { code = 'invalid', line = 0 } = error instanceof Refusal ? error : {};
    this.#face.notify(message, offer);
    this.dispatchEvent(
      Object.assign(new CustomEvent('error', { detail: { message, code, line } }), { message }),
    );
  }

  async #load(call: Call, handover?: Handover): Promise<void> {
    await (handover ? this.#director.resume(call, handover) : this.#director.begin(call));
    const missed = [...this.#missed];
    this.#missed.clear();
    for (const name of handover ? missed : [])
      await this.#director.apply(call, name).catch((error) => this.#trouble(error));
    const state = this.#session.state.value as State;
    this.#state = undefined;
    this.#hear(state);
    if (state.options.paused === 'on') this.#face.offerToPlay();
    if (handover) {
      this.#resumed.set(state);
      return;
    }
    for (const word of this.#face.unknownControls)
      this.#trouble(`controls: there is no parameter named '${word}'`);
    this.#fire('load', null);
    this.#fire('ready', null);
  }
}

if (globalThis.customElements && !customElements.get('ant-colony'))
  customElements.define('ant-colony', AntColony);

declare global {
  interface HTMLElementTagNameMap {
    'ant-colony': AntColony;
  }
}
