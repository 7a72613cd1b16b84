// The gallery's list of the reader's own scenes, and of those that were deleted lately.

import { button, make } from '../../shared/dom.ts';
import { iconButton } from '../../shared/icons.ts';
import { messageOf } from '../../shared/protocol.ts';
import { row } from '../common/fields.ts';
import { Turns } from '../common/turns.ts';
import { SceneActions } from './actions.ts';
import { card, pictureOfDocument } from './cards.ts';
import type { Keeper } from './keeper.ts';
import {
  DAYS_KEPT_AFTER_DELETION,
  type DocumentContents,
  daysLeft,
  eraseExpired,
  listDeleted,
  listDocuments,
  type SceneDocument,
  storageFault,
} from './store.ts';
import { titleOfScene } from './titles.ts';

const KEEPING =
  'These are kept in this browser alone. Safari may clear them after a week without a visit, so download those you care about.';
const NOTHING_YET = 'Nothing yet. A scene is kept here as soon as you change it.';

const footnote = (text: string) => make('p', { class: 'footnote' }, text);
const nameOf = ({ scene }: DocumentContents) => `“${titleOfScene(scene)}”`;

function timeOf(milliseconds: number): HTMLElement {
  const date = new Date(milliseconds);
  const text = date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return make('time', { datetime: date.toISOString() }, text);
}

export class MyScenes {
  readonly cards = make('div', { class: 'cards' });
  readonly deleted = make('details', { class: 'deleted', hidden: true });
  /** The page's own notices are behind the dialog, so the gallery has a place for its own. */
  readonly message = make('div', { class: 'message', role: 'status', tabindex: -1 });
  private readonly actions: SceneActions;
  private readonly listings = new Turns();

  constructor(
    private readonly keeper: Keeper,
    private readonly open: (id: string) => void,
  ) {
    this.actions = new SceneActions(keeper);
  }

  /** Stores what is waiting to be stored, and then lists. */
  async refresh(): Promise<void> {
    // If storage cannot be reached, the list says so.
    await eraseExpired().catch(() => {});
    await this.actions.storeAll();
    await this.list();
  }

  /** A title that is being typed is left alone. Every action lists again when it is done. */
  list(): Promise<void> {
    return this.listings.take(async () => {
      let stored: SceneDocument[] = [];
      let deleted: SceneDocument[] = [];
      let fault: string | undefined;
      try {
        [stored, deleted] = await Promise.all([listDocuments(), listDeleted()]);
      } catch (error) {
        fault = `Your stored scenes cannot be listed: ${storageFault(error)}.`;
      }
      if (this.cards.querySelector('input:focus')) return;
      const { unstored } = this.keeper;
      const warning = () => make('strong', {}, 'Not stored: download it');
      const entries = [
        ...[...unstored.values()].map((document) => this.entry(document, warning())),
        ...stored
          .filter(({ id }) => !unstored.has(id))
          .map((document) => this.entry(document, timeOf(document.edited))),
      ];
      const words = fault ?? (entries.length ? KEEPING : NOTHING_YET);
      this.showCards(...entries, footnote(words));
      this.deleted.hidden = !deleted.length;
      this.deleted.replaceChildren(
        make('summary', {}, `Deleted scenes (${deleted.length})`),
        make(
          'div',
          { class: 'cards' },
          ...deleted.map((document) => this.deletedEntry(document)),
          footnote(`A deleted scene can be brought back for ${DAYS_KEPT_AFTER_DELETION} days.`),
        ),
      );
    });
  }

  /** The focus stays on the same button of the same scene, wherever that now is in the list. */
  private showCards(...cards: HTMLElement[]): void {
    const before = this.cards.querySelector<HTMLElement>('article:focus-within');
    const buttons = [...(before?.querySelectorAll('button') ?? [])];
    const place = buttons.findIndex((each) => each.matches(':focus'));
    this.cards.replaceChildren(...cards);
    const after = before && cards.find(({ dataset }) => dataset.id === before.dataset.id);
    after?.querySelectorAll('button')[place]?.focus();
  }

