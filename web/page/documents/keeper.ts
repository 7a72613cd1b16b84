// Knows which document the open scene is, and stores each change to it. Opening and storing take
// turns, and saved text carries its scene's number, so one scene's text is never written to
// another's document.

import type { AntColony } from '../../element/ant-colony.ts';
import { isOn, wantsStillness } from '../../element/attributes.ts';
import type { Assignment, Saved, Source, State } from '../../shared/protocol.ts';
import { Latest, type Remote } from '../../shared/remote.ts';
import { directionsOf } from '../address/attributes.ts';
import { pushEntry, replaceEntry, targetOf } from '../address/history.ts';
import { fragmentOf } from '../address/link.ts';
import { finishTyping } from '../common/fields.ts';
import { Turns } from '../common/turns.ts';
import {
  type DocumentContents,
  findDocument,
  newId,
  storageFault,
  storeDocument,
} from './store.ts';
import { downloadScene } from './titles.ts';

const CHANGED_ELSEWHERE =
  'This scene was also changed in another tab, so your changes here are kept as a copy.';
const FOLLOWED = 'This scene was changed in another tab, and now has those changes here too.';

/** Its revision is 0 until it is first stored, and `scene` is the text that was last kept. */
export interface OpenScene extends DocumentContents {
  values: Record<string, number>;
  /** The names of the sliders that its address chose, and of those that the scene itself had. */
  controls: { chosen?: string | null; own?: string };
  /** The engine counts the scenes that it has opened, and the editions of their text. */
  sceneNumber: number;
  edition: number;
}

/** The document that a scene is, or will be once it is changed. */
type Origin = Omit<DocumentContents, 'scene'>;

export const untouched = (builtin?: string, id = newId()): Origin => ({ id, revision: 0, builtin });

export class Keeper {
  readonly remote: Remote;
  /** It is set when a scene is opened, and when a change is kept. */
  readonly current = new Latest<OpenScene>();
  /** Whatever opens or stores a scene does so in a turn. */
  readonly turns = new Turns();
  /** Documents that the browser refused to store. Back and Forward still find them. */
  readonly unstored = new Map<string, DocumentContents>();
  private state?: State;
  private keepIsDue = false;

  constructor(private readonly colony: AntColony) {
    this.remote = colony.remote;
    this.remote.onState((state) => {
      this.state = state;
      this.keepSoon();
    });
    this.remote.onResumed(({ scene_number: sceneNumber }) => {
      if (this.current.value) Object.assign(this.current.value, { sceneNumber, edition: -1 });
    });
    addEventListener('beforeunload', (event) => {
      if (this.unstored.size || this.hasChanged) event.preventDefault();
    });
  }

  async find(id: string): Promise<DocumentContents | undefined> {
    return this.unstored.get(id) ?? findDocument(id);
  }

  /** Takes the scene that the engine has as the open one. */
  adopt(
    { text, scene_number: sceneNumber, edition }: Saved,
    origin: Origin,
    address?: URL,
  ): OpenScene {
    const parameters = Object.entries(this.state?.parameters ?? {});
    const { id, revision, builtin } = origin;
    const values = origin.values ?? Object.fromEntries(parameters.map(([k, v]) => [k, v.value]));
    const controls = { chosen: address?.searchParams.get('controls'), own: this.state?.controls };
    const open = { id, revision, builtin, values, controls, scene: text, sceneNumber, edition };
    this.current.set(open);
    return open;
  }

  /**
   * Listeners hear of the scene in the task that this resolves in. So a caller that then writes the
   * address has done so before anything on the page says which scene is open.
   */
  async show(
    source: Source,
    values: Assignment[],
    origin: Origin,
    address?: URL,
  ): Promise<OpenScene> {
    return this.adopt(await this.load(source, values, origin, address), origin, address);
  }

  /** Shows a scene that has no address yet, in a new entry of the history. */
  async showText(source: Source, origin: Origin): Promise<OpenScene> {
    return this.adoptAsLink(await this.load(source, [], origin), origin);
  }

  /** The calls go out together, so no edit can fall between the last save and the load. */
  private async load(
    source: Source,
    values: Assignment[],
    { id }: Origin,
    address?: URL,
  ): Promise<Saved> {
    finishTyping();
    const { call } = this.remote;
    const [last, , first] = await Promise.all([
      call('save'),
      this.colony.openScene(source, values, directionsOf(address)),
      call('save'),
    ]);
    const before = this.current.value;
    if (before?.id !== id) this.playAsNew();
    if (before?.revision || before?.id !== id) this.remote.notify('');
    if (before?.sceneNumber === last.scene_number) await this.update(before, last);
    return first;
  }

