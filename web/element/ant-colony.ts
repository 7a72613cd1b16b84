// The <ant-colony> element. docs/embedding.md is its manual.

import { make } from '../shared/dom.ts';
import { type Call, messageOf, type Pulse, type Stats } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import {
  changesOf,
  commandOf,
  DEFAULT_SOURCE,
  PARAMETER_ATTRIBUTES,
  SCENE_ATTRIBUTES,
  sourceOf,
  themeOf,
  threadsOf,
} from './attributes.ts';
import { Face } from './face.ts';
import { watchSight, watchSize } from './presence.ts';
import { Session } from './session.ts';

export type { Pulse, Stats };

/** Under reduced motion the colony is shown as it is after this many ticks, if they are quick. */
const FORMED_TICKS = 900;
const FORMING_MS = 1500;
const OWN_ATTRIBUTES = [
  'paused',
  'controls',
  'poster',
  'theme',
  'palette',
  'resolution',
  'engaged',
];

// On a server there is no HTMLElement, and importing this must not throw.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

export class AntColony extends Base {
  static readonly observedAttributes: string[] = [
    ...SCENE_ATTRIBUTES,
    ...OWN_ATTRIBUTES,
    ...PARAMETER_ATTRIBUTES,
  ];
  /** @internal A page that has attributes still to set holds the start back with this. */
  static prepared?: Promise<unknown>;

  /** @internal The engine, for the project's own page. */
  readonly remote: Remote;
  readonly #session: Session;
  readonly #face: Face;
  #watching?: AbortController;
  /** Whether an engine has read the attributes, so that a change must be passed on. */
  #furnished = false;
  #changes: Promise<unknown> = Promise.resolve();

