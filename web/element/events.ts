// Turns the differences between one state and the next into the element's events.

import { attributeOf, parametersOf, valueIn } from '../shared/catalogue.ts';
import type { Camera, State } from '../shared/protocol.ts';
import type { EventDetails, View } from './types.ts';

export type Fire = <Name extends keyof EventDetails>(
  name: Name,
  detail: EventDetails[Name],
) => void;

export const EVENT_NAMES: (keyof EventDetails)[] = [
  'ready',
  'stats',
  'error',
  'play',
  'pause',
  'load',
  'change',
  'edit',
  'undo',
  'pick',
  'view',
];

export function viewOf({ x, y, width, height }: Camera): View {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A parameter that the page itself is setting raises no `change`, as with a form's fields. */
export function fireDifferences(
  was: State,
  now: State,
  fire: Fire,
  isBeingSet: (attribute: string) => boolean,
): void {
  if (now.options.paused !== was.options.paused)
    fire(now.options.paused === 'on' ? 'pause' : 'play', null);
  if (now.strokes > was.strokes) fire('edit', { commands: now.stroke });
  if (now.undos > was.undos) fire('undo', null);
  if (now.pick.number > was.pick.number) {
    const { x, y, ant, entity } = now.pick;
    fire('pick', { x, y, ant: ant < 0 ? null : ant, entity: entity || null });
  }
  for (const parameter of parametersOf(now)) {
    const value = valueIn(parameter, now);
    if (
      value !== undefined &&
      value !== valueIn(parameter, was) &&
      !isBeingSet(attributeOf(parameter))
    )
      fire('change', { name: parameter.name, value });
  }
}
