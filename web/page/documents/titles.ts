// The title in a stored scene's text, which is read and changed without opening the scene.

import { quote } from '../../shared/catalogue.ts';
import { downloadFile, stemOf } from '../common/files.ts';

export function titleOfScene(scene: string): string {
  const title = /^title ([^\n]+)/m.exec(scene)?.[1] ?? 'Untitled';
  return title.startsWith('"') ? title.slice(1, -1).replace(/\\(["\\])/g, '$1') : title;
}

/** The command that gives a scene this title. A pasted tab or line break becomes a space. */
export function titleCommand(typed: string): string {
  const title = typed.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').trim();
  const bytes = new TextEncoder().encode(title).length;
  if (bytes > LIMITS.title_bytes)
    throw new Error(
      `A title may have ${LIMITS.title_bytes} bytes, and this one has ${bytes}. A letter from A to Z takes one byte, and others take up to four.`,
    );
  return `title ${quote(title)}`;
}

/** The core writes the title straight after the first line, which is the format's version. */
export function withTitleCommand(scene: string, command: string): string {
  return scene.replace(/^title [^\n]*\n/m, '').replace('\n', () => `\n${command}\n`);
}

export function downloadScene(scene: string): void {
  downloadFile(`${stemOf(titleOfScene(scene))}.colony`, scene);
}
