// Every word that the element shows, and numbers in the page's language. An author's `strings`
// replace any of them. {name} stands for a value.

import { catalogue } from './catalogue.ts';
import { formatNumber, titleOf } from './dom.ts';

const PHRASES = {
  play: 'Play',
  pause: 'Pause',
  start: 'Play the colony',
  revert: 'Back to the original scene',
  fullScreen: 'Full screen',
  fullScreenRefused: 'The browser refused full screen.',
  dismiss: 'Dismiss',
  tools: 'Tools',
  more: 'More controls',
  rate: ' of {rate}×',
  surface: 'Ant colony. Space plays or pauses, arrows pan, plus and minus zoom.',
  engaged: 'Scroll to zoom. Esc lets go.',
  typed: '{name}, as a number',
  timeline: 'Time',
  seeking: 'Going to {time}',
  skip: 'Skip',
  following: 'Following an ant. Press to let it go.',
  waiting: 'It waits in the nest.',
  searching: 'It is searching for food.',
  scouting: 'It is a scout, and looks for new food away from the busy trails.',
  carrying: 'It is carrying food home.',
  returning: 'It has given up, and is going home.',
  roaming: 'It is searching.',
  falling: 'It is falling.',
  holding: 'It is carrying a grain ({grain}).',
  resting: 'It is standing still.',
  walking: 'It walks by the rule “{rule}”.',
  sensedScent: 'Scent “{scent}”:',
  sensors: 'Left {left}, ahead {front}, right {right}.',
  noScent: 'It smells nothing.',
  sensesWall: 'wall',
  sensesFood: 'food',
  sensesNest: 'nest',
  gateShares: 'Share of the last {seconds} s of crossings',
  gateCrossings: '{count} crossings',
  gateTotal: '{count} in all',
  otherGates: '{count} others',
  scores: 'Morsels delivered',
  colony: 'Colony {number}',
  untitled: 'A colony',
  summary: '{title}. {note} After {seconds} seconds: {counts}.',
  summaryPaused: '{title}, paused',
  summaryAnts: '{ants} ants have delivered {delivered} morsels and carry {carried}',
  summaryWalkers: '{ants} ants live here',
  summaryGrains: '{moved} grains ({name}) have been moved',
  summaryFish: '{fish} fish swim',
  summaryGate: 'gate {name} has counted {count}',
  summaryEmpty: 'nothing lives here',
  printed: 'A living ant colony, which runs on the web page.',
  abandoned: 'The changes that came later in this run were abandoned.',
  cancelledOne: 'A timed command was removed to make way for this change.',
  cancelled: '{count} timed commands were removed to make way for this change.',
  restarted: 'The simulation stopped ({cause}) and was restarted with your scene.',
  cannotStart: 'The colony cannot start: {cause}.',
  tryAgain: 'Try again',
};

export type Strings = Record<string, string>;
type Key = keyof typeof PHRASES | (string & {});

/**
 * Actions go by their names, and parameters by theirs and by NAME_unit and NAME_help. A scene's own
 * brush goes by NAME_brush.
 */
export const DEFAULT_STRINGS: Strings = {
  ...Object.fromEntries(catalogue.actions.map(({ name, help }) => [name, help])),
  ...Object.fromEntries(
    catalogue.parameters.flatMap(({ name, unit, help, scale }) => [
      [name, titleOf(name)],
      [`${name}_help`, help],
      ...(scale === 'choice'
        ? unit.split('|').map((choice) => [choice, choice])
        : [[`${name}_unit`, unit]]),
    ]),
  ),
  half_life: 'Scent half-life',
  ...PHRASES,
};

export class Words {
  readonly number: (value: number) => string;

  constructor(
    private readonly strings: Strings = {},
    lang = '',
  ) {
    // English needs no Intl, which would hold up the host page for some 20 ms as it loads.
    this.number = /^(en(-(US|GB))?)?$/i.test(lang) ? formatNumber : formatterOf(lang);
  }

  say(key: Key, values: Record<string, string | number> = {}, otherwise = ''): string {
    const phrase =
      [this.strings[key], DEFAULT_STRINGS[key], otherwise].find(
        (text) => typeof text === 'string',
      ) ?? '';
    return phrase.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? '';
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  get hasDecimalComma(): boolean {
    return this.number(1.5).includes(',');
  }
}

function formatterOf(lang: string): (value: number) => string {
  try {
    return new Intl.NumberFormat(lang, { maximumFractionDigits: 4 }).format;
  } catch {
    return formatNumber; // the page's `lang` is no language tag
  }
}
