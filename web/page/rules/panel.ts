// The Rules tab. The scene owns each rule; the editor's text is a draft of one, which is applied
// whenever it is good.

import { parametersOf } from '../../shared/catalogue.ts';
import { addStyles, make, setText } from '../../shared/dom.ts';
import type { Rules, State } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { SliderList } from '../../shared/sliders.ts';
import { choiceOf, field } from '../common/fields.ts';
import { Turns } from '../common/turns.ts';
import type { Panel } from '../frame/tabs.ts';
import { type Note, RuleEditor } from './editor.ts';
import { EXAMPLES } from './examples.ts';
import { makers } from './makers.ts';
import styles from './rules.css';
import { scoreCard } from './score.ts';
import { dropUnfinished, findUnfinished, keepUnfinished } from './unfinished.ts';

/** A pause in typing after which the rule is tried, so that each key is not a step to undo. */
const PAUSE_MS = 200;
const INTRODUCTION =
  'Each ant works these lines out each time it senses. Change one and watch; tap an ant to see its values.';
const FUNCTIONS = {
  if: 'if(condition, a, b) is a where the condition holds, else b.',
  min: 'min(a, b) is the smaller.',
  max: 'max(a, b) is the larger.',
  clamp: 'clamp(a, least, most) keeps a between the two.',
  abs: 'abs(a) drops the sign.',
  sign: 'sign(a) is -1, 0 or 1.',
  sqrt: 'sqrt(a) is the square root.',
  sin: 'sin(angle) is the sine of an angle in radians.',
  cos: 'cos(angle) is the cosine of an angle in radians.',
  atan2: 'atan2(south, east) is the heading of that way, in radians.',
  exp: 'exp(a) is e to the power of a. For other powers, write a^b.',
  log: 'log(a) is the natural logarithm.',
  floor: 'floor(a) rounds down to a whole number.',
  mod: 'mod(a, b) is what is left when a is divided by b.',
  toward: 'toward(angle) is the turn that faces that heading.',
  not: 'not a is 1 where a is 0, and else 0.',
};

/** The lines of a text that are not blank, which are those that a scene keeps. */
const linesOf = (text: string) =>
  text
    .split('\n')
    .map((words, i) => ({ line: i + 1, words: words.trim() }))
    .filter(({ words }) => words);
const formulasOf = (text: string) => linesOf(text).filter(({ words }) => !words.startsWith('#'));
const sourceOf = (text: string) =>
  linesOf(text)
    .map(({ words }) => `${words}\n`)
    .join('');
/** All that a scene has named for its rules to use. */
const ownNames = ({ sliders = [], scents = [], grains = [], kept = [] }: Partial<State> = {}) =>
  [sliders, scents, grains, kept].map((list) => list.map(({ name }) => name)).join(' ');

