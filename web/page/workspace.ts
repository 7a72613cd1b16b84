// The scene that the reader is working on: opening, saving, and keeping it across reloads.

import type { AntColony } from '../element/ant-colony.ts';
import { messageOf, type Source } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { MOST_FILE_BYTES, TOO_LARGE } from '../shared/streams.ts';
import { findDraft, keepDraft, setDraftAside } from './drafts.ts';
import { downloadFile, stemOf } from './files.ts';

const STORED_ELSEWHERE =
  'This address names a scene that is not stored in this browser. To send a scene, copy the link in the Share tab.';

export class Workspace {
  readonly remote: Remote;
  /** While set, the scene is a stand-in and not the reader's work. */
  borrowed = false;
  stem = 'colony';
  /** The scene as it was opened. Only what differs from it is kept as a draft. */
  private opened?: string;
  private hasDraft = false;
  private warned = false;

  constructor(readonly colony: AntColony) {
    this.remote = colony.remote;
    this.remote.onState(({ title }) => {
      this.stem = stemOf(title);
    });
    let edition = 0;
    this.remote.onState(async (state) => {
      if (state.edition === edition) return;
      edition = state.edition;
      this.keep((await this.remote.call('save')).text);
    });
    colony.addEventListener('ready', () => this.attempt(() => this.resume()), { once: true });
  }

  /** Runs something that the reader asked for, and shows its error if it has one. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.remote.notify(messageOf(error));
    }
  }

  private async resume(): Promise<void> {
    const draft = findDraft();
    const opened = await this.colony.save();
    // A file or a new scene exists only as its draft, so there is no start to go back to.
    const isOwn = new URLSearchParams(location.search).has('file');
    this.opened = opened;
    if (isOwn && !draft) this.remote.notify(STORED_ELSEWHERE);
    if (!draft || draft.scene === opened) return;
    await this.restore(draft.scene);
    this.hasDraft = true;
    if (isOwn) return;
    const take = () =>
      this.attempt(async () => {
        setDraftAside(await this.colony.save());
        await this.remote.call('load', { name: 'scene', text: opened }, []);
      });
    this.remote.notify('Your changes from last time are back.', { label: 'Start afresh', take });
  }

  async restore(scene: string): Promise<void> {
    await this.remote.call('load', { name: 'your stored work', text: scene }, []);
  }

  private keep(scene: string): void {
    const changed = scene !== this.opened;
    if (this.opened === undefined || this.borrowed || (!changed && !this.hasDraft)) return;
    try {
      keepDraft(changed ? scene : undefined);
      [this.hasDraft, this.warned] = [changed, false];
    } catch (error) {
      if (!this.warned)
        this.remote.notify(messageOf(error), { label: 'Save as a file', take: () => this.save() });
      this.warned = true;
    }
  }

  /** Opening gives the scene an address of its own, so the work on the last one stays stored. */
  private async open(source: Source, query: Record<string, string>): Promise<void> {
    this.keep(await this.colony.save());
    await this.remote.call('load', source, []);
    this.remote.notify('');
    history.replaceState(null, '', `?${new URLSearchParams(query)}`);
    this.hasDraft = false;
  }

  async openBuiltin(name: string): Promise<void> {
    await this.open({ builtin: name }, { scene: name });
    this.opened = await this.colony.save();
    const draft = findDraft();
    if (draft)
      this.remote.notify('You changed this scene before.', {
        label: 'Bring my changes back',
        take: () => this.attempt(() => this.restore(draft.scene)),
      });
  }

  async openText(name: string, text: string | Uint8Array): Promise<void> {
    await this.open({ name, text }, { file: name });
    this.opened = '';
  }

  async openFile(file: File): Promise<void> {
    if (file.size > MOST_FILE_BYTES) throw new Error(`${file.name}: ${TOO_LARGE}`);
    await this.openText(file.name, new Uint8Array(await file.arrayBuffer()));
  }

  async save(name = this.stem): Promise<void> {
    downloadFile(name.endsWith('.colony') ? name : `${name}.colony`, await this.colony.save());
  }
}
