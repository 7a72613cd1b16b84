// Notices that lead from the scene that is shown to the reader's own work, and back.

import type { Workspace } from '../workspace.ts';
import { listDocuments, restoreDocument, type SceneDocument } from './store.ts';
import { titleOfScene } from './titles.ts';

/** Without a built-in scene's name, offers the latest document of all. */
export async function offerEarlierWork(workspace: Workspace, builtin?: string): Promise<void> {
  const documents = await listDocuments().catch(() => []);
  const latest = documents.find((document) => !builtin || document.builtin === builtin);
  if (!latest || workspace.keeper.unstored.size) return;
  const [message, label] = builtin
    ? ['You changed this scene before.', 'Bring my changes back']
    : [`You last worked on “${titleOfScene(latest.scene)}”.`, 'Open it'];
  const take = () => workspace.attempt(() => workspace.openDocument(latest.id));
  workspace.remote.notify(message, { label, take });
}

export function offerDeleted(workspace: Workspace, { id, scene }: SceneDocument): void {
  const bringBack = () => restoreDocument(id).then(() => workspace.openDocument(id));
  workspace.remote.notify(`“${titleOfScene(scene)}” has been deleted.`, {
    label: 'Bring it back',
    take: () => workspace.attempt(bringBack),
  });
}

export function offerFreshStart(workspace: Workspace, start: () => Promise<void>): void {
  workspace.remote.notify('Your changes from last time are back.', {
    label: 'Start afresh',
    take: () => workspace.attempt(() => workspace.keeper.turns.take(start)),
  });
}
