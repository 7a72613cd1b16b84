// The scene picker: the built-in scenes by purpose, and the reader's own.

import { quote } from '../../shared/catalogue.ts';
import { button, make } from '../../shared/dom.ts';
import { iconButton } from '../../shared/icons.ts';
import { row } from '../common/fields.ts';
import { chooseFile, downloadFile, stemOf } from '../common/files.ts';
import type { Workspace } from '../workspace.ts';
import {
  copyDocument,
  findPicture,
  listDocuments,
  type SceneDocument,
  storageFault,
  storeDocument,
  titleOfScene,
} from './store.ts';

/** A scene that is in none of these is in the first. */
const GROUPS: Record<string, string[]> = {
  'Colonies to watch': [],
  'Experiments with real ants': [
    'bridge-equal',
    'bridge-short',
    'bridge-crowded',
    'shortcut',
    'feeders',
    'mill',
    'refraction',
  ],
  'Write the rule': ['contest', 'slime'],
  'Fish and pixels': ['pond', 'aquarium', 'shapes'],
};
const KEEPING =
  'These are kept in this browser alone. Safari may clear them after a week without a visit, so download those you care about.';

const card = (title: string, picture: HTMLElement, click: () => unknown) =>
  make(
    'button',
    { type: 'button', class: 'card', click },
    picture,
    make('span', { class: 'card-title' }, title),
  );

/** The npm package has no pictures, and the icon stands in for them. */
function pictureOf(builtin?: string): HTMLImageElement {
  const picture = make('img', { alt: '', loading: 'lazy', src: SCENE_PICTURES[builtin ?? ''] });
  picture.addEventListener('error', () => picture.setAttribute('src', 'icon.svg'), { once: true });
  return picture;
}

class Gallery {
  private readonly mine = make('div', { class: 'cards' });
  private readonly status = make('p', { role: 'status' });
  readonly dialog: HTMLDialogElement;

  constructor(private readonly workspace: Workspace) {
    const listed = Object.values(GROUPS).flat();
    const groups = Object.entries(GROUPS).flatMap(([heading, names]) => {
      const scenes = Object.entries(SCENE_TITLES).filter(([name]) =>
        names.length ? names.includes(name) : !listed.includes(name),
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
      this.status,
      this.mine,
    );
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

  private async actAndList(action: () => Promise<unknown>): Promise<void> {
    await this.workspace.attempt(action);
    await this.list();
  }

  private async rename(document: SceneDocument, title: string): Promise<void> {
    const line = `title ${quote(title)}`;
    if (new TextEncoder().encode(title).length > LIMITS.title_bytes)
      throw new Error('A title may have 60 letters.');
    if (document.id === this.workspace.scene?.id)
      return this.workspace.remote.call('run', line, '');
    const untitled = document.scene.replace(/^title .*\n/m, '');
    await storeDocument({ ...document, scene: untitled.replace('\n', () => `\n${line}\n`) });
  }

  private async remove(id: string): Promise<void> {
    const removed = await this.workspace.remove(id);
    if (!removed) return;
    const back = button('Bring it back', () =>
      this.actAndList(() => storeDocument(removed).then(() => this.status.replaceChildren())),
    );
    this.status.replaceChildren(`“${titleOfScene(removed.scene)}” is deleted. `, back);
  }

  private entry(document: SceneDocument): HTMLElement {
    const title = titleOfScene(document.scene);
    const picture = pictureOf(document.builtin);
    findPicture(document.id).then((found) => found && picture.setAttribute('src', found.url));
    const opener = card(title, picture, () =>
      this.leaveFor(() => this.workspace.openDocument(document.id)),
    );
    const name: HTMLInputElement = make('input', {
      type: 'text',
      'aria-label': 'Title',
      value: title,
      hidden: true,
      change: () => this.actAndList(() => this.rename(document, name.value)),
    });
    const edited = new Date(document.edited);
    const rename = () => {
      name.hidden = false;
      name.select();
    };
    return make(
      'article',
      { 'aria-label': title },
      opener,
      name,
      make(
        'time',
        { datetime: edited.toISOString() },
        edited.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
      ),
      row(
        button('Rename', rename),
        button('Copy', () => this.actAndList(() => copyDocument(document))),
        button('Download', () => downloadFile(`${stemOf(title)}.colony`, document.scene)),
        button('Delete', () => this.actAndList(() => this.remove(document.id))),
      ),
    );
  }

  async list(): Promise<void> {
    await this.workspace.allStored().catch(() => {});
    try {
      const documents = await listDocuments();
      const words = documents.length
        ? KEEPING
        : 'Nothing yet. A scene is kept here as soon as you change it.';
      this.mine.replaceChildren(
        ...documents.map((document) => this.entry(document)),
        make('p', { class: 'footnote' }, words),
      );
    } catch (error) {
      this.mine.replaceChildren(
        make('p', { class: 'footnote' }, `Your scenes cannot be listed: ${storageFault(error)}.`),
      );
    }
  }
}

export async function showGallery(workspace: Workspace, atMine = false): Promise<void> {
  const gallery = new Gallery(workspace);
  document.body.appendChild(gallery.dialog).showModal();
  await gallery.list();
  if (atMine) gallery.showMine();
}
