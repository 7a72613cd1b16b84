// Line icons on a 24 by 24 grid.

import { make } from './dom.ts';

const PATHS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  step: 'M6 6v12l9-6zM18 6v12',
  restart: 'M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5',
  faster: 'M4 7v10l8-5zM13 7v10l8-5z',
  look: 'M6 4l13 7-6 2-2 6z',
  food: 'M9 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 15a3 3 0 1 0 6 0 3 3 0 1 0-6 0M13 15a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  wall: 'M4 6h16v12H4zM4 12h16M10 6v6M15 12v6',
  mud: 'M4 9q2-3 4 0t4 0 4 0 4 0M4 15q2-3 4 0t4 0 4 0 4 0',
  erase: 'M9 19l-5-5 9-9 7 7-7 7zM9 9l7 7M9 19h11',
  closer: 'M12 6v12M6 12h12',
  farther: 'M6 12h12',
  home: 'M4 12l8-7 8 7M7 10v9h10v-9',
  full: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  console: 'M5 7l5 5-5 5M12 18h7',
  theme: 'M19 14a7.5 7.5 0 1 1-9-9 6.5 6.5 0 0 0 9 9z',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  revert: 'M5 5v14M19 5L9 12l10 7z',
  more: 'M7 14l5-5 5 5',
  close: 'M7 7l10 10M17 7L7 17',
};
export type IconName = keyof typeof PATHS;

const SVG = 'http://www.w3.org/2000/svg';

export function setIcon(button: HTMLButtonElement, name: IconName, label: string): void {
  button.querySelector('path')?.setAttribute('d', PATHS[name]);
  button.title = label;
  button.setAttribute('aria-label', label);
}

export function iconButton(name: IconName, label: string, click: () => unknown): HTMLButtonElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.append(document.createElementNS(SVG, 'path'));
  const button = make('button', { type: 'button', class: 'icon', part: 'button', click }, svg);
  setIcon(button, name, label);
  return button;
}
