// A row of buttons that switches between the looks of one built-in scene.

import { button, make, titleOf } from '../../shared/dom.ts';
import { LOOKS } from '../documents/looks.ts';
import type { Workspace } from '../workspace.ts';

export function looksRow(workspace: Workspace): HTMLElement {
  const buttons = LOOKS.map((name) =>
    button(titleOf(name.replace(/^[^-]*-/, '')), () =>
      workspace.attempt(() => workspace.openBuiltin(name)),
    ),
  );
  const row = make(
    'div',
    { class: 'looks', role: 'group', 'aria-label': 'Looks', hidden: true },
    ...buttons,
  );
  workspace.onScene(({ builtin = '' }) => {
    row.hidden = LOOKS.length < 2 || !LOOKS.includes(builtin);
    for (const [i, look] of buttons.entries())
      look.setAttribute('aria-pressed', `${LOOKS[i] === builtin}`);
  });
  return row;
}
