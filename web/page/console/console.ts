// The drop-down console. The core parses, completes and helps; this keeps the lines.

import { make } from '../../shared/dom.ts';
import { iconButton } from '../../shared/icons.ts';
import { messageOf } from '../../shared/protocol.ts';
import { chooseFile } from '../common/files.ts';
import type { Workspace } from '../workspace.ts';

const MOST_LINES = 400;

class Console {
  private readonly log = make('div', { role: 'log', tabindex: 0, 'aria-label': 'Console output' });
  private readonly input = make('input', {
    type: 'text',
    'aria-label': 'Command',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  readonly element = make(
    'section',
    { id: 'console', 'aria-label': 'Console', inert: true },
    this.log,
    make(
      'div',
      {},
      '>',
      this.input,
      iconButton('close', 'Close the console', () => this.toggle()),
    ),
  );
  /** The last is the line being typed. */
  private readonly history = [''];
  private historyIndex = 0;
  private returnTo?: HTMLElement;

  constructor(private readonly workspace: Workspace) {
    this.print('Type help for the commands. Tab completes, the arrows recall, Escape closes.');
    this.input.addEventListener('keydown', (event) => this.onKey(event));
    this.input.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text').trim() ?? '';
      if (!text.includes('\n')) return;
      event.preventDefault();
      this.print(`> ${text.split('\n').length} pasted lines`, 'typed');
      workspace.remote
        .call('run', text, 'pasted')
        .catch((error) => this.print(messageOf(error), 'error'));
    });
  }

  toggle(): void {
    const willOpen = this.element.inert;
    if (willOpen) this.returnTo = document.activeElement as HTMLElement;
    this.element.inert = !willOpen;
    (willOpen ? this.input : this.returnTo)?.focus({ preventScroll: true });
    if (!willOpen) this.input.blur();
  }

  private print(text: string, kind = ''): void {
    if (!text) return;
    const line = this.log.appendChild(make('pre', { class: kind }, text.trimEnd()));
    while (this.log.childElementCount > MOST_LINES) this.log.firstChild?.remove();
    // A long answer is shown from its start.
    this.log.scrollTop = line.offsetTop - 24;
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.isComposing) return;
    if (key === 'Enter') this.submit().catch((error) => this.print(messageOf(error), 'error'));
    else if (key === 'Tab' && !event.shiftKey) this.workspace.attempt(() => this.complete());
    else if (key === 'ArrowUp' || key === 'ArrowDown') this.recall(key === 'ArrowUp' ? -1 : 1);
    else if (key === 'PageUp' || key === 'PageDown')
      this.log.scrollBy(0, (key === 'PageUp' ? -0.8 : 0.8) * this.log.clientHeight);
    else if (key === 'Escape' || key === '`') this.toggle();
    else return;
    event.preventDefault();
  }

  private recall(step: number): void {
    if (this.historyIndex === this.history.length - 1)
      this.history[this.historyIndex] = this.input.value;
    this.historyIndex = Math.max(0, Math.min(this.historyIndex + step, this.history.length - 1));
    this.input.value = this.history[this.historyIndex] ?? '';
  }

  private async complete(): Promise<void> {
    const { value, selectionStart } = this.input;
    const caret = selectionStart ?? value.length;
    const [completed = '', ...choices] = (
      await this.workspace.remote.call('complete', value.slice(0, caret))
    ).split('\n');
    if (this.input.value !== value) return;
    this.input.setRangeText(completed, 0, caret, 'end');
    this.print(choices.join(' ').trim());
  }

  private async submit(): Promise<void> {
    const { workspace, history } = this;
    const line = this.input.value;
    if (!line.trim()) return;
    history.splice(-1, 1, line, '');
    history.splice(0, history.length - MOST_LINES);
    this.historyIndex = history.length - 1;
    this.input.value = '';
    this.print(`> ${line}`, 'typed');
    const { request, text } = await workspace.remote.call('console', line);
    if (request === 'save-file') await workspace.save(text || undefined);
    else if (request === 'load-file' && text)
      await workspace.openBuiltin(text.toLowerCase().replaceAll('_', '-'));
    else if (request === 'load-file')
      chooseFile('', (file) => workspace.attempt(() => workspace.openFile(file)));
    else this.print(text);
  }
}

let theConsole: Console | undefined;

export function toggleConsole(stage: HTMLElement, workspace: Workspace): void {
  if (!theConsole) {
    theConsole = new Console(workspace);
    // Reading its place lays it out closed, so that it has somewhere to slide from.
    stage.appendChild(theConsole.element).getBoundingClientRect();
  }
  theConsole.toggle();
}
