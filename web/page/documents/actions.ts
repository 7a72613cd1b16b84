// What the gallery does to the reader's scenes. Each action takes an id, and works on the latest
// text: a card may be older than another tab's work, or than changes that could not be stored.

import { replaceEntry } from '../address/history.ts';
import type { Keeper } from './keeper.ts';
import {
  askToPersist,
  copyDocument,
  type DocumentContents,
  deleteDocument,
  eraseDocument,
  NO_LONGER_STORED,
  restoreDocument,
  rewriteDocument,
  storeDocument,
} from './store.ts';
import { downloadScene, titleCommand, withTitleCommand } from './titles.ts';

export class SceneActions {
  constructor(private readonly keeper: Keeper) {}

  /** Stores all that can be stored, so that a list made afterwards is complete. */
  storeAll(): Promise<void> {
    return this.inTurn(() => this.keeper.storeUnstored());
  }

  download(id: string): Promise<void> {
    return this.inTurn(async () => downloadScene((await this.latest(id)).scene));
  }

  copy(id: string): Promise<void> {
    return this.inTurn(async () => {
      await copyDocument(await this.latest(id));
      askToPersist();
    });
  }

  rename(id: string, title: string): Promise<void> {
    const { keeper } = this;
    return this.inTurn(async () => {
      const command = titleCommand(title);
      const retitle = (scene: string) => withTitleCommand(scene, command);
      const unstored = keeper.unstored.get(id);
      await keeper.catchUp();
      if (id === keeper.current.value?.id) await keeper.remote.call('run', command, '');
      else if (unstored) unstored.scene = retitle(unstored.scene);
      else await rewriteDocument(id, retitle);
      askToPersist();
    });
  }

  /** Returns the id with which it can be brought back. */
  delete(id: string): Promise<string> {
    return this.inTurn(async () => {
      const unstored = this.keeper.unstored.get(id);
      const storedId = unstored ? (await storeDocument(unstored)).id : id;
      await deleteDocument(storedId);
      await this.forget(id);
      return storedId;
    });
  }

  async restore(id: string): Promise<void> {
    await restoreDocument(id);
    askToPersist();
  }

  /** The reader agreed to lose this revision, and not work that another tab has added since. */
  deleteForGood({ id, revision, scene }: DocumentContents): Promise<void> {
    // Text that was not stored may have found room meanwhile, and then has the next revision.
    const isSame = (stored: DocumentContents) =>
      stored.revision === revision || stored.scene === scene;
    return this.inTurn(async () => {
      if (!(await eraseDocument(id, isSame)))
        throw new Error('This scene has been changed meanwhile, so it was not deleted.');
      await this.forget(id);
    });
  }

  /** Stored scenes can still be reached when the engine has stopped and cannot save. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.keeper.turns.take(async () => {
      await this.keeper.keep().catch(() => {});
      return job();
    });
  }

  private async latest(id: string): Promise<DocumentContents> {
    const document = await this.keeper.find(id);
    if (!document) throw new Error(NO_LONGER_STORED);
    return document;
  }

  /** If the scene is open, the one that it began as takes its place. */
  private async forget(id: string): Promise<void> {
    this.keeper.unstored.delete(id);
    const open = this.keeper.current.value;
    if (id !== open?.id) return;
    const builtin = open.builtin ?? DEFAULT_SCENE;
    const shown = await this.keeper.showBuiltin(builtin);
    replaceEntry(id, shown.id, { builtin });
  }
}
