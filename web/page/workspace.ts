// The scene that is open: which document it is, storing each change, and moving to another.
// Opening and storing take turns, and saved text says which load it belongs to, so one scene's
// text is never written to another's document.

import type { AntColony } from '../element/ant-colony.ts';
import { messageOf, type Saved, type Source, type State } from '../shared/protocol.ts';
import { Latest, type Remote } from '../shared/remote.ts';
import { MOST_FILE_BYTES, TOO_LARGE } from '../shared/streams.ts';
import { directFrom } from './address/attributes.ts';
import {
  builtinOfAddress,
  currentEntry,
  type Place,
  pushPlace,
  replacePlace,
  sceneOfAddress,
} from './address/history.ts';
import { fragmentOf } from './address/link.ts';
import { downloadFile, stemOf } from './common/files.ts';
import { Turns } from './common/turns.ts';
import {
  type Change,
  deleteDocument,
  findDocument,
  findDraft,
  listDocuments,
  newId,
  releaseAddress,
  storageFault,
  storeDocument,
  titleOfScene,
} from './documents/store.ts';

const BLANK_SCENE = 'title My colony\nset ants 1000\nnest 240 360 24\n';
const STORED_ELSEWHERE =
  'This address names a scene that is not stored in this browser. To send a scene, copy the link in the Share tab.';
const CHANGED_ELSEWHERE =
  'This scene was also changed in another tab, so your changes here are kept as a copy.';

/** An open scene. Its revision is 0 until it is first stored, and `scene` is what was last kept. */
interface Work extends Change {
  values: Record<string, number>;
  opening: number;
  edition: number;
}

type Origin = Pick<Change, 'id' | 'revision' | 'builtin' | 'values'>;

const untouched = (builtin?: string, id = newId()): Origin => ({ id, revision: 0, builtin });
const placeOf = ({ id, builtin }: Origin): Place => ({ document: id, builtin });

export class Workspace {
  readonly remote: Remote;
  stem = 'colony';
  private readonly current = new Latest<Work>();
  /** Hears of each scene that is opened, and each change that is kept. */
  readonly onWork = this.current.listen;
  private readonly turns = new Turns();
  /** Changes that the browser refused to store. Back and Forward still find them. */
  private readonly unstored = new Map<string, Change>();
  private state?: State;
  private keepIsDue = false;

  constructor(readonly colony: AntColony) {
    this.remote = colony.remote;
    this.remote.onState((state) => {
      this.state = state;
      this.stem = stemOf(state.title);
      this.keepSoon();
    });
    this.remote.onResumed(({ opening }) => {
      if (this.current.value) Object.assign(this.current.value, { opening, edition: -1 });
    });
    this.turns.take(() => this.attempt(() => this.arrive()));
    addEventListener('popstate', () => this.attempt(() => this.turns.take(() => this.follow())));
    addEventListener('beforeunload', (event) => {
      if (this.unstored.size || this.hasChanged) event.preventDefault();
    });
  }

  get work(): Readonly<Work> | undefined {
    return this.current.value;
  }

