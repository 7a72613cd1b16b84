// The scene picker: the built-in scenes by purpose, and the reader's own.

import { button, make } from '../../shared/dom.ts';
import { iconButton } from '../../shared/icons.ts';
import { row } from '../common/fields.ts';
import { chooseFile } from '../common/files.ts';
import type { Workspace } from '../workspace.ts';
import { card, pictureOf } from './cards.ts';
import { isOtherLook } from './looks.ts';
import { MyScenes } from './my-scenes.ts';
import { onWriteElsewhere } from './store.ts';

/** A scene that is in none of these is in the first. */
const GROUPS: Record<string, string[]> = {
  'Colonies to watch': [],
  'Ants that build, warn and find their way': ['farm', 'cemetery', 'alarm', 'desert'],
  'Experiments with real ants': [
    'bridge-equal',
    'bridge-short',
    'bridge-crowded',
    'shortcut',
    'feeders',
    'mill',
    'refraction',
  ],
  'Write the rule': ['contest', 'slime', 'network'],
  'Fish and pixels': ['pond', 'aquarium', 'shapes'],
};

/** The first click may have moved another scene's button under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

class Gallery {
  readonly mine: MyScenes;
  readonly dialog: HTMLDialogElement;

  constructor(private readonly workspace: Workspace) {
    this.mine = new MyScenes(workspace.keeper, (id) =>
      this.leaveFor(() => workspace.openDocument(id)),
    );
    const listed = Object.values(GROUPS).flat();
    const groups = Object.entries(GROUPS).flatMap(([heading, names]) => {
      const scenes = Object.entries(SCENE_TITLES).filter(([name]) =>
        names.length ? names.includes(name) : !listed.includes(name) && !isOtherLook(name),
      );
      const cards = scenes.map(([name, title]) =>
        card(title, pictureOf(name), () => this.leaveFor(() => workspace.openBuiltin(name))),
      );
      return cards.length
        ? [make('h2', {}, heading), make('div', { class: 'cards' }, ...cards)]
        : [];
    });
    const own = row(
      make('h2', { id: 'my-scenes' }, 'My scenes'),
      button('New scene', () => this.leaveFor(() => workspace.openNew())),
      button('Open a file', () =>
        this.leaveFor(() =>
          chooseFile('', (file) => workspace.attempt(() => workspace.openFile(file))),
        ),
      ),
    );
    this.dialog = make(
      'dialog',
      { class: 'gallery stack', 'aria-label': 'Scenes', close: () => this.dialog.remove() },
      row(
        make('h2', {}, 'Scenes'),
        make('a', { href: '#my-scenes', click: this.showMine }, 'My scenes'),
        iconButton('close', 'Close', () => this.dialog.close()),
      ),
      ...groups,
      own,
      this.mine.cards,
      this.mine.deleted,
      this.mine.message,
    );
    const stopListening = onWriteElsewhere(() => this.mine.list());
    this.dialog.addEventListener('close', stopListening);
    this.dialog.addEventListener('click', ignoreSecondClick, { capture: true });
    this.dialog.addEventListener(
      'click',
      ({ target }) => target === this.dialog && this.dialog.close(),
    );
  }

  readonly showMine = (event?: Event): void => {
    event?.preventDefault();
    this.dialog.querySelector('#my-scenes')?.scrollIntoView();
  };

  private leaveFor(action: () => unknown): void {
    this.dialog.close();
    this.workspace.attempt(action);
  }
}

export async function showGallery(workspace: Workspace, atMine = false): Promise<void> {
  const gallery = new Gallery(workspace);
  document.body.appendChild(gallery.dialog).showModal();
  await gallery.mine.refresh();
  if (atMine) gallery.showMine();
}
