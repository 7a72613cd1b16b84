// Tells an engine what the attributes say: all of it with each scene, and then each change.

import { catalogue, findParameter } from '../shared/catalogue.ts';
import type { Assignment, Call, OpenRequest, Setting, Source, State } from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { ticksOf } from '../shared/time.ts';
import {
  assignmentsOf,
  DEFAULT_SOURCE,
  isOn,
  listOf,
  OWN_LAYERS,
  otherAttributesOf,
  sourceOf,
  themeOf,
  wantsStillness,
  watchOf,
} from './attributes.ts';
import type { Handover } from './session.ts';

/** Under reduced motion the colony is shown as it is after this many ticks, if they are quick. */
const FORMING = { ticks: 900, withinMs: 1500 };
/** A new engine is told these once. They hold for any scene. */
const ENGINE_SETTINGS = ['theme', 'palette', 'resolution', 'colours', 'controls', 'no-following'];
/** What the reader may have changed, and a new engine takes over. */
const READERS_OPTIONS = ['paused', 'rate', 'brush', 'shape', 'theme', 'palette'];
const USUAL_LAYERS = [true, false].map((shown): Setting => {
  const layers = Object.keys(catalogue.layers).filter((name) => catalogue.layers[name] === shown);
  return ['layers', layers.join(' '), shown];
});

/** Attributes by name; null for one that is to be taken away. */
export type Attributes = Record<string, string | null>;

/** What the director needs of its element. */
export interface Directed {
  element: HTMLElement;
  state(): State | undefined;
  /** The part of the element that shows the picture. */
  surface: HTMLElement;
  colours(): Record<string, number>;
  hasTimeline(): boolean;
  /** The brush that the reader is to hold as the scene opens, if any. */
  openingBrush(): string | undefined;
  /** Values for the scene's own sliders that are not in attributes yet. */
  sliderValues(): Assignment[];
  complain(error: unknown): void;
}

export class Director {
  constructor(private readonly directed: Directed) {}

  /** What one setting asks of the engine. `instead` overrides the element's attributes. */
  private settingsOf(name: string, instead: Attributes = {}, glide = false): Setting[] {
    const { element, colours, hasTimeline } = this.directed;
    const read = (attribute: string) =>
      attribute in instead ? (instead[attribute] ?? null) : element.getAttribute(attribute);
    const ticks = (attribute: string) => ticksOf(read(attribute) || 0, attribute);
    const layers = (attribute: string) =>
      listOf(read(attribute))
        .filter((layer) => !OWN_LAYERS.includes(layer))
        .join(' ');
    switch (name) {
      case 'paused':
        return [['set', 'paused', isOn(read(name)) ? 'on' : 'off']];
      case 'no-following':
        return [['set', 'following', isOn(read(name)) ? 'off' : 'on']];
      case 'theme':
        return [['set', 'theme', themeOf(element)]];
      case 'palette':
        return [['set', 'palette', read(name) ?? 'standard']];
      case 'resolution':
        return [this.size(read(name) === 'full')];
      case 'colours':
        return [['colours', colours()]];
      case 'controls':
        return [['set', 'timeline', hasTimeline() ? 'on' : 'off']];
      case 'show':
        return [
          ...USUAL_LAYERS,
          ['layers', layers('show'), true],
          ['layers', layers('hide'), false],
        ];
      case 'view': {
        const [ant, size] = watchOf(read('watch'));
        const settings: Setting[] = [
          ['view', read('view')?.trim() ?? '', glide],
          ['watch', ant, glide],
        ];
        return size ? [...settings, ['zoom', ...size]] : settings;
      }
      case 'loop':
      case 'start-at':
        return [['stretch', ticks('start-at'), ticks('loop')]];
      default:
        return [];
    }
  }