  /** Runs something that the reader asked for, and shows its error if it has one. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.remote.notify(messageOf(error));
    }
  }

  openBuiltin(name: string): Promise<void> {
    return this.turns.take(async () => {
      const work = await this.show({ builtin: name }, [], untouched(name));
      pushPlace(work.id, { builtin: name });
      await this.offerEarlierWork(name);
    });
  }

  openDocument(id: string): Promise<void> {
    return this.turns.take(async () => {
      await this.keep();
      const document = await this.find(id);
      if (!document) throw new Error('This scene is no longer stored in this browser.');
      const wasOpen = id === this.work?.id;
      await this.showDocument(document);
      if (!wasOpen) pushPlace(id, placeOf(document));
    });
  }

  /** Until it is changed, its address is its share link. One too large for that is stored. */
  openText(name: string, text: string | Uint8Array): Promise<void> {
    return this.turns.take(async () => {
      const work = await this.show({ name, text }, [], untouched());
      await this.giveAddress(work);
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

  /** Resolves when every change made so far has been stored. */
  settle(): Promise<void> {
    return this.turns.take(() => this.keep());
  }

  /** If it is open, the scene that it began as takes its place. Returns what was deleted. */
  remove(id: string): Promise<Change | undefined> {
    return this.turns.take(async () => {
      if (id === this.work?.id) {
        const place = { builtin: this.work.builtin ?? builtinOfAddress(new URL('about:blank')) };
        const { builtin = '' } = place;
        replacePlace(id, (await this.show({ builtin }, [], untouched(builtin))).id, place);
      }
      const document = await findDocument(id);
      await deleteDocument(id);
      return document;
    });
  }

  private saved(): Promise<Saved> {
    return this.remote.call('save');
  }

  private get hasChanged(): boolean {
    return this.work !== undefined && this.work.edition !== this.state?.edition;
  }

  private adopt({ text, opening, edition }: Saved, origin: Origin): Work {
    const parameters = Object.entries(this.state?.parameters ?? {});
    const { id, revision, builtin } = origin;
    const values = origin.values ?? Object.fromEntries(parameters.map(([k, v]) => [k, v.value]));
    const work = { id, revision, builtin, values, scene: text, opening, edition };
    this.current.set(work);
    return work;
  }

  /** The calls go out together, so no edit can fall between the last save and the load. */
  private async show(
    source: Source,
    changes: [string, string][],
    origin: Origin,
    address?: URL,
  ): Promise<Work> {
    const { call } = this.remote;
    const left = this.saved();
    const loaded = call('load', source, changes);
    const [last, , , first] = await Promise.all([
      left,
      loaded,
      call('act', 'forget'),
      this.saved(),
    ]);
    directFrom(this.colony, address);
    const before = this.current.value;
    const work = this.adopt(first, origin);
    if (before?.revision || before?.id !== work.id) this.remote.notify('');
    if (before?.opening === last.opening) await this.update(before, last);
    return work;
  }

  private async showDocument(document: Change): Promise<void> {
    const isShown = document.id === this.work?.id && document.revision === this.work.revision;
    if (!isShown) await this.show({ name: 'your scene', text: document.scene }, [], document);
  }

  private async giveAddress(work: Work): Promise<void> {
    const fragment = await fragmentOf(work.scene).catch(() => undefined);
    pushPlace(work.id, { fragment });
    if (!fragment) await this.store(work);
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

  private async keep(): Promise<void> {
    const saved = await this.saved();
    const work = this.current.value;
    // Any other opening is a scene that a script has put in the element.
    if (work?.opening === saved.opening) await this.update(work, saved);
    else await this.giveAddress(this.adopt(saved, untouched()));
  }

  private async update(work: Work, { text, edition }: Saved): Promise<void> {
    if (text !== work.scene) {
      work.scene = text;
      await this.store(work);
    }
    work.edition = edition;
  }

  private async store(work: Work): Promise<void> {
    const { id, revision, scene, builtin, values } = work;
    const change = { id, revision, scene, builtin, values };
    try {
      const stored = await storeDocument(change);
      [work.id, work.revision] = [stored.id, stored.revision];
      this.unstored.delete(id);
    } catch (error) {
      const take = () => downloadFile(`${stemOf(titleOfScene(work.scene))}.colony`, work.scene);
      const message = `Your changes will not survive a reload: ${storageFault(error)}.`;
      if (!this.unstored.has(id)) this.remote.notify(message, { label: 'Save as a file', take });
      this.unstored.set(id, change);
    }
    if (!this.unstored.has(id)) replacePlace(id, work.id, placeOf(work));
    if (work.id !== id) this.remote.notify(CHANGED_ELSEWHERE);
    if (work === this.current.value) this.current.set(work);
  }

  private async find(id: string): Promise<Change | undefined> {
    return this.unstored.get(id) ?? findDocument(id);
  }

  /** The element has opened the address's own scene. Stored work may stand in for that. */
  private async arrive(): Promise<void> {
    const address = new URL(location.href);
    const builtin = builtinOfAddress(address);
    const first = this.saved().then((saved) => this.adopt(saved, untouched(builtin, entry.id)));
    first.catch(() => {});
    const entry = currentEntry();
    const document = await this.openStored(address);
    // If the engine could not start, the element has said why.
    if (!(await first.catch(() => undefined))) return;
    if (document) this.offerFreshStart(document, address);
    else if (!this.reportMissing(address) && builtin)
      await this.offerEarlierWork(address.searchParams.has('scene') ? builtin : undefined);
  }

  /** Shows what the address names, after Back, Forward or a link pasted into the address bar. */
  private async follow(): Promise<void> {
    await this.keep();
    const address = new URL(location.href);
    const { id } = currentEntry();
    if (id === this.work?.id && !this.work.revision) return;
    if (await this.openStored(address)) return;
    try {
      await this.show(
        ...(await sceneOfAddress(address)),
        untouched(builtinOfAddress(address), id),
        address,
      );
    } catch (error) {
      // What was shown stays, so the address goes back to naming it.
      const work = this.current.value;
      if (work?.revision) replacePlace(id, work.id, placeOf(work));
      else if (work) replacePlace(id, work.id, { fragment: await fragmentOf(work.scene) });
      throw error;
    }
    this.reportMissing(address);
  }

  private async openStored({ search, hash }: URL): Promise<Change | undefined> {
    const { id, chosen } = currentEntry();
    const lookUp = async () =>
      (await this.find(id)) ?? (chosen ? undefined : await findDraft(search + hash));
    const document = await lookUp().catch(() => undefined);
    if (!document) return undefined;
    await this.showDocument(document);
    if (!this.unstored.has(id)) replacePlace(id, document.id, placeOf(document));
    return document;
  }

  private reportMissing({ searchParams }: URL): boolean {
    const work = this.current.value;
    if (!work || !(searchParams.has('doc') || searchParams.has('file'))) return false;
    const missing = work.id;
    work.id = newId();
    replacePlace(missing, work.id, { builtin: work.builtin });
    listDocuments().then(
      () => this.remote.notify(STORED_ELSEWHERE),
      (error) => this.remote.notify(`Your scene cannot be opened: ${storageFault(error)}.`),
    );
    return true;
  }

  /** Without a built-in scene's name, offers the latest of all. */
  private async offerEarlierWork(builtin?: string): Promise<void> {
    const documents = await listDocuments().catch(() => []);
    const latest = documents.find((document) => !builtin || document.builtin === builtin);
    if (!latest || this.unstored.size) return;
    const take = () => this.attempt(() => this.openDocument(latest.id));
    if (builtin)
      this.remote.notify('You changed this scene before.', {
        label: 'Bring my changes back',
        take,
      });
    else
      this.remote.notify(`You last worked on “${titleOfScene(latest.scene)}”.`, {
        label: 'Open it',
        take,
      });
  }

  private offerFreshStart({ id, builtin }: Change, address: URL): void {
    const wasDraft = id !== address.searchParams.get('doc') && !address.searchParams.has('file');
    if (!builtin && !wasDraft) return;
    const start = async () => {
      if (builtin) {
        pushPlace((await this.show({ builtin }, [], untouched(builtin))).id, { builtin });
        return;
      }
      const origin = untouched(builtinOfAddress(address));
      await this.show(...(await sceneOfAddress(address)), origin);
      history.pushState({ id: origin.id, chosen: true }, '', address);
      await releaseAddress(address.search + address.hash);
    };
    this.remote.notify('Your changes from last time are back.', {
      label: 'Start afresh',
      take: () => this.attempt(() => this.turns.take(start)),
    });
  }
}