  /** A new scene runs at normal speed, unless the address or the reader's system asks for a pause. */
  private playAsNew(): void {
    this.remote.tell('set', 'rate', '1');
    if (!isOn(this.colony.getAttribute('paused')) && !wantsStillness())
      this.remote.tell('set', 'paused', 'off');
  }

  showBuiltin(builtin: string): Promise<OpenScene> {
    return this.show({ builtin }, [], untouched(builtin));
  }

  async showDocument(document: DocumentContents): Promise<void> {
    const open = this.current.value;
    const isShown = document.id === open?.id && document.revision === open.revision;
    if (!isShown) await this.show({ name: 'your scene', text: document.scene }, [], document);
  }

  /** Until it is changed, its address is its share link. One too large for that is stored. */
  private async adoptAsLink(saved: Saved, origin: Origin): Promise<OpenScene> {
    const fragment = await fragmentOf(saved.text).catch(() => undefined);
    const open = this.adopt(saved, origin);
    pushEntry(open.id, { fragment });
    if (!fragment) await this.store(open);
    return open;
  }

  /** Stores the changes that have been made so far. */
  async keep(): Promise<void> {
    const saved = await this.remote.call('save');
    const open = this.current.value;
    // Any other number is of a scene that a script has put in the element.
    if (open?.sceneNumber === saved.scene_number) await this.update(open, saved);
    else await this.adoptAsLink(saved, untouched());
  }

  /** Shows what another tab has made of the open scene, unless this tab has changes of its own. */
  async catchUp(): Promise<void> {
    const open = this.current.value;
    const latest = open && (await findDocument(open.id).catch(() => undefined));
    if (!latest || latest.revision <= open.revision) return;
    // Changes of this tab's own turn the open scene into a copy, which has another id.
    finishTyping();
    await this.keep();
    if (this.current.value?.id !== latest.id || this.unstored.has(latest.id)) return;
    await this.showDocument(latest);
    replaceEntry(open.id, latest.id, targetOf(latest));
    if (open.id === latest.id) this.remote.notify(FOLLOWED);
  }

  /** Tries again to store what the browser refused. There may be room for it by now. */
  async storeUnstored(): Promise<void> {
    for (const [id, contents] of [...this.unstored]) {
      const open = this.current.value;
      if (id === open?.id) await this.store(open);
      else
        await storeDocument(contents).then(
          () => this.unstored.delete(id),
          () => {},
        );
    }
  }

  private get hasChanged(): boolean {
    const open = this.current.value;
    return open !== undefined && open.edition !== this.state?.edition;
  }

  /** Changes that come while one is being stored are stored together, after it. */
  private keepSoon(): void {
    if (this.keepIsDue) return;
    this.keepIsDue = true;
    this.turns
      .take(() => {
        this.keepIsDue = false;
        return this.hasChanged ? this.keep() : undefined;
      })
      // The element reports an engine that has stopped. Its next state brings this round again.
      .catch(() => {});
  }

  private async update(open: OpenScene, { text, edition }: Saved): Promise<void> {
    if (text !== open.scene) {
      open.scene = text;
      await this.store(open);
    }
    open.edition = edition;
  }

  private async store(open: OpenScene): Promise<void> {
    const { id, revision, scene, builtin, values } = open;
    const contents = { id, revision, scene, builtin, values };
    try {
      const stored = await storeDocument(contents);
      [open.id, open.revision] = [stored.id, stored.revision];
      // This takes down the warning that the changes are not stored.
      if (this.unstored.delete(id) && !this.unstored.size) this.remote.notify('');
    } catch (error) {
      const take = () => downloadScene(open.scene);
      const message = `Your changes will not survive a reload: ${storageFault(error)}.`;
      if (!this.unstored.has(id)) this.remote.notify(message, { label: 'Save as a file', take });
      this.unstored.set(id, contents);
    }
    if (!this.unstored.has(id)) replaceEntry(id, open.id, targetOf(open));
    if (open.id !== id) this.remote.notify(CHANGED_ELSEWHERE);
    if (open === this.current.value) this.current.set(open);
  }
}
