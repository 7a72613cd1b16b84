// What is in the element's shadow root.

import {
  actionButton,
  fasterButton,
  fullScreenButton,
  playButton,
  toolButtons,
} from '../shared/buttons.ts';
import { catalogue, findParameter } from '../shared/catalogue.ts';
import controlStyles from '../shared/controls.css';
import { addStyles, button, make } from '../shared/dom.ts';
import { iconButton } from '../shared/icons.ts';
import type { Parameter, State } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { firstParameters, SliderList } from '../shared/sliders.ts';
import elementStyles from './element.css';
import { listenToInput } from './input.ts';
import { gateReadout, summary } from './readouts.ts';

const KEYWORDS = ['none', 'tools', 'main', 'all'];
const READING_MS = 1500;

export class Face {
  canvas = make('canvas');
  readonly surface = make('div', {
    class: 'surface',
    tabindex: 0,
    role: 'application',
    'aria-label': 'Ant colony. Space plays or pauses, arrows pan, plus and minus zoom.',
    'aria-describedby': 'summary',
  });
  readonly showEngagement: () => void;
  private readonly poster = make('img', { class: 'poster', alt: '', hidden: true });
  private readonly notice = make('div', { class: 'notice', role: 'alert', hidden: true });
  private readonly start: HTMLButtonElement;
  private readonly tools: HTMLElement;
  private readonly sliders: SliderList;
  private readonly bar: HTMLElement;
  private readonly frame: HTMLElement;
  private state?: State;
  private painted = false;
  private staleAt = Infinity;

  constructor(
    private readonly host: HTMLElement,
    remote: Remote,
  ) {
    const root = host.attachShadow({ mode: 'open' });
    addStyles(root, controlStyles + elementStyles);
    this.start = iconButton('play', 'Play the colony', () => {
      this.surface.focus({ preventScroll: true });
      remote.tell('set', 'paused', 'off');
    });
    this.start.classList.add('start');
    this.start.hidden = true;
    const hint = make(
      'p',
      { class: 'hint', hidden: true },
      'Following an ant. Press to let it go.',
    );
    const home = actionButton(remote, 'home');
    home.classList.add('home');
    home.hidden = true;
    this.tools = make(
      'div',
      { class: 'buttons' },
      fasterButton(remote),
      toolButtons(remote),
      fullScreenButton(remote, host),
    );
    this.sliders = new SliderList(make('div', { class: 'sliders' }), remote);
    this.bar = make(
      'div',
      { class: 'bar' },
      make(
        'div',
        { class: 'buttons' },
        playButton(remote),
        actionButton(remote, 'restart'),
        this.tools,
      ),
      this.sliders.element,
    );
    const stage = make(
      'div',
      { class: 'stage' },
      this.surface,
      this.poster,
      gateReadout(remote),
      hint,
      home,
      this.start,
      this.notice,
      summary(remote),
    );
    this.frame = make('div', { class: 'themed', 'data-theme': 'dark' }, stage, this.bar);
    root.append(make('div', { class: 'reset' }, this.frame));
    this.showEngagement = listenToInput(host, this.surface, remote);

    remote.onState((state) => {
      this.state = state;
      home.hidden = !state.moved;
      if (state.options.paused === 'off') this.start.hidden = true;
      this.showControls();
    });
    remote.onPulse(({ frames, watching }) => {
      hint.hidden = !watching;
      this.painted ||= frames > 0;
      this.poster.hidden ||= this.painted;
    });
  }

  /** A canvas can be handed to a worker only once, so each engine gets a new one. */
  renewCanvas(): HTMLCanvasElement {
    this.canvas = make('canvas');
    this.surface.replaceChildren(this.canvas);
    return this.canvas;
  }

  offerToPlay(): void {
    this.start.hidden = false;
  }

  showTheme(theme: string): void {
    this.frame.dataset.theme = theme;
  }

  showPoster(url: string | null): void {
    this.poster.hidden = !url || this.painted;
    if (url) this.poster.src = url;
  }

  private get words(): string[] {
    const controls = this.host.getAttribute('controls');
    return controls === null ? [] : (controls.trim().toLowerCase() || 'main').split(/[\s,]+/);
  }

  get unknownControls(): string[] {
    return this.words.filter((word) => !KEYWORDS.includes(word) && !findParameter(word));
  }

  showControls(): void {
    const { state, words } = this;
    const parameters = words.flatMap((word): Parameter | Parameter[] => {
      if (word === 'all')
        return catalogue.parameters.filter(({ name }) => state?.parameters[name]?.applies);
      if (word === 'main')
        return state ? firstParameters(state) : catalogue.parameters.filter(({ main }) => main);
      return findParameter(word) ?? [];
    });
    this.bar.hidden = words.includes('none');
    this.tools.hidden = !words.includes('tools');
    const chosen = [...new Set(parameters)];
    this.bar.style.setProperty('--sliders', `${chosen.length}`);
    this.bar.classList.toggle('many', chosen.length > 4);
    this.sliders.show(chosen, state);
  }

  /** Says why something that the reader tried did not work. */
  refuse(message: string): void {
    this.notify(message);
    this.staleAt = performance.now() + READING_MS;
  }

  /** The reader has gone on to something else. */
  dropRefusal(): void {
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
      iconButton('close', 'Dismiss', dismiss),
    );
  };
}
