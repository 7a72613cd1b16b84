// The full page: the header, the toolbar and the panels round one <ant-colony>.

import '../element/ant-colony.ts';
import type { AntColony } from '../element/ant-colony.ts';
import { actionOfKey, isUsedBy } from '../element/input.ts';
import { BrushList, holdsBrush, usualBrushes } from '../shared/brushes.ts';
import {
  actionButton,
  fasterButton,
  fullScreenButton,
  playButton,
  toolButtons,
  undoButton,
} from '../shared/buttons.ts';
import { catalogue } from '../shared/catalogue.ts';
import { formatNumber, make, setText, titleOf } from '../shared/dom.ts';
import { iconButton } from '../shared/icons.ts';
import type { State } from '../shared/protocol.ts';
import { timeline } from '../shared/timeline.ts';
import { followAddress, mendAddress } from './address/attributes.ts';
import { followHistory } from './address/navigation.ts';
import { chartsPanel } from './charts/panel.ts';
import { optionField } from './common/fields.ts';
import { onDroppedFile, onPastedPicture } from './common/files.ts';
import { migrateDrafts } from './documents/drafts.ts';
import { followOtherTabs } from './documents/other-tabs.ts';
import { keepPictures } from './documents/pictures.ts';
import { prefer, recallPreferences } from './frame/preferences.ts';
import { buildTabs } from './frame/tabs.ts';
import { steerPanel } from './steer/panel.ts';
import { Workspace } from './workspace.ts';

const MOST_THREADS = 16;

mendAddress();
const arrival = new URL(location.href);
const part = (id: string) => document.getElementById(id) as HTMLElement;
const colony = document.querySelector('ant-colony') as AntColony;
const { remote } = colony;
colony.servePage({ hasEveryControl: true });
colony.setAttribute('threads', `${Math.min(navigator.hardwareConcurrency || 2, MOST_THREADS)}`);
recallPreferences(colony);
followAddress(colony);
const workspace = new Workspace(colony);
migrateDrafts(workspace);
followHistory(workspace);
followOtherTabs(workspace);

function buildScenePicker(picker: HTMLElement): void {
  // The HTML names the default scene, and an address may be about to open another.
  if (arrival.search || arrival.hash) setText(picker.lastElementChild as Element, '…');
  picker.addEventListener('click', () =>
    workspace.attempt(async () => (await import('./documents/gallery.ts')).showGallery(workspace)),
  );
  remote.onState(({ title, edition }) => {
    if (!edition) return;
    setText(picker.lastElementChild as Element, title || 'Your scene');
    document.title = title ? `${title} · Formicary` : 'Formicary';
  });
}

function buildReadout(readout: HTMLElement): void {
  const parts = [0, 1, 2].map(() => readout.appendChild(make('span')));
  remote.onPulse(({ ants, fish, delivered, piles, grains }) => {
    const moved = grains.reduce((sum, kind) => sum + kind.moved, 0);
    const texts = [
      ants || !fish ? `${formatNumber(ants)} ants` : `${formatNumber(fish)} fish`,
      (ants && piles.length) || delivered ? `${formatNumber(delivered)} delivered` : '',
      grains.length ? `${formatNumber(moved)} grains moved` : '',
    ];
    for (const [i, span] of parts.entries()) setText(span, texts[i] ?? '');
  });
}

/** The built-in brushes have only icons, and a finger gets no tooltip, so this label names them. */
function brushLabel({ options }: State): string {
  const tool = `${options.tool}`;
  if (!catalogue.brushes.includes(tool)) return 'Size';
  return tool === 'erase' ? 'Eraser size' : `${titleOf(tool)} size`;
}

function buildToolbar(toolbar: HTMLElement): void {
  const group = (label: string, ...buttons: HTMLElement[]) =>
    make('div', { class: 'buttons', role: 'group', 'aria-label': label }, ...buttons);
  const brush = optionField(remote, 'brush', 'Size', brushLabel);
  brush.hidden = true;
  const [tools, ownBrushes] = [toolButtons(remote), new BrushList(remote)];
  tools.append(ownBrushes.element);
  remote.onState((state) => {
    brush.hidden = !holdsBrush(state);
    ownBrushes.show(usualBrushes(state), state);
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
    timeline(remote),
    group('Drawing', tools, undoButton(remote), brush),
    view,
  );
  brush.classList.add('brush');
}

const toggleTheme = () =>
  prefer(colony, 'theme', document.body.dataset.theme === 'light' ? 'dark' : 'light');

const toggleConsole = () =>
  workspace.attempt(async () =>
    (await import('./console/console.ts')).toggleConsole(part('stage'), workspace),
  );

/** The control that the pointer has just used keeps the focus, but not Space or Enter. */
let clicked: EventTarget | null | undefined;

/** The whole page is the colony's, so its keys work anywhere that they mean nothing else. */
function onKey(event: KeyboardEvent): void {
  const target = event.composedPath()[0] as HTMLElement;
  if (event.key === 'Tab') clicked = undefined;
  const action = actionOfKey(event);
  const isLeftOver =
    target === clicked &&
    (event.key === ' ' || (target.matches('select') && event.key.length === 1));
  const movesInPanel =
    /^Arrow/.test(event.key) && !event.shiftKey && target.matches('[role^="tab"], [role="log"]');
  if (
    event.defaultPrevented ||
    target.closest('dialog') ||
    movesInPanel ||
    (isUsedBy(target, event) && !isLeftOver)
  )
    return;
  if (event.key === '`' || event.code === 'Backquote') toggleConsole();
  else if (action) remote.tell('act', action);
  else return;
  event.preventDefault();
  // Firefox would press a button when the key comes up.
  if (isLeftOver) target.blur();
}

remote.onState(({ options }) => {
  document.body.dataset.theme = `${options.theme}`;
});
buildScenePicker(part('scenes'));
keepPictures(workspace);
buildReadout(part('readout'));
buildToolbar(part('toolbar'));
part('extras').append(
  iconButton('console', 'Console', toggleConsole),
  iconButton('theme', 'Light or dark', toggleTheme),
  fullScreenButton(remote, document.querySelector('main') as HTMLElement),
);
addEventListener('keydown', onKey);
addEventListener('pointerup', (event) => {
  const target = event.composedPath()[0] as Element;
  if (!target.closest('dialog'))
    clicked = target.closest('button, summary, select, input[type="checkbox"]');
});
const takeFile = (file: File) =>
  workspace.attempt(async () =>
    file.type.startsWith('image/')
      ? (await import('./tracing/dialog.ts')).tracePicture(file, workspace)
      : workspace.openFile(file),
  );
onDroppedFile(takeFile);
onPastedPicture(takeFile);
const showTab = buildTabs(part('tabs'), workspace, {
  Steer: () => steerPanel,
  Charts: () => chartsPanel(arrival),
  Edit: async () => (await import('./edit/panel.ts')).editorPanel,
  Rules: async () => (await import('./rules/panel.ts')).rulesPanel,
  Share: async () => (await import('./share/panel.ts')).sharePanel,
  Engine: async () => (await import('./engine/panel.ts')).enginePanel,
});
showTab(arrival.searchParams.has('lab') ? 'Charts' : 'Steer');
workspace.showNote = () => {
  // The laboratory stays, because it has words of its own for each scene.
  if (!document.querySelector<HTMLElement>('.lab')?.offsetParent) showTab('Steer');
  part('panel-steer').scrollTop = 0;
};
