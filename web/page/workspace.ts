// What the panels have in common: the colony, and the ways to open and save a scene.

import type { AntColony } from '../element/ant-colony.ts';
import { messageOf, type Parameter, type State } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { firstParameters } from '../shared/sliders.ts';
import { MOST_FILE_BYTES, TOO_LARGE } from '../shared/streams.ts';
import { pushEntry, targetOf } from './address/history.ts';
import { downloadFile, stemOf } from './common/files.ts';
import { Keeper, type OpenScene, untouched } from './documents/keeper.ts';
import { offerEarlierWork } from './documents/offers.ts';
import { NO_LONGER_STORED } from './documents/store.ts';

const BLANK_SCENE = 'title My colony\nset ants 1000\nnest 240 360 24\n';

export class Workspace {
  readonly remote: Remote;
  readonly keeper: Keeper;
  /** A name for files, from the scene's title. */
  stem = 'colony';
  /** Brings the scene's note into sight. The page, which has the tabs, sets it. */
  showNote = (): void => {};

  constructor(readonly colony: AntColony) {
    this.remote = colony.remote;
    this.keeper = new Keeper(colony);
    this.remote.onState(({ title }) => {
      this.stem = stemOf(title);
    });
  }

  get scene(): Readonly<OpenScene> | undefined {
    return this.keeper.current.value;
  }

  /** Hears of each scene that is opened, and each change that is kept. */
  onScene(listener: (scene: Readonly<OpenScene>) => void): void {
    this.keeper.current.listen(listener);
  }

  /** Those that the scene's address chose, until the reader gives the scene other `controls`. */
  firstSliders(state: State): Parameter[] {
    const { chosen, own } = this.scene?.controls ?? {};
    return firstParameters(
      chosen && own === state.controls ? { ...state, controls: chosen } : state,
    );
  }

  /** Runs something that the reader asked for, and shows its error if it has one. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.remote.notify(messageOf(error));
    }
  }

  openBuiltin(builtin: string): Promise<void> {
    return this.keeper.turns.take(async () => {
      const { id } = await this.keeper.showBuiltin(builtin);
      pushEntry(id, { builtin });
      this.showNote();
      await offerEarlierWork(this, builtin);
    });
  }

  openDocument(id: string): Promise<void> {
    return this.keeper.turns.take(async () => {
      await this.keeper.keep();
      const document = await this.keeper.find(id);
      if (!document) throw new Error(NO_LONGER_STORED);
      const wasOpen = id === this.scene?.id;
      await this.keeper.showDocument(document);
      if (!wasOpen) pushEntry(id, targetOf(document));
    });
  }

  openText(name: string, text: string | Uint8Array): Promise<void> {
    return this.keeper.turns.take(async () => {
      await this.keeper.showText({ name, text }, untouched());
    });
  }

  openNew(): Promise<void> {
    return this.openText('new scene', BLANK_SCENE);
  }

  async openFile(file: File): Promise<void> {
    if (file.size > MOST_FILE_BYTES) throw new Error(`${file.name}: ${TOO_LARGE}`);
    await this.openText(file.name, new Uint8Array(await file.arrayBuffer()));
  }

  async save(name = this.stem): Promise<void> {
    downloadFile(name.endsWith('.colony') ? name : `${name}.colony`, await this.colony.save());
  }
}
