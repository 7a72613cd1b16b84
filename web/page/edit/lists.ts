// The editor's lists: warnings, entities and timed commands.

import { button, formatNumber, make, setText } from '../../shared/dom.ts';
import type { Entities } from '../../shared/protocol.ts';
import type { Remote } from '../../shared/remote.ts';

type List = [HTMLElement, (entities: Entities) => void];

/** Draws a list again only when what it shows has changed. */
function whenChanged<Part>(
  partOf: (entities: Entities) => Part,
  draw: (part: Part) => void,
): List[1] {
  let shown = '';
  return (entities) => {
    const now = JSON.stringify(partOf(entities));
    if (now !== shown) draw(partOf(entities));
    shown = now;
  };
}

export function warningList(remote: Remote): List {
  const list = make('div', { class: 'warnings', role: 'status' });
  const draw = (warnings: Entities['warnings']) =>
    list.replaceChildren(
      ...warnings.map(({ kind, id, x, y }) => {
        const words = {
          'no-nest': 'There is no nest, so there are no ants.',
          'narrow-pond': `The pond at ${x}, ${y} is too narrow for fish, which need about 16 units.`,
          'unreachable-food': `No ant can reach the food at ${x}, ${y}.`,
        };
        return make(
          'p',
          {},
          `${words[kind]} `,
          id > 0 && button('Show', () => remote.tell('select', id, false)),
        );
      }),
    );
  return [list, whenChanged(({ warnings }) => warnings, draw)];
}

export function timedList(remote: Remote): List {
  const list = make('ul', { class: 'timed' });
  const box = make('section', {}, make('h2', {}, 'Timed commands'), list);
  const draw = ([timed, total]: readonly [Entities['timed'], number]) => {
    box.hidden = !total;
    const items = timed.map(({ seconds, command, played, cancel }) => {
      const remove = button('Remove', () => remote.tell('run', cancel, ''));
      remove.setAttribute('aria-label', `Remove ${command}`);
      return make(
        'li',
        {},
        make('code', {}, `at ${seconds} ${command}`, played && make('small', {}, ' done')),
        remove,
      );
    });
    list.replaceChildren(
      ...items,
      total > timed.length ? make('li', {}, `and ${formatNumber(total - timed.length)} more`) : '',
    );
  };
  return [box, whenChanged(({ timed, timed_total }) => [timed, timed_total] as const, draw)];
}

export function entityList(remote: Remote): List {
  const [body, caption] = [make('tbody'), make('caption')];
  const head = make(
    'thead',
    {},
    make('tr', {}, ...['Name', 'Group', 'Layer'].map((title) => make('th', {}, title))),
  );

  function picker(
    id: number,
    whole: boolean,
    pressed: boolean,
    ...label: (Node | string)[]
  ): HTMLElement {
    const click = ({ shiftKey }: MouseEvent) =>
      Promise.all([
        remote.tell('set', 'tool', 'select'),
        remote.tell(shiftKey ? 'selectAlso' : 'select', id, whole),
      ]);
    return make(
      'button',
      {
        type: 'button',
        id: `${whole ? 'group' : 'entity'}-${id}`,
        'aria-pressed': `${pressed}`,
        click,
      },
      ...label,
    );
  }

  function rowOf(
    { id, kind, name, x, y, group, layer, hidden, selected }: Entities['rows'][number],
    asGroups: boolean,
  ): HTMLElement {
    const detail = make(
      'span',
      { class: 'detail' },
      `${name ? kind : `${x}, ${y}`}${hidden ? ', hidden' : ''}`,
    );
    const asGroup = asGroups && group !== '';
    return make(
      'tr',
      {},
      make('td', {}, picker(id, false, selected && !asGroup, `${name || kind} `, detail)),
      make('td', {}, group && picker(id, true, selected && asGroup, group)),
      make('td', {}, `${layer}`),
    );
  }

  const draw = ({
    rows,
    total,
    unlisted,
    group,
  }: Pick<Entities, 'rows' | 'total' | 'unlisted' | 'group'>) => {
    setText(
      caption,
      `${formatNumber(total)} ${total === 1 ? 'entity' : 'entities'}${unlisted ? `, ${rows.length} listed` : ''}`,
    );
    const focused = body.querySelector(':focus')?.id;
    body.replaceChildren(...rows.map((row) => rowOf(row, group)));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
  return [
    make('table', { class: 'entities' }, caption, head, body),
    whenChanged(({ rows, total, unlisted, group }) => ({ rows, total, unlisted, group }), draw),
  ];
}