  constructor() {
    super();
    const session = new Session({
      prepared: () => Promise.all([AntColony.prepared, documentParsed()]),
      threads: () => threadsOf(this),
      renewCanvas: () => this.#face.renewCanvas(),
      furnish: (call, kept) => this.#furnish(call, kept),
      trouble: (message) => this.#trouble(message),
    });
    this.#session = session;
    this.remote = {
      call: (name, ...args) => this.#changes.then(() => this.#connectedCall(name, ...args)),
      tell: async (name, ...args) => {
        // If the engine could not start, that has been said already.
        if (!(await session.open().catch(() => false))) return;
        if (name !== 'pointer' || args[0] === 'press') this.#face.dropRefusal();
        await this.remote.call(name, ...args).catch((error) => this.#face.refuse(messageOf(error)));
      },
      onState: session.state.listen,
      onPulse: session.pulse.listen,
      notify: (message, offer) => this.#face.notify(message, offer),
    };
    this.#face = new Face(this, this.remote);
    session.pulse.listen((detail) => this.dispatchEvent(new CustomEvent('stats', { detail })));
  }

  /** Resolves once the scene is loaded. Reading it starts the colony, even out of sight. */
  get ready(): Promise<void> {
    const ready = this.#session.open().then(() => {});
    ready.catch(() => {});
    return ready;
  }

  play(): Promise<void> {
    return this.remote.call('set', 'paused', 'off');
  }

  pause(): Promise<void> {
    return this.remote.call('set', 'paused', 'on');
  }

  /** Starts the scene again from its first tick, with its edits. */
  reset(): Promise<void> {
    return this.remote.call('act', 'restart');
  }

  step(ticks = 1): Promise<void> {
    return this.remote.call('step', Number(ticks));
  }

  /** Applies commands of the scene language: all of them, or none if it rejects. */
  run(commandText: string): Promise<void> {
    return this.remote.call('run', String(commandText));
  }

  /** The scene, as the text of a .colony file. */
  save(): Promise<string> {
    return this.remote.call('report', 'scene');
  }

  /** The picture, as a PNG. */
  async toBlob(): Promise<Blob> {
    const image = await this.remote.call('snapshot');
    const canvas = make('canvas', { width: image.width, height: image.height });
    canvas.getContext('2d')?.putImageData(image, 0, 0);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error('the browser could not make a PNG');
    return blob;
  }

  stats(): Promise<Stats> {
    return this.remote.call('stats');
  }

  connectedCallback(): void {
    if (this.#watching) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    this.#face.showControls();
    watchSize(this.#face.surface, signal, () => this.#pass((call) => this.#resize(call)));
    watchSight(this, signal, (inSight) => this.#session.show(inSight));
    matchMedia('(prefers-color-scheme: light)').addEventListener(
      'change',
      () => this.#showTheme(),
      { signal },
    );
  }

  disconnectedCallback(): void {
    // An element that is being moved is back before this runs.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#watching?.abort();
      this.#watching = undefined;
      this.#furnished = false;
      this.#session.stop();
      this.#session.show(false);
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (name === 'controls') this.#face.showControls();
    else if (name === 'poster') this.#face.showPoster(value);
    else if (name === 'engaged') this.#face.showEngagement();
    else if (name === 'theme') this.#showTheme();
    else if (name === 'resolution') this.#pass((call) => this.#resize(call));
    else if (name === 'palette') this.#pass((call) => call('set', 'palette', value ?? 'standard'));
    else if (name === 'paused')
      this.#pass((call) => call('set', 'paused', value === null ? 'off' : 'on'));
    else if (!this.#furnished) this.#session.work = undefined;
    else if (SCENE_ATTRIBUTES.includes(name)) this.#pass((call) => this.#load(call));
    else this.#pass((call) => call('run', commandOf(name, value), ''));
  }

  readonly #connectedCall: Call = (name, ...args) =>
    this.isConnected
      ? this.#session.call(name, ...args)
      : Promise.reject(new Error('the colony is not in a page'));

  /** Passes a change on to a running engine, in order with the methods. */
  #pass(change: (call: Call) => Promise<unknown>): void {
    if (!this.#furnished) return;
    this.#changes = this.#changes
      .then(() => change(this.#connectedCall))
      .catch((error) => this.isConnected && this.#trouble(messageOf(error)));
  }

  #trouble(message: string): void {
    this.#face.notify(message);
    this.dispatchEvent(
      Object.assign(new CustomEvent('error', { detail: { message } }), { message }),
    );
  }

  #showTheme(): void {
    this.#face.showTheme(themeOf(this));
    this.#pass((call) => call('set', 'theme', themeOf(this)));
  }

  #resize(call: Call): Promise<void> {
    const { clientWidth, clientHeight } = this.#face.surface;
    const ratio = devicePixelRatio;
    return call('resize', {
      width: Math.round(clientWidth * ratio),
      height: Math.round(clientHeight * ratio),
      ratio,
      full: this.getAttribute('resolution') === 'full',
    });
  }

  async #load(call: Call): Promise<void> {
    const { errors } = await call('load', await sourceOf(this), changesOf(this));
    if (errors.length) this.#trouble(errors.join('\n'));
  }

  async #furnish(call: Call, kept?: string): Promise<void> {
    const complain = (error: unknown) => this.#trouble(messageOf(error));
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const paused = still || this.hasAttribute('paused');
    this.#furnished = true;
    await Promise.all([
      call('set', 'paused', paused ? 'on' : 'off'),
      call('set', 'theme', themeOf(this)).catch(complain),
      call('set', 'palette', this.getAttribute('palette') ?? 'standard').catch(complain),
      this.#resize(call),
    ]);
    await (kept ? call('load', { name: 'your scene', text: kept }, []) : this.#load(call)).catch(
      async (error) => {
        await call('load', DEFAULT_SOURCE, changesOf(this));
        complain(error);
      },
    );
    await call('act', 'forget');
    if (still && !this.hasAttribute('paused')) await call('step', FORMED_TICKS, FORMING_MS);
    if (paused) this.#face.offerToPlay();
    for (const word of this.#face.unknownControls)
      complain(`controls: there is no parameter named '${word}'`);
    this.dispatchEvent(new CustomEvent('ready'));
  }
}

/** An inline scene is a child, which the parser may not have reached yet. */
function documentParsed(): Promise<unknown> | undefined {
  if (document.readyState !== 'loading') return undefined;
  return new Promise((resolve) =>
    document.addEventListener('DOMContentLoaded', resolve, { once: true }),
  );
}

if (globalThis.customElements && !customElements.get('ant-colony'))
  customElements.define('ant-colony', AntColony);

declare global {
  interface HTMLElementTagNameMap {
    'ant-colony': AntColony;
  }
}
