// The scene editor's panel: files, tools, the entity list and the inspector. The pointer's work on
// the picture is done in the core.

import { catalogue, quote } from '../shared/catalogue.ts';
import { button, formatNumber, make, setText, titleOf } from '../shared/dom.ts';
import type { Entities } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { listDrafts } from './drafts.ts';
import { choiceOf, field, optionField, row } from './fields.ts';
import { chooseFile } from './files.ts';
import type { Panel } from './tabs.ts';
import { tracePicture } from './tracing.ts';
import type { Workspace } from './workspace.ts';

const BLANK_SCENE = 'title My colony\nset ants 1000\nnest 240 360 24\n';

function fileButtons(workspace: Workspace): HTMLElement[] {
  const attempt = (work: () => unknown) => workspace.attempt(work);
  const drafts = make('div', { class: 'row' });
  const listStored = () => {
    const buttons = listDrafts().map(({ scene }) => {
      const title = /^title "?(.*?)"?$/m.exec(scene)?.[1] ?? 'Untitled';
      return button(title, () => attempt(() => workspace.openText(title, scene)));
    });
    drafts.replaceChildren(
      ...(buttons.length ? buttons : ['Nothing yet. Changes are stored as you make them.']),
    );
  };
  return [
    row(
      button('New', () => attempt(() => workspace.openText(`new-${Date.now()}`, BLANK_SCENE))),
      button('Open', () => chooseFile('', (file) => attempt(() => workspace.openFile(file)))),
      button('Save', () => attempt(() => workspace.save())),
      button('Trace a picture', () =>
        chooseFile('image/*', (file) => attempt(() => tracePicture(file, workspace))),
      ),
    ),
    make(
      'details',
      { toggle: listStored },
      make('summary', {}, 'Work stored in this browser'),
      drafts,
    ),
  ];
}

function toolButtons(remote: Remote): HTMLElement {
  const tools = (catalogue.options.tool?.choices ?? '')
    .split('|')
    .filter((tool) => /^(select|add-)/.test(tool));
  const choose = async (tool: string, { detail }: MouseEvent) => {
    await remote.tell('set', 'tool', tool);
    // Chosen by keyboard, a thing is placed at once, in the middle of the view.
    if (detail === 0 && tool !== 'select') await remote.tell('act', 'use');
  };
  const buttons = tools.map((tool) =>
    make(
      'button',
      {
        type: 'button',
        'aria-label': titleOf(tool),
        click: (event: MouseEvent) => choose(tool, event),
      },
      tool === 'select' ? 'Select' : `+ ${tool.slice('add-'.length)}`,
    ),
  );
  remote.onState(({ options }) => {
    for (const [i, each] of buttons.entries())
      each.setAttribute('aria-pressed', `${options.tool === tools[i]}`);
  });
  return row(...buttons);
}

/** Keeps its controls while the same fields are shown, so that typing and focus are not lost. */
function inspector(remote: Remote): [HTMLElement, (entities: Entities) => void] {
  const heading = make('h2');
  const fields = make('div', { class: 'inspector narrow' });
  const act = (label: string, action: string) => button(label, () => remote.tell('act', action));
  const box = make(
    'section',
    { hidden: true },
    row(heading, act('Duplicate', 'duplicate'), act('Delete', 'delete')),
    fields,
  );
  let controls: (HTMLInputElement | HTMLSelectElement)[] = [];
  let shape = '';
  let latest: Entities;

  const controlOf = ({ key, choices }: Entities['fields'][number], index: number) => {
    const change = async () => {
      await remote.tell('edit', key, control.value);
      update(JSON.parse(await remote.call('report', 'entities')));
      control.value = latest.fields[index]?.value ?? '';
    };
    const control = choices
      ? choiceOf(choices, change)
      : make('input', { type: 'text', autocapitalize: 'off', change });
    return control;
  };

  function update(entities: Entities): void {
    latest = entities;
    const chosen = entities.rows.find(({ id }) => id === entities.selected);
    box.hidden = !chosen;
    setText(heading, entities.group ? `Group ${chosen?.group}` : titleOf(chosen?.kind ?? ''));
    const newShape = [entities.selected, ...entities.fields.map(({ key }) => key)].join();
    if (newShape !== shape) {
      shape = newShape;
      controls = entities.fields.map(controlOf);
      fields.replaceChildren(
        ...controls.map((control, i) =>
          field(entities.fields[i]?.key.replace('scale', 'scale %') ?? '', control),
        ),
      );
    }
    for (const [i, control] of controls.entries())
      if (control !== document.activeElement) control.value = entities.fields[i]?.value ?? '';
  }
  return [box, update];
}

