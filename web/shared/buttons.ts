// The buttons that the element and the page have in common.

import { catalogue } from './catalogue.ts';
import { make, setText } from './dom.ts';
import { type IconName, iconButton, setIcon } from './icons.ts';
import type { Remote } from './remote.ts';

/** A button whose label is one of the words. */
export function wordButton(
  remote: Remote,
  icon: IconName,
  word: string,
  click: () => unknown,
  key?: string,
): HTMLButtonElement {
  const button = iconButton(icon, '', click);
  button.part.add(word);
  remote.onWords((words) => {
    setIcon(button, icon, words.say(word));
    if (key) button.title += ` (${key})`;
  });
  return button;
}

export function actionButton(remote: Remote, name: IconName): HTMLButtonElement {
  const key = catalogue.actions.find((action) => action.name === name)?.keys.split(' ')[0];
  return wordButton(remote, name, name, () => remote.tell('act', name), key);
}

export function undoButton(remote: Remote): HTMLButtonElement {
  const button = actionButton(remote, 'undo');
  button.disabled = true;
  remote.onState(({ undo }) => {
    button.disabled = !undo;
  });
  return button;
}

export function playButton(remote: Remote): HTMLButtonElement {
  const button = iconButton('pause', '', () => remote.tell('act', 'pause'));
  button.part.add('play');
  let does: 'play' | 'pause' = 'pause';
  const show = () => setIcon(button, does, remote.words().say(does));
  remote.onWords(show);
  remote.onState(({ options }) => {
    does = options.paused === 'on' ? 'play' : 'pause';
    show();
  });
  return button;
}

/** Shows the rate that is really reached, beside the one asked for. */
export function fasterButton(remote: Remote): HTMLButtonElement {
  const button = actionButton(remote, 'faster');
  const [rate, wish] = [make('span'), make('span', { class: 'wish' })];
  button.classList.add('faster');
  button.append(make('span', { 'aria-hidden': 'true' }, rate, wish));
  let asked = 1;
  remote.onState(({ options }) => {
    asked = Number(options.rate);
    button.setAttribute('aria-pressed', `${asked > 1}`);
  });
  remote.onPulse((pulse) => {
    const words = remote.words();
    const reached = words.number(Number(pulse.rate.toFixed(pulse.rate < 10 ? 1 : 0)));
    setText(rate, asked > 1 && pulse.rate > 0 ? `${reached}×` : '');
    setText(wish, asked > 1 ? words.say('rate', { rate: asked }) : '');
  });
  return button;
}

/** Each button's `name` is its tool. */
export function toolButtons(remote: Remote): HTMLElement {
  const buttons = (['look', ...catalogue.brushes] as IconName[]).map((name) =>
    Object.assign(actionButton(remote, name), { name }),
  );
  remote.onState(({ options }) => {
    for (const button of buttons)
      button.setAttribute('aria-pressed', `${options.tool === button.name}`);
  });
  const group = make('div', { class: 'buttons', role: 'group' }, ...buttons);
  remote.onWords((words) => group.setAttribute('aria-label', words.say('tools')));
  return group;
}

export function fullScreenButton(remote: Remote, target: Element): HTMLButtonElement {
  const button = wordButton(remote, 'full', 'fullScreen', () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : target.requestFullscreen();
    change.catch(() => remote.notify(remote.words().say('fullScreenRefused')));
  });
  button.hidden = !document.fullscreenEnabled;
  return button;
}
