// Keeps the open scene up with what other tabs do to it. A hidden tab waits until it is shown.

import type { Workspace } from '../workspace.ts';
import { onWriteElsewhere } from './store.ts';

export function followOtherTabs(workspace: Workspace): void {
  const { keeper } = workspace;
  let isDue = false;

  /** A drag in another tab writes many times. Those that come during one turn share the next. */
  function catchUpSoon(): void {
    if (isDue || document.hidden) return;
    isDue = true;
    workspace.attempt(() =>
      keeper.turns.take(() => {
        isDue = false;
        return keeper.catchUp();
      }),
    );
  }

  onWriteElsewhere(catchUpSoon);
  document.addEventListener('visibilitychange', catchUpSoon);
}
