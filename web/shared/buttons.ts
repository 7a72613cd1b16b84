// The buttons that the element and the page have in common. Their words come from the core.

import { catalogue } from './catalogue.ts';
import { make, setText } from './dom.ts';
import { type IconName, iconButton, setIcon } from './icons.ts';
import type { Remote } from './remote.ts';

export function actionButton(remote: Remote, name: IconName): HTMLButtonElement {
  const action = catalogue.actions.find((action) => action.name === name);
  const button = iconButton(name, action?.help ?? name, () => remote.tell('act', name));
  button.title += ` (${action?.keys.split(' ')[0]})`;
  return button;
}

export function playButton(remote: Remote): HTMLButtonElement {
  const button = iconButton('pause', 'Pause', () => remote.tell('act', 'pause'));
  remote.onState(({ options }) =>
    options.paused === 'on' ? setIcon(button, 'play', 'Play') : setIcon(button, 'pause', 'Pause'),
  );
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
    const reached = pulse.rate.toFixed(pulse.rate < 10 ? 1 : 0);
    setText(rate, asked > 1 ? `${reached}×` : '');
    setText(wish, asked > 1 ? ` of ${asked}×` : '');
  });
  return button;
}

export function toolButtons(remote: Remote): HTMLElement {
  const tools = ['look', 'food', 'wall', 'mud', 'erase'] as const;
  const buttons = tools.map((tool) => actionButton(remote, tool));
  remote.onState(({ options }) => {
    for (const [i, button] of buttons.entries())
      button.setAttribute('aria-pressed', `${options.tool === tools[i]}`);
  });
  return make('div', { class: 'buttons', role: 'group', 'aria-label': 'Tools' }, ...buttons);
}

export function fullScreenButton(remote: Remote, target: Element): HTMLButtonElement {
  const button = iconButton('full', 'Full screen', () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : target.requestFullscreen();
    change.catch(() => remote.notify('The browser refused full screen.'));
  });
  button.hidden = !document.fullscreenEnabled;
  return button;
}
