// A scene's picture and title, as the gallery shows them.

import { make } from '../../shared/dom.ts';
import { type DocumentContents, findPicture } from './store.ts';

export const card = (title: string, picture: HTMLElement, click: () => unknown) =>
  make(
    'button',
    { type: 'button', class: 'card', click },
    picture,
    make('span', { class: 'card-title' }, title),
  );

/** The icon stands in where there is no picture, or where it cannot be loaded. */
export function pictureOf(builtin?: string): HTMLImageElement {
  const src = SCENE_PICTURES[builtin ?? ''] ?? 'icon.svg';
  const picture = make('img', { alt: '', loading: 'lazy', src });
  picture.addEventListener('error', () => picture.setAttribute('src', 'icon.svg'), { once: true });
  return picture;
}

/** A document with no picture of its own has that of the scene that it began as. */
export function pictureOfDocument({ id, builtin }: DocumentContents): HTMLImageElement {
  const picture = pictureOf(builtin);
  findPicture(id).then(
    (found) => found && picture.setAttribute('src', found.url),
    () => {},
  );
  return picture;
}
