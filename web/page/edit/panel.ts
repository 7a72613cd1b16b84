// The scene editor's panel: files, tools, the entity list and the inspector. The pointer's work on
// the picture is done in the core.

import { quote } from '../../shared/catalogue.ts';
import { button, make, onEntered, titleOf } from '../../shared/dom.ts';
import type { Entities, State } from '../../shared/protocol.ts';
import type { Remote } from '../../shared/remote.ts';
import { field, optionField, row } from '../common/fields.ts';
import { chooseFile } from '../common/files.ts';
import type { Panel } from '../frame/tabs.ts';
import { tracePicture } from '../tracing/dialog.ts';
import type { Workspace } from '../workspace.ts';
import { sceneColours } from './colours.ts';
import { inspector } from './inspector.ts';
import { entityList, timedList, warningList } from './lists.ts';

function fileButtons(workspace: Workspace): HTMLElement {
  const attempt = (action: () => unknown) => workspace.attempt(action);
  return row(
    button('New', () => attempt(() => workspace.openNew())),
    button('Open', () => chooseFile('', (file) => attempt(() => workspace.openFile(file)))),
    button('Save', () => attempt(() => workspace.save())),
    button('My scenes', () =>
      attempt(async () => (await import('../documents/gallery.ts')).showGallery(workspace, true)),
    ),
    button('Trace a picture', () =>
      chooseFile('image/*', (file) => attempt(() => tracePicture(file, workspace))),
    ),
  );
}

function toolButtons(remote: Remote): HTMLElement {
  const tools = (OPTIONS.tool?.choices ?? '')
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

function sceneFields(remote: Remote): HTMLElement {
  const text = (command: (value: string) => string, valueIn: (state: State) => string) => {
    let value = '';
    let sceneNumber = 0;
    const input = make('input', { type: 'text' });
    onEntered(
      input,
      (text) => remote.tell('run', command(text), ''),
      () => value,
    );
    remote.onState((state) => {
      value = valueIn(state);
      // Text that was typed for one scene is never left to be sent to the next.
      if (document.activeElement !== input || sceneNumber !== state.scene_number)
        input.value = value;
      sceneNumber = state.scene_number;
    });
    return input;
  };
  const title = text(
    (value) => `title ${quote(value)}`,
    (state) => state.title,
  );
  const size = text(
    (value) => `world ${value.replace(/[x×]/i, ' ')}`,
    (state) => `${state.width} × ${state.height}`,
  );
  return make('div', { class: 'inspector' }, field('Title', title), field('World', size));
}

export const editorPanel: Panel = (box, workspace) => {
  const { remote } = workspace;
  const redo = button('Redo', () => remote.tell('act', 'redo'));
  const lists = [warningList, inspector, timedList, entityList].map((list) => list(remote));
  box.append(
    fileButtons(workspace),
    sceneFields(remote),
    toolButtons(remote),
    row(optionField(remote, 'shape', 'Shape'), redo),
    ...lists.map(([element]) => element),
    sceneColours(remote),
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
        for (const [, update] of lists) update(entities);
      });
    }
    fetching = false;
  }
  let [editing, moved] = [false, false];
  remote.onState((state) => {
    redo.disabled = !state.redo;
    editing = /^(select$|add-)/.test(`${state.options.tool}`);
    moved = state.moved;
    refresh();
  });
  return (shown) => {
    if (shown || editing) remote.tell('set', 'tool', shown ? 'select' : 'look');
    if (!moved) remote.tell('view', workspace.colony.getAttribute('view') ?? '', false);
    refresh();
  };
};
