// Shows what the address names: on arrival, and after Back, Forward or a pasted link.

import type { Saved } from '../../shared/protocol.ts';
import { finishTyping } from '../common/fields.ts';
import { type Keeper, untouched } from '../documents/keeper.ts';
import { offerDeleted, offerEarlierWork, offerFreshStart } from '../documents/offers.ts';
import { type DocumentContents, listDeleted, newId, storageFault } from '../documents/store.ts';
import type { Workspace } from '../workspace.ts';
import {
  builtinOfAddress,
  currentEntry,
  documentOfAddress,
  dropFromAddress,
  pushEntry,
  replaceEntry,
  sceneOfAddress,
  targetOf,
} from './history.ts';
import { fragmentOf, isShareLink } from './link.ts';

const STORED_ELSEWHERE =
  'This address names a scene that is not stored in this browser. To send a scene, copy the link in the Share tab.';

export function followHistory(workspace: Workspace): void {
  const { keeper } = workspace;
  const inTurn = (job: () => Promise<void>) => workspace.attempt(() => keeper.turns.take(job));
  // This is asked for before anything else, so that it has none of the reader's changes.
  // If the engine cannot start, the element says why.
  const first = keeper.remote.call('save').catch(() => undefined);
  inTurn(async () => {
    const saved = await first;
    if (saved) await arrive(workspace, saved);
  });
  addEventListener('popstate', () => inTurn(() => follow(workspace)));
  if (isShareLink(location.hash)) endPauseAtPlay(workspace);
}

/** The sender's pause is not the reader's wish for every scene that they open afterwards. */
function endPauseAtPlay({ colony }: Workspace): void {
  const end = () => {
    colony.removeAttribute('paused');
    dropFromAddress('paused');
  };
  colony.addEventListener('play', end, { once: true });
}

/** The element has opened the address's own scene. A stored document may stand in for that. */
async function arrive(workspace: Workspace, saved: Saved): Promise<void> {
  const { keeper } = workspace;
  const address = new URL(location.href);
  const builtin = builtinOfAddress(address);
  keeper.adopt(saved, untouched(builtin, currentEntry().id), address);
  const document = await showStored(keeper);
  const original = document?.builtin;
  if (original)
    offerFreshStart(workspace, async () => {
      const { id } = await keeper.showBuiltin(original);
      pushEntry(id, { builtin: original });
    });
  if (document) return;
  if (documentOfAddress(address) !== null) await reportMissing(workspace);
  else if (builtin)
    await offerEarlierWork(workspace, address.searchParams.has('scene') ? builtin : undefined);
}

async function follow(workspace: Workspace): Promise<void> {
  const { keeper } = workspace;
  finishTyping();
  await keeper.keep();
  const address = new URL(location.href);
  const { id } = currentEntry();
  const open = keeper.current.value;
  if (id === open?.id && !open.revision) return;
  if (await showStored(keeper)) return;
  try {
    const origin = untouched(builtinOfAddress(address), id);
    await keeper.show(...(await sceneOfAddress(address)), origin, address);
  } catch (error) {
    // What was shown stays, so the address goes back to naming it.
    if (open?.revision) replaceEntry(id, open.id, targetOf(open));
    else if (open) replaceEntry(id, open.id, { fragment: await fragmentOf(open.scene) });
    throw error;
  }
  if (documentOfAddress(address) !== null) await reportMissing(workspace);
}

/** Shows the document of the history's current entry, if it has one. */
async function showStored(keeper: Keeper): Promise<DocumentContents | undefined> {
  const { id } = currentEntry();
  const document = await keeper.find(id).catch(() => undefined);
  if (!document) return undefined;
  await keeper.showDocument(document);
  if (!keeper.unstored.has(id)) replaceEntry(id, id, targetOf(document));
  return document;
}

/** The scene that is shown instead gets an id of its own, so that it never passes for that one. */
async function reportMissing(workspace: Workspace): Promise<void> {
  const { current, remote } = workspace.keeper;
  const open = current.value;
  if (!open) return;
  const missing = open.id;
  open.id = newId();
  replaceEntry(missing, open.id, { builtin: open.builtin });
  try {
    const deleted = (await listDeleted()).find(({ id }) => id === missing);
    if (deleted) offerDeleted(workspace, deleted);
    else remote.notify(STORED_ELSEWHERE);
  } catch (error) {
    remote.notify(`Your scene cannot be opened: ${storageFault(error)}.`);
  }
}
