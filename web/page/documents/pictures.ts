// Keeps a small picture of each stored scene, for the gallery.

import { make } from '../../shared/dom.ts';
import type { Workspace } from '../workspace.ts';
import { storePicture } from './store.ts';

const [WIDTH, HEIGHT] = [320, 180];
/** A picture is taken when the edits have stopped for this long. */
const QUIET_MS = 400;

export function keepPictures(workspace: Workspace): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  workspace.onScene(({ id, revision }) => {
    clearTimeout(timer);
    // A scene is listed just as well without its picture.
    if (revision) timer = setTimeout(() => take(id, revision).catch(() => {}), QUIET_MS);
  });

  async function take(id: string, revision: number): Promise<void> {
    // Outside a turn, the engine may already have the next scene.
    const image = await workspace.keeper.turns.take(() =>
      workspace.scene?.id === id ? workspace.remote.call('snapshot') : undefined,
    );
    if (!image) return;
    const scale = Math.max(WIDTH / image.width, HEIGHT / image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    const canvas = make('canvas', { width: WIDTH, height: HEIGHT });
    const bitmap = await createImageBitmap(image, {
      resizeWidth: Math.ceil(width),
      resizeQuality: 'high',
    });
    canvas
      .getContext('2d')
      ?.drawImage(bitmap, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
    await storePicture(id, { revision, url: canvas.toDataURL('image/jpeg', 0.85) });
  }
}
