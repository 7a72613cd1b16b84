// Tells an engine what the attributes say: all of it at the start, and then each change.

import { findParameter } from '../shared/catalogue.ts';
import type { Call, State } from '../shared/protocol.ts';
import { ticksOf } from '../shared/time.ts';
import {
  antOf,
  CORE_LAYERS,
  changesOf,
  DEFAULT_SOURCE,
  isOn,
  listOf,
  OWN_LAYERS,
  SCENE_ATTRIBUTES,
  sourceOf,
  themeOf,
  wantsStillness,
} from './attributes.ts';
import type { Place } from './session.ts';

/** Under reduced motion the colony is shown as it is after this many ticks, if they are quick. */
const FORMED_TICKS = 900;
const FORMING_MS = 1500;
/** These hold for any scene. The camera and the time are set after each load. */
const SETTINGS = ['theme', 'palette', 'resolution', 'colours', 'show', 'controls', 'loop'];
/** What the reader may have changed, and a new engine takes over. */
const READERS_OPTIONS = ['paused', 'rate', 'tool', 'brush', 'shape', 'theme', 'palette'];

export interface Stage {
  element: HTMLElement;
  state(): State | undefined;
  /** The part of the element that shows the picture. */
  surface: HTMLElement;
  colours(): Record<string, number>;
  hasTimeline(): boolean;
  complain(error: unknown): void;
}

export class Director {
  constructor(private readonly stage: Stage) {}

  private attribute(name: string): string | null {
    return this.stage.element.getAttribute(name);
  }

  private ticks(name: string): number {
    return ticksOf(this.attribute(name) || 0, name);
  }

  private resize(call: Call): Promise<void> {
    const { surface } = this.stage;
    // A slide deck scales its slides with a transform, which the layout's size does not show.
    const scale = surface.getBoundingClientRect().width / surface.offsetWidth;
    const ratio = devicePixelRatio * (Math.abs(scale - 1) > 0.01 ? scale : 1);
    return call('resize', {
      width: Math.round(surface.clientWidth * ratio),
      height: Math.round(surface.clientHeight * ratio),
      ratio,
      full: this.attribute('resolution') === 'full',
    });
  }

  private async showLayers(call: Call): Promise<void> {
    const named = (name: string) =>
      listOf(this.attribute(name))
        .filter((layer) => !OWN_LAYERS.includes(layer))
        .join(' ');
    await Promise.all([
      call('layers', CORE_LAYERS, true),
      call('layers', 'sensors', false),
      call('layers', named('show'), true),
      call('layers', named('hide'), false),
    ]);
  }

  private async aim(call: Call, glide: boolean): Promise<void> {
    await call('view', this.attribute('view')?.trim() ?? '', glide);
    await call('watch', antOf(this.attribute('watch')), glide);
  }

  private async stretch(call: Call): Promise<void> {
    await call('stretch', this.ticks('start-at'), this.ticks('loop'));
  }

  /** Passes on one attribute; or "colours", which are not one. */
  async apply(call: Call, name: string): Promise<void> {
    const value = this.attribute(name);
    if (SCENE_ATTRIBUTES.includes(name)) return this.load(call);
    if (findParameter(name, this.stage.state()))
      return value === null ? call('reset', name) : call('assign', name, value.trim());
    switch (name) {
      case 'paused':
        return call('set', 'paused', isOn(value) ? 'on' : 'off');
      case 'theme':
        return call('set', 'theme', themeOf(this.stage.element));
      case 'palette':
        return call('set', 'palette', value ?? 'standard');
      case 'resolution':
        return this.resize(call);
      case 'colours':
        return call('colours', this.stage.colours());
      case 'controls':
        return call('set', 'timeline', this.stage.hasTimeline() ? 'on' : 'off');
      case 'show':
      case 'hide':
        return this.showLayers(call);
      case 'view':
      case 'watch':
        return this.aim(call, !wantsStillness());
      case 'loop':
        return this.stretch(call);
      case 'start-at':
        await this.stretch(call);
        return call('act', 'restart');
    }
  }

  /** Opens the author's scene. If that is refused, the one that was open stays. */
  async load(call: Call, source = sourceOf(this.stage.element)): Promise<void> {
    const { element, complain } = this.stage;
    const { errors } = await call('load', await source, changesOf(element));
    if (errors.length) complain(errors.join('\n'));
    for (const change of changesOf(element, this.stage.state()))
      await call('assign', ...change).catch(complain);
    const arrive = async () => call('seek', this.ticks('start-at'));
    if (this.attribute('start-at')) await arrive().catch(complain);
    if (this.attribute('view') || this.attribute('watch') !== null)
      await this.aim(call, false).catch(complain);
  }

  private async begin(call: Call): Promise<void> {
    const paused = isOn(this.attribute('paused'));
    await call('set', 'paused', paused || wantsStillness() ? 'on' : 'off');
    try {
      await this.load(call);
    } catch (error) {
      await this.load(call, Promise.resolve(DEFAULT_SOURCE));
      this.stage.complain(error);
    }
    if (wantsStillness() && !paused && !this.attribute('start-at'))
      await call('step', FORMED_TICKS, FORMING_MS);
  }

  private async carryOn(call: Call, { work, state, camera }: Place): Promise<void> {
    for (const option of READERS_OPTIONS)
      if (state) await call('set', option, `${state.options[option]}`);
    await call('resume', work);
    // The entity or the ant may be gone by now.
    await this.aim(call, false).catch(() => {});
    if (state?.moved && camera?.width) await call('aim', camera);
    if (state && state.watched >= 0) await call('watch', state.watched, false).catch(() => {});
  }

  async configure(call: Call, place?: Place): Promise<void> {
    await Promise.all(SETTINGS.map((name) => this.apply(call, name).catch(this.stage.complain)));
    await (place ? this.carryOn(call, place) : this.begin(call));
    await call('act', 'forget');
  }
}
