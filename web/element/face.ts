// What is in the element's shadow root.

import { actionButton, wordButton } from '../shared/buttons.ts';
import { catalogue } from '../shared/catalogue.ts';
import controlStyles from '../shared/controls.css';
import { addStyles, button, make, setText } from '../shared/dom.ts';
import { iconButton } from '../shared/icons.ts';
import type { Call, State } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { listOf } from './attributes.ts';
import { Bar } from './bar.ts';
import { colourProbes } from './colours.ts';
import elementStyles from './element.css';
import { listenToInput } from './input.ts';
import { labels } from './labels.ts';
import { readout, seekProgress, summary, watchedAnt } from './readouts.ts';

const READING_MS = 1500;
const WIDEST_STILL = 960;
/** Keys for the editor, which no embed has. */
const EDITING = /^(select|nudge|duplicate|delete|batch)/;

export interface Host {
  hasEveryControl(): boolean;
  coloursChanged(): void;
}

export class Face {
  readonly surface = make('div', {
    class: 'surface',
    part: 'picture',
    tabindex: 0,
    role: 'application',
    'aria-describedby': 'summary',
  });
  readonly colours: () => Record<string, number>;
  private readonly showEngagement: () => void;
  private readonly poster = make('img', { class: 'poster', alt: '', hidden: true });
  /** The last picture, for while there is no engine, and for print. */
  private readonly still = make('img', { class: 'poster still', alt: '', hidden: true });
  /** The element's own children, which a page without the script shows too. */
  private readonly fallback = make('div', { class: 'fallback' }, make('slot'));
  private readonly notice = make('div', {
    class: 'notice',
    part: 'notice',
    role: 'alert',
    hidden: true,
  });
  private readonly start: HTMLButtonElement;
  private readonly bar: Bar;
  private readonly frame: HTMLElement;
  private painted = false;
  private staleAt = Infinity;

  constructor(
    private readonly element: HTMLElement & { revert(): Promise<void> },
    private readonly remote: Remote,
    private readonly host: Host,
  ) {
    const root = element.attachShadow({ mode: 'open' });
    addStyles(root, controlStyles + elementStyles);
    this.start = wordButton(remote, 'play', 'start', () => {
      this.surface.focus({ preventScroll: true });
      remote.tell('set', 'paused', 'off');
    });
    this.start.classList.add('start');
    this.start.part.add('play-button');
    const home = actionButton(remote, 'home');
    home.classList.add('home');
    this.start.hidden = home.hidden = true;
    const [hint, printed] = [make('p', { class: 'hint', part: 'hint' }), make('p')];
    const [probes, colours] = colourProbes(host.coloursChanged);
    this.colours = colours;
    this.fallback.append(printed);
    const stage = make(
      'div',
      { class: 'stage' },
      this.surface,
      hint,
      this.fallback,
      this.poster,
      this.still,
      labels(element, remote),
      home,
      this.start,
      seekProgress(remote),
      this.notice,
      summary(remote),
    );
    this.bar = new Bar(element, remote, stage);
    this.frame = make(
      'div',
      { class: 'themed', part: 'frame', 'data-theme': 'dark' },
      stage,
      readout(remote, this.surface),
      watchedAnt(remote),
      this.bar.element,
      probes,
    );
    root.append(make('div', { class: 'reset' }, this.frame));
    this.showEngagement = listenToInput(element, this.surface, remote, (action) =>
      this.offers(action),
    );

    remote.onWords((words) => {
      this.surface.setAttribute('aria-label', words.say('surface'));
      setText(hint, words.say('engaged'));
      setText(printed, words.say('printed'));
    });
    remote.onState(({ moved, options }) => {
      home.hidden = !moved;
      if (options.paused === 'off') this.start.hidden = true;
    });
    remote.onPulse(({ frames }) => {
      if (!frames) return;
      this.painted = this.poster.hidden = this.fallback.hidden = true;
      if (!this.isAway) this.still.hidden = true;
    });
  }

  private get isAway(): boolean {
    const { top, bottom } = this.element.getBoundingClientRect();
    return bottom < 0 || top > innerHeight;
  }

  /** A canvas can be handed to a worker only once, so each engine gets a new one. */
  renewCanvas(): HTMLCanvasElement {
    const canvas = make('canvas');
    this.surface.replaceChildren(canvas);
    return canvas;
  }

  async keepStill(call: Call): Promise<void> {
    const image = await call('snapshot').catch(() => undefined);
    if (!image) return;
    const scale = Math.min(1, WIDEST_STILL / image.width);
    const canvas = make('canvas', { width: image.width * scale, height: image.height * scale });
    canvas
      .getContext('2d')
      ?.drawImage(await createImageBitmap(image), 0, 0, canvas.width, canvas.height);
    this.still.src = canvas.toDataURL('image/jpeg');
    this.still.hidden = !this.isAway;
    this.fallback.hidden = true;
  }

  offerToPlay(): void {
    this.start.hidden = false;
  }

  showAttributes(theme: string): void {
    const poster = this.element.getAttribute('poster');
    this.frame.dataset.theme = theme;
    this.frame.dataset.hide = listOf(this.element.getAttribute('hide')).join(' ');
    this.poster.hidden = !poster || this.painted;
    if (poster && poster !== this.poster.getAttribute('src')) this.poster.src = poster;
    this.bar.show();
    this.showEngagement();
  }

  get unknownControls(): string[] {
    return this.bar.unknownWords;
  }

  /** Whether the reader has a control or an action. Keys reach only those. */
  offers(name: string): boolean {
    if (this.host.hasEveryControl()) return true;
    const hasBrush = this.bar.offers('look');
    if (name === 'undo' || name === 'redo') return hasBrush || this.bar.offers('undo');
    if (name === 'thinner' || name === 'thicker') return hasBrush;
    if (name === 'timeline' || catalogue.brushes.includes(name)) return this.bar.offers(name);
    return !EDITING.test(name);
  }

  /** A scent that comes first in the controls, unless the reader is busy in the editor. */
  openingBrush(state?: State): string | undefined {
    if (!state || /^(select$|add-)/.test(`${state.options.tool}`)) return undefined;
    const word = this.host.hasEveryControl() ? 'main' : this.bar.firstWord;
    const first = word === 'main' ? state.controls.split(' ')[0] : word?.replaceAll('-', '_');
    return state.scents.find(({ name }) => name === first)?.name;
  }

  isSaying(message: string): boolean {
    return !this.notice.hidden && this.notice.firstChild?.textContent === message;
  }

  /** Says something, such as why an edit was refused, until the reader goes on to something else. */
  mention(message: string): void {
    this.notify(message);
    this.staleAt = performance.now() + READING_MS;
  }

  /** The reader has gone on to something else. */
  dropMention(): void {
    if (performance.now() > this.staleAt) this.notify('');
  }

  readonly notify: Remote['notify'] = (message, offer) => {
    const dismiss = () => {
      this.notice.hidden = true;
    };
    const take =
      offer &&
      button(offer.label, () => {
        dismiss();
        offer.take();
      });
    this.staleAt = Infinity;
    this.notice.hidden = !message;
    this.notice.replaceChildren(
      make('p', {}, message),
      take ?? '',
      iconButton('close', this.remote.words().say('dismiss'), dismiss),
    );
  };
}
