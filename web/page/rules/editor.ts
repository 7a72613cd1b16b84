// The text editor of a rule: completion, help, a mark on a bad line, and each line's value.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  currentCompletions,
  selectedCompletionIndex,
  setSelectedCompletion,
} from '@codemirror/autocomplete';
import { history, redo, selectAll, undo } from '@codemirror/commands';
import { RangeSet, StateEffect, StateField, Transaction } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  placeholder,
  ViewPlugin,
} from '@codemirror/view';

export interface Note {
  /** From 1. */
  line: number;
  kind: 'value' | 'doubt' | 'mistake';
  text: string;
}

export interface Listener {
  /** The help for each name that a formula can use. */
  names(): Record<string, string>;
  typed(): void;
  left(): void;
  /** The cursor has come to a word. */
  reached(word: string): void;
}

const setNotes = StateEffect.define<DecorationSet>();
const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (value, change) =>
    change.effects.find((effect) => effect.is(setNotes))?.value ?? value.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

const tokens = new MatchDecorator({
  regexp: /(#.*)|\b\d[\d.]*/g,
  decoration: ([, comment]) => Decoration.mark({ class: comment ? 'comment' : 'number' }),
});
const colouring = ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update(update) {
      this.marks = tokens.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

function complete(context: CompletionContext, names: Record<string, string>) {
  const word = context.matchBefore(/\b[a-z_]\w*/i);
  if ((!word && !context.explicit) || context.matchBefore(/#.*/)) return null;
  const own = context.state.sliceDoc(0, context.pos).match(/^\w+(?=\s*=)/gm) ?? [];
  const all = { ...Object.fromEntries(own.map((name) => [name, ''])), ...names };
  const options = Object.entries(all).map(([label, detail]): Completion => ({ label, detail }));
  return { from: word?.from ?? context.pos, options };
}

function acceptChosenOrFirst(view: EditorView): boolean {
  if (currentCompletions(view.state).length && selectedCompletionIndex(view.state) === null)
    view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

export class RuleEditor {
  readonly view: EditorView;
  /** Set while the text is being replaced by the program, which is no typing. */
  private replacing = false;

  constructor(listener: Listener) {
    this.view = new EditorView({
      extensions: [
        lineNumbers(),
        history(),
        notes,
        colouring,
        EditorView.lineWrapping,
        placeholder('turn = 0.3 * random'),
        // Enter always ends the line, so that a finished name is not swapped for a longer one.
        autocompletion({
          override: [(context) => complete(context, listener.names())],
          icons: false,
          selectOnOpen: false,
          interactionDelay: 0,
        }),
        keymap.of([
          { key: 'Tab', run: acceptChosenOrFirst },
          { key: 'Mod-a', run: selectAll },
          { key: 'Mod-z', run: undo, shift: redo, preventDefault: true },
          { key: 'Mod-y', run: redo, preventDefault: true },
        ]),
        EditorView.contentAttributes.of({ 'aria-label': 'Rule' }),
        EditorView.domEventHandlers({ blur: listener.left }),
        EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
          if (docChanged && !this.replacing) listener.typed();
          const word = state.wordAt(state.selection.main.head);
          if (selectionSet && word) listener.reached(state.sliceDoc(word.from, word.to));
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** If it is `undoable`, the editor's own undo brings the old text back. */
  replace(text: string, undoable: boolean): void {
    this.replacing = true;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      effects: setNotes.of(Decoration.none),
      annotations: Transaction.addToHistory.of(undoable),
    });
    this.replacing = false;
  }

  annotate(list: Note[]): void {
    const { doc } = this.view.state;
    const marks = list
      .filter(({ line }) => line >= 1 && line <= doc.lines)
      .map(({ line, kind, text }) =>
        Decoration.line({ class: kind, attributes: { 'data-note': text } }).range(
          doc.line(line).from,
        ),
      );
    const wanted = Decoration.set(marks, true);
    // An update takes back a selection that the browser has made and has not yet told of.
    if (RangeSet.eq([wanted], [this.view.state.field(notes)])) return;
    this.view.dispatch({ effects: setNotes.of(wanted) });
  }
}
