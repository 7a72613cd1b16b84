// Copies text that is not ready yet.

import { setText } from '../../shared/dom.ts';

const COPY_KEY = /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘C' : 'Ctrl+C';

/**
 * Call it in the click itself: WebKit refuses the clipboard after an await, but takes a promise.
 * Where the clipboard is closed to the page, the text is left selected in `source`.
 */
export async function copy(
  text: Promise<string>,
  source: HTMLInputElement | HTMLTextAreaElement,
  status: HTMLElement,
): Promise<void> {
  const blob = text.then((value) => new Blob([value], { type: 'text/plain' }));
  blob.catch(() => {});
  const write = async () => navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
  const copied = write().then(
    () => true,
    () => false,
  );
  source.value = await text;
  source.select();
  setText(
    status,
    (await copied) ? 'Copied.' : `Selected: copy it with ${COPY_KEY}, or a long press.`,
  );
}
