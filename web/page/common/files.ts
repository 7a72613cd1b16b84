// Downloading files, and choosing or dropping them.

import { make } from '../../shared/dom.ts';

export function downloadFile(name: string, contents: Blob | string): void {
  const url = URL.createObjectURL(typeof contents === 'string' ? new Blob([contents]) : contents);
  make('a', { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** A file name, without its ending, from a scene's title. */
export function stemOf(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'colony'
  );
}

export function chooseFile(accept: string, chosen: (file: File) => unknown): void {
  const input: HTMLInputElement = make('input', {
    type: 'file',
    accept,
    hidden: true,
    id: 'file-chooser',
    change: () => input.files?.[0] && chosen(input.files[0]),
  });
  // Safari on iOS may collect an input that is not in the document before the reader has chosen.
  document.getElementById(input.id)?.remove();
  document.body.appendChild(input).click();
}

export function onDroppedFile(dropped: (file: File) => unknown): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    dropped(file);
  });
}

/** Text that is pasted into a field stays text, even if a picture of it comes along. */
export function onPastedPicture(pasted: (file: File) => unknown): void {
  addEventListener('paste', (event) => {
    const { files = [], types = [] as readonly string[] } = event.clipboardData ?? {};
    const picture = [...files].find(({ type }) => type.startsWith('image/'));
    const target = event.composedPath()[0];
    const isField =
      target instanceof HTMLElement &&
      (target.isContentEditable || target.matches('input:read-write, textarea'));
    if (!picture || (isField && types.includes('text/plain'))) return;
    event.preventDefault();
    pasted(picture);
  });
}
