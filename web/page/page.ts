// The full page: the header, the toolbar and the panels round one <ant-colony>.

import type { AntColony } from '../element/ant-colony.ts';
import { actionOfKey } from '../element/input.ts';
import {
  actionButton,
  fasterButton,
  fullScreenButton,
  playButton,
  toolButtons,
} from '../shared/buttons.ts';
import { catalogue } from '../shared/catalogue.ts';
import { formatNumber, make, setText } from '../shared/dom.ts';
import { iconButton } from '../shared/icons.ts';
import { followAddress } from './address.ts';
import { optionField } from './fields.ts';
import { onDroppedFile } from './files.ts';
import { steerPanel } from './steer.ts';
import { buildTabs } from './tabs.ts';
import { Workspace } from './workspace.ts';

const THEME_KEY = 'formicary-theme';
const MOST_THREADS = 16;

const part = (id: string) => document.getElementById(id) as HTMLElement;
const colony = document.querySelector('ant-colony') as AntColony;
const { remote } = colony;
const workspace = new Workspace(colony);

function buildScenePicker(picker: HTMLSelectElement): void {
  const own = make('option', { value: '', hidden: true });
  picker.append(
    own,
    ...Object.entries(catalogue.scenes).map(([value, title]) => make('option', { value }, title)),
  );
  picker.addEventListener('change', () =>
    workspace.attempt(() => workspace.openBuiltin(picker.value)),
  );
  let shown: string | undefined;
  remote.onState(({ title }) => {
    if (title === shown) return;
    shown = title;
    own.textContent = title || 'Your scene';
    picker.value =
      Object.keys(catalogue.scenes).find((name) => catalogue.scenes[name] === title) ?? '';
    document.title = title ? `${title} · Formicary` : 'Formicary';
  });
}

function buildReadout(readout: HTMLElement): void {
  const parts = [0, 1, 2, 3].map(() => readout.appendChild(make('span')));
  remote.onPulse(({ ants, fish, delivered, fps, threads }) => {
    const texts = [
      ants || !fish ? `${formatNumber(ants)} ants` : `${formatNumber(fish)} fish`,
      ants || delivered ? `${formatNumber(delivered)} delivered` : '',
      `${Math.round(fps)} fps`,
      threads > 1 ? `${threads} threads` : '1 thread',
    ];
    for (const [i, span] of parts.entries()) setText(span, texts[i] ?? '');
  });
}

function buildToolbar(toolbar: HTMLElement): void {
  const group = (label: string, ...buttons: HTMLElement[]) =>
    make('div', { class: 'buttons', role: 'group', 'aria-label': label }, ...buttons);
  const brush = optionField(remote, 'brush', 'Size');
  remote.onState(({ options }) => {
    brush.hidden = !['food', 'wall', 'mud', 'erase'].includes(`${options.tool}`);
  });
  const view = group('View', actionButton(remote, 'farther'), actionButton(remote, 'closer'));
  view.id = 'view';
  toolbar.append(
    group(
      'Time',
      playButton(remote),
      actionButton(remote, 'step'),
      actionButton(remote, 'restart'),
      fasterButton(remote),
    ),
    toolButtons(remote),
    view,
  );
  brush.classList.add('brush');
  part('stage').append(brush);
}

function storedTheme(choice?: string): string | null {
  try {
    if (choice) localStorage.setItem(THEME_KEY, choice);
    return localStorage.getItem(THEME_KEY);
  } catch {
    return null;
  }
}

function toggleTheme(): void {
  const theme = document.body.dataset.theme === 'light' ? 'dark' : 'light';
  colony.setAttribute('theme', theme);
  storedTheme(theme);
}

const toggleConsole = () =>
  workspace.attempt(async () =>
    (await import('./console.ts')).toggleConsole(part('stage'), workspace),
  );

/** The whole page is the colony's, so its keys work anywhere that they mean nothing else. */
function onKey(event: KeyboardEvent): void {
  const target = event.composedPath()[0] as HTMLElement;
  const typing = target.matches('input[type="text"], textarea, select');
  if (event.defaultPrevented || typing || target.closest('dialog')) return;
  const action = actionOfKey(event);
  const isNative =
    target !== document.body &&
    /^( |Enter|Arrow.*)$/.test(event.key) &&
    !(event.shiftKey && target.matches('button'));
  if (event.key === '`' || event.code === 'Backquote') toggleConsole();
  else if (action && !isNative) remote.tell('act', action);
  else return;
  event.preventDefault();
}

colony.setAttribute('threads', `${Math.min(navigator.hardwareConcurrency || 2, MOST_THREADS)}`);
colony.setAttribute('theme', storedTheme() ?? 'dark');
followAddress(colony);
remote.onState(({ options }) => {
  document.body.dataset.theme = `${options.theme}`;
});
buildScenePicker(part('scenes') as HTMLSelectElement);
buildReadout(part('readout'));
buildToolbar(part('toolbar'));
part('extras').append(
  iconButton('console', 'Console', toggleConsole),
  iconButton('theme', 'Light or dark', toggleTheme),
  fullScreenButton(remote, document.querySelector('main') as HTMLElement),
);
addEventListener('keydown', onKey);
onDroppedFile((file) =>
  workspace.attempt(async () =>
    file.type.startsWith('image/')
      ? (await import('./tracing.ts')).tracePicture(file, workspace)
      : workspace.openFile(file),
  ),
);
buildTabs(part('tabs'), workspace, {
  Steer: () => steerPanel,
  Charts: async () => (await import('./charts.ts')).chartsPanel,
  Edit: async () => (await import('./editor.ts')).editorPanel,
  Share: async () => (await import('./share.ts')).sharePanel,
  Engine: async () => (await import('./hood.ts')).hoodPanel,
})('Steer');