  /** The message takes the focus, since the button that was pressed is about to be replaced. */
  private say(text: string, offer?: HTMLElement): void {
    const dismiss = iconButton('close', 'Dismiss', () => this.message.replaceChildren());
    this.message.replaceChildren(make('p', {}, text), offer ?? '', dismiss);
    this.message.focus({ preventScroll: true });
  }

  private report(error: unknown): void {
    const isOfStorage = error instanceof DOMException;
    this.say(isOfStorage ? `That was not done: ${storageFault(error)}.` : messageOf(error));
  }

  private async act(action: () => Promise<unknown>): Promise<void> {
    this.message.replaceChildren();
    await action().catch((error) => this.report(error));
    await this.refresh();
  }

  private actionButton(label: string, action: () => Promise<unknown>): HTMLElement {
    return button(label, () => this.act(action));
  }

  private async delete(document: DocumentContents): Promise<void> {
    try {
      const id = await this.actions.delete(document.id);
      const back = this.actionButton('Bring it back', () => this.actions.restore(id));
      this.say(`${nameOf(document)} is deleted.`, back);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.offerDeletionForGood(document, `No copy can be kept: ${storageFault(error)}. `);
    }
  }

  private offerDeletionForGood(document: DocumentContents, reason = ''): void {
    this.say(
      `${reason}Delete ${nameOf(document)} for good? It cannot be brought back.`,
      this.actionButton('Yes, delete it', () => this.actions.deleteForGood(document)),
    );
  }

  /** Enter or leaving the field renames, and Escape cancels. A refused title stays to be mended. */
  private startRenaming({ id, scene }: DocumentContents, opener: HTMLElement): void {
    const title = titleOfScene(scene);
    const input = make('input', { type: 'text', 'aria-label': 'Title', value: title });
    let sent = title;
    const close = () => {
      input.removeEventListener('blur', send);
      if (input.matches(':focus')) opener.focus();
      input.remove();
    };
    const rename = async () => {
      try {
        await this.actions.rename(id, sent);
        close();
      } catch (error) {
        this.report(error);
        input.focus();
      }
    };
    const send = () => {
      if (input.value === title || !input.value.trim()) close();
      else if (input.value !== sent) {
        sent = input.value;
        this.act(rename);
      }
    };
    input.addEventListener('blur', send);
    input.addEventListener('keydown', (event) => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      // Escape would also close the dialog, and Enter would press the button that gets the focus.
      event.preventDefault();
      if (event.key === 'Escape') {
        close();
        this.message.replaceChildren();
        return;
      }
      sent = title;
      send();
    });
    opener.after(input);
    input.focus();
    input.select();
  }

  private entry(document: DocumentContents, note: HTMLElement): HTMLElement {
    const { id } = document;
    const title = titleOfScene(document.scene);
    const opener = card(title, pictureOfDocument(document), () => this.open(id));
    const rename = () => {
      const input = opener.parentElement?.querySelector('input');
      if (input) input.focus();
      else this.startRenaming(document, opener);
    };
    return make(
      'article',
      { 'aria-label': title, 'data-id': id },
      opener,
      note,
      row(
        button('Rename', rename),
        this.actionButton('Copy', () => this.actions.copy(id)),
        this.actionButton('Download', () => this.actions.download(id)),
        this.actionButton('Delete', () => this.delete(document)),
      ),
    );
  }

  private deletedEntry(document: SceneDocument): HTMLElement {
    const title = titleOfScene(document.scene);
    const days = daysLeft(document);
    return make(
      'article',
      { 'aria-label': `${title}, deleted` },
      make('div', { class: 'card' }, pictureOfDocument(document), title),
      make('small', {}, days === 1 ? '1 day left' : `${days} days left`),
      row(
        this.actionButton('Bring back', () => this.actions.restore(document.id)),
        button('Delete for good', () => this.offerDeletionForGood(document)),
      ),
    );
  }
}
