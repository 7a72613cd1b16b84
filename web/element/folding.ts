// Folds away the controls that would leave the picture too little of the element.

import { wordButton } from '../shared/buttons.ts';
import type { Remote } from '../shared/remote.ts';

const LEAST_PICTURE = 0.6;
/** The controls that can fold, those most worth their room first. */
const BY_WORTH = [
  '.slider:nth-child(-n+2)',
  '[role=group] button',
  '[part~=undo], [part~=restart], .timeline',
  '.slider, .buttons button:not([part~=play], .more)',
];

export class Folding {
  /** Shows the folded controls. It is there only while some do not fit. */
  readonly button: HTMLButtonElement;
  private isOpen = false;
  private request = 0;

  constructor(
    private readonly stage: HTMLElement,
    remote: Remote,
  ) {
    this.button = wordButton(remote, 'more', 'more', () => {
      this.isOpen = !this.isOpen;
      this.fit();
    });
    this.button.classList.add('more');
    this.button.hidden = true;
    new ResizeObserver(() => this.fitSoon()).observe(stage);
  }

  /** An observer may not change the size that it observes, so this waits for the next frame. */
  fitSoon(): void {
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => this.fit());
  }

  private fit(): void {
    const { stage, button } = this;
    const frame = stage.parentElement as HTMLElement;
    const fits = () => stage.offsetHeight >= LEAST_PICTURE * frame.offsetHeight;
    const controls = new Set(BY_WORTH.flatMap((kind) => [...frame.querySelectorAll(kind)]));
    for (const control of controls) control.classList.remove('folded');
    button.hidden = true;
    button.hidden = fits();
    button.setAttribute('aria-expanded', `${this.isOpen}`);
    if (button.hidden || this.isOpen) return;
    for (const control of controls) control.classList.add('folded');
    for (const control of controls) {
      control.classList.remove('folded');
      control.classList.toggle('folded', !fits());
    }
  }
}