export const rulesPanel: Panel = (box, workspace) => {
  const { remote } = workspace;
  addStyles(document, styles);
  const turns = new Turns();
  const take = (action: () => Promise<void>) => workspace.attempt(() => turns.take(action));
  let state: State | undefined;
  let rules: Rules = { rules: [], nests: [], warnings: [], variables: {} };
  /** Whose rule the editor holds, and what the scene had for it when the two last agreed. */
  let held = { sceneNumber: -1, nest: 0, key: '', source: '' };
  let mistake: Note | undefined;
  let pending: ReturnType<typeof setTimeout> | undefined;

  const names = () => ({
    ...RULE_VARIABLES,
    ...rules.variables,
    ...FUNCTIONS,
    ...Object.fromEntries(parametersOf(state).map(({ name, help }) => [name, help])),
  });
  const help = make('p', { class: 'tip' });
  const glossary = make('dl');
  const status = make('p', { role: 'status' });
  // The editor's own mark is not text that a screen reader would speak.
  const cause = make('p', { class: 'unseen', role: 'alert' });
  const unused = make('div', { class: 'warnings', role: 'status' });
  const editor = new RuleEditor({
    names,
    typed() {
      rememberText();
      clearTimeout(pending);
      pending = setTimeout(applySoon, PAUSE_MS);
    },
    left: () => pending && applySoon(),
    reached(word) {
      const text = new Map(Object.entries(names())).get(word);
      if (text) setText(help, `${word}: ${text}`);
    },
  });
  const colony: HTMLSelectElement = make('select', {
    change: () => take(() => refresh(Number(colony.value))),
  });
  const colonyField = field('Colony', colony);
  const examples = choiceOf(['An example…', ...Object.keys(EXAMPLES)].join('|'), (name) => {
    editor.replace(EXAMPLES[name] ?? editor.text, true);
    examples.selectedIndex = 0;
    rememberText();
    applySoon();
  });
  const sliders = new SliderList(make('div', { class: 'stack' }), remote, 'rule');

  const ruleName = () => rules.nests.find(({ id }) => id === held.nest)?.rule;
  function unusedName(): string {
    const isUsed = (name: string) =>
      rules.nests.some(({ rule }) => rule === name) ||
      rules.rules.some((rule) => rule.name === name && rule.source);
    let number = 1;
    while (isUsed(`mine${number}`)) number++;
    return `mine${number}`;
  }

  function rememberText(): void {
    const { key, source } = held;
    if (sourceOf(editor.text) === source) dropUnfinished(key);
    else keepUnfinished(key, { source, text: editor.text });
  }

  function applySoon(): void {
    clearTimeout(pending);
    pending = undefined;
    const [text, { sceneNumber, nest }] = [editor.text, held];
    take(async () => {
      if (sceneNumber === state?.scene_number && nest === held.nest) await apply(text);
      await refresh();
    });
  }

  async function apply(text: string): Promise<void> {
    mistake = undefined;
    if (sourceOf(text) === held.source || !held.nest) return;
    const name = ruleName() || unusedName();
    const typed = linesOf(text);
    const lines = typed.map(({ words }) => `rule ${name} ${words}`);
    try {
      await remote.call(
        'run',
        [`rule ${name}`, ...lines, `edit @${held.nest} rule=${name}`].join('\n'),
        '',
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      mistake = { line: typed[error.line - 2]?.line ?? 1, kind: 'mistake', text: error.message };
      return;
    }
    rules = JSON.parse(await remote.call('report', 'rules'));
    held.source = sourceInScene();
    if (editor.text === text) dropUnfinished(held.key);
    else rememberText();
  }

  const sourceInScene = () => rules.rules.find(({ name }) => name === ruleName())?.source ?? '';

  /** Follows the scene: an undo, a rewind or another scene may have changed the rule. */
  async function refresh(wanted = held.nest): Promise<void> {
    rules = JSON.parse(await remote.call('report', 'rules'));
    const { nests } = rules;
    const sceneNumber = state?.scene_number ?? 0;
    // Until the page knows which document this is; `onScene` then brings it round again.
    if (workspace.scene?.sceneNumber !== sceneNumber) return;
    const kept = sceneNumber === held.sceneNumber && nests.find(({ id }) => id === wanted);
    const nest = (kept || nests.find(({ rule }) => rule) || nests[0])?.id ?? 0;
    const was = held;
    // A nest's id may change when the scene is opened again, but its place among the nests does not.
    const key = `${workspace.scene.id}-${nests.findIndex(({ id }) => id === nest)}`;
    held = { sceneNumber, nest, key, source: '' };
    held.source = sourceInScene();
    if (sceneNumber !== was.sceneNumber || nest !== was.nest || held.source !== was.source) {
      const unfinished = findUnfinished(key, held.source);
      editor.replace(unfinished ?? held.source.trimEnd(), false);
      mistake = undefined;
      if (unfinished !== undefined) applySoon();
    } else if (key !== was.key) {
      dropUnfinished(was.key);
      rememberText();
    }
    show();
  }

  function valueNotes(): Note[] {
    if (rules.watched !== ruleName() || pending) return [];
    return formulasOf(editor.text).flatMap(({ line }, i) => {
      const value = rules.values?.[i];
      return value === undefined
        ? []
        : { line, kind: 'value', text: `${Number(value.toPrecision(3))}` };
    });
  }

  function doubtNotes(): Note[] {
    if (sourceOf(editor.text) !== held.source) return [];
    const formulas = formulasOf(editor.text);
    return rules.warnings.flatMap(({ rule, formula, message }) => {
      const line = rule === ruleName() && formulas[formula - 1]?.line;
      return line ? { line, kind: 'doubt', text: message } : [];
    });
  }

  /** A line that has both shows its value and then the doubt. */
  function notes(): Note[] {
    if (mistake) return [mistake];
    const byLine = new Map(valueNotes().map((note) => [note.line, note]));
    for (const doubt of doubtNotes()) {
      const value = byLine.get(doubt.line);
      byLine.set(doubt.line, value ? { ...doubt, text: `${value.text}: ${doubt.text}` } : doubt);
    }
    return [...byLine.values()];
  }

  function showUnusedRules(): void {
    const texts = rules.warnings
      .filter(({ formula }) => !formula)
      .map(({ rule, message }) => `Rule '${rule}': ${message}`);
    if (texts.join('') !== unused.textContent)
      unused.replaceChildren(...texts.map((text) => make('p', {}, text)));
  }

  function statusText(): string {
    if (!held.nest) return 'This scene has no nest. Add one in the Edit tab.';
    if (mistake)
      return `Line ${mistake.line} has a mistake, so the last good rule is still running.`;
    if (!formulasOf(held.source).length) return 'With no formulas, this is the built-in ant.';
    const [doubt] = doubtNotes();
    return `Your rule is running${doubt ? `, but line ${doubt.line} has no effect` : ''}.`;
  }

  function show(): void {
    // There is nothing to type into until the scene's rule has come.
    if (!box.hasChildNodes()) box.append(...parts);
    const labels = rules.nests.map(({ number }) => state?.nests[number] || `Colony ${number + 1}`);
    const options = rules.nests.map(({ id }, i) => make('option', { value: id }, labels[i]));
    if (
      options.length !== colony.length ||
      options.some((option, i) => !option.isEqualNode(colony.item(i)))
    )
      colony.replaceChildren(...options);
    colony.value = `${held.nest}`;
    colonyField.hidden = options.length < 2;
    editor.annotate(notes());
    showUnusedRules();
    showGlossary();
    setText(status, statusText());
    setText(cause, (mistake ?? doubtNotes()[0])?.text ?? '');
  }

  function showGlossary(): void {
    const entries = Object.entries({ ...RULE_VARIABLES, ...rules.variables, ...FUNCTIONS });
    if (entries.flat().join('') === glossary.textContent) return;
    glossary.replaceChildren(
      ...entries.flatMap(([name, text]) => [make('dt', {}, name), make('dd', {}, text)]),
    );
  }

  const parts = [
    make('p', {}, INTRODUCTION),
    colonyField,
    field('Start from', examples),
    editor.view.dom,
    status,
    cause,
    unused,
    help,
    sliders.element,
    scoreCard(workspace, () => {
      if (pending) applySoon();
      return turns.take(async () => state?.scene_nest_ids.indexOf(held.nest) ?? -1);
    }),
    ...makers(remote),
    make('details', {}, make('summary', {}, 'What a rule can use'), glossary),
  ];
  remote.onState((latest) => {
    const hasOtherNames = ownNames(latest) !== ownNames(state);
    state = latest;
    if (mistake && hasOtherNames) applySoon();
    sliders.show(latest.sliders ?? [], latest);
    if (!box.hidden) take(refresh);
  });
  workspace.onScene(() => box.hidden || take(refresh));
  remote.onPulse(({ watching }) => watching && !box.hidden && take(refresh));
  return (shown) => shown && take(refresh);
};