function entityList(remote: Remote): [HTMLElement, (entities: Entities) => void] {
  const body = make('tbody');
  const caption = make('caption');
  const head = make(
    'thead',
    {},
    make('tr', {}, ...['Name', 'Group', 'Layer'].map((title) => make('th', {}, title))),
  );
  let shown = '';
  const update = ({ rows, total, selected, group }: Entities) => {
    const now = JSON.stringify([rows, selected, group]);
    setText(
      caption,
      `${formatNumber(total)} ${total === 1 ? 'entity' : 'entities'}${rows.length < total ? `, ${rows.length} listed` : ''}`,
    );
    if (now === shown) return;
    shown = now;
    const focused = body.querySelector(':focus')?.id;
    const picker = (id: number, whole: boolean, ...label: (Node | string)[]) => {
      const click = () =>
        Promise.all([remote.tell('set', 'tool', 'select'), remote.tell('select', id, whole)]);
      return make(
        'button',
        {
          type: 'button',
          id: `${whole ? 'group' : 'entity'}-${id}`,
          'aria-pressed': `${id === selected && whole === group}`,
          click,
        },
        ...label,
      );
    };
    body.replaceChildren(
      ...rows.map(({ id, kind, name, x, y, group, layer, hidden }) =>
        make(
          'tr',
          {},
          make(
            'td',
            {},
            picker(
              id,
              false,
              `${name || kind} `,
              make(
                'span',
                { class: 'detail' },
                `${name ? kind : `${x}, ${y}`}${hidden ? ', hidden' : ''}`,
              ),
            ),
          ),
          make('td', {}, group && picker(id, true, group)),
          make('td', {}, `${layer}`),
        ),
      ),
    );
    if (focused) document.getElementById(focused)?.focus();
  };
  return [make('table', { class: 'entities' }, caption, head, body), update];
}

function sceneFields(remote: Remote): HTMLElement {
  const text = (command: (value: string) => string) => {
    const input: HTMLInputElement = make('input', {
      type: 'text',
      change: () => remote.tell('run', command(input.value), ''),
    });
    return input;
  };
  const title = text((value) => `title ${quote(value)}`);
  const size = text((value) => `world ${value.replace(/[x×]/i, ' ')}`);
  remote.onState((state) => {
    if (document.activeElement !== title) title.value = state.title;
    if (document.activeElement !== size) size.value = `${state.width} × ${state.height}`;
  });
  return make('div', { class: 'inspector' }, field('Title', title), field('World', size));
}

export const editorPanel: Panel = (box, workspace) => {
  const { remote } = workspace;
  const [undo, redo] = [
    button('Undo', () => remote.tell('act', 'undo')),
    button('Redo', () => remote.tell('act', 'redo')),
  ];
  const [inspection, inspect] = inspector(remote);
  const [table, list] = entityList(remote);
  box.append(
    ...fileButtons(workspace),
    sceneFields(remote),
    toolButtons(remote),
    row(optionField(remote, 'shape', 'Shape'), undo, redo),
    inspection,
    table,
  );

  // A drag changes the scene faster than a long list can be fetched, so requests do not pile up.
  let wanted = false;
  let fetching = false;
  async function refresh(): Promise<void> {
    wanted = true;
    if (fetching || box.hidden) return;
    fetching = true;
    while (wanted) {
      wanted = false;
      await workspace.attempt(async () => {
        const entities: Entities = JSON.parse(await remote.call('report', 'entities'));
        inspect(entities);
        list(entities);
      });
    }
    fetching = false;
  }
  let [editing, moved] = [false, false];
  remote.onState((state) => {
    [undo.disabled, redo.disabled] = [!state.undo, !state.redo];
    editing = /^(select|add-)/.test(`${state.options.tool}`);
    moved = state.moved;
    refresh();
  });
  return (shown) => {
    if (shown || editing) remote.tell('set', 'tool', shown ? 'select' : 'look');
    if (!moved) remote.tell('act', 'home');
  };
};