  private size(full: boolean): Setting {
    const { surface } = this.directed;
    // A slide deck scales its slides with a transform, which the layout's size does not show.
    const scale = surface.getBoundingClientRect().width / surface.offsetWidth;
    const ratio = devicePixelRatio * (Math.abs(scale - 1) > 0.01 ? scale : 1);
    const [width, height] = [surface.clientWidth * ratio, surface.clientHeight * ratio];
    return ['resize', { width: Math.round(width), height: Math.round(height), ratio, full }];
  }

  /** An attribute that cannot be read is reported, and does not keep the scene from opening. */
  private readable(names: string[], instead: Attributes = {}): Setting[] {
    return names.flatMap((name) => {
      try {
        return this.settingsOf(name, instead);
      } catch (error) {
        this.directed.complain(error);
        return [];
      }
    });
  }

  /** How the attributes say that a scene is shown. */
  private showing(instead: Attributes = {}): { settings: Setting[]; view: Setting[] } {
    return {
      settings: this.readable(['show', 'loop'], instead),
      view: this.readable(['view'], instead),
    };
  }

  /** Passes on one setting: what `settingOf` gives for an attribute, or "colours". */
  async apply(call: Call, name: string): Promise<void> {
    const { element, state } = this.directed;
    const value = element.getAttribute(name);
    if (name === 'scene')
      return this.openAuthors(call, await sourceOf(element), { undoable: true });
    if (findParameter(name, state()))
      return value === null ? call('reset', name) : call('assign', name, value.trim());
    for (const [request, ...args] of this.settingsOf(name, {}, !wantsStillness()))
      await call(request, ...args);
    if (name === 'start-at') await call('act', 'restart');
  }

  /** Opens a scene as the attributes say. If it is refused, the one that was open stays. */
  async open(call: Call, request: OpenRequest, instead: Attributes = {}): Promise<void> {
    const { settings, view } = this.showing(instead);
    const faults = await call('open', {
      ...request,
      settings: [...(request.settings ?? []), ...settings],
      view,
    });
    const brush = this.directed.openingBrush();
    if (brush) await call('set', 'tool', brush);
    const [first] = faults;
    const message = faults.map((fault) => fault.message).join('\n');
    if (first) this.directed.complain(new Refusal(message, first.code, first.line));
  }

  private async openAuthors(call: Call, source: Source, more: Partial<OpenRequest>): Promise<void> {
    const { element, state, sliderValues, complain } = this.directed;
    const sliders = [...otherAttributesOf(element), ...sliderValues()];
    await this.open(call, { source, values: assignmentsOf(element), sliders, ...more });
    // Nobody knew these for sliders if they were set while the scene was on its way.
    for (const [name, value] of assignmentsOf(element, state()))
      if (!sliders.some((sent) => sent[0] === name && sent[1] === value))
        await call('assign', name, value).catch(complain);
  }

  /** Gives an element's first engine its scene; the default one if that is refused. */
  async begin(call: Call): Promise<void> {
    const { element, complain } = this.directed;
    const paused = isOn(element.getAttribute('paused'));
    const isStill = wantsStillness();
    const first = (): Partial<OpenRequest> => ({
      settings: [
        ...this.readable(ENGINE_SETTINGS),
        ['set', 'paused', paused || isStill ? 'on' : 'off'],
      ],
      forming: isStill && !paused && !element.getAttribute('start-at') ? FORMING : undefined,
    });
    try {
      await this.openAuthors(call, await sourceOf(element), first());
    } catch (error) {
      await this.openAuthors(call, DEFAULT_SOURCE, first());
      complain(error);
    }
  }

  async resume(call: Call, { point, state, camera }: Handover): Promise<void> {
    const { settings, view } = this.showing();
    settings.push(...this.readable(ENGINE_SETTINGS));
    if (state) {
      for (const option of READERS_OPTIONS)
        settings.push(['set', option, `${state.options[option]}`]);
      // The tool may be one of the scene's own brushes, so it must wait for the scene.
      view.push(['set', 'tool', `${state.options.tool}`]);
      if (state.moved && camera?.width) view.push(['aim', camera]);
      if (state.watched >= 0) view.push(['watch', state.watched, false]);
    }
    await call('resume', point, settings, view);
  }
}
