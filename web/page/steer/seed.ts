// The seed, to read, to type or to draw afresh. Another seed starts the run again.

import { button, make } from '../../shared/dom.ts';
import { field, row } from '../common/fields.ts';
import type { Workspace } from '../workspace.ts';

export function seedRow(workspace: Workspace): HTMLElement {
  const { remote } = workspace;
  const input = make('input', { type: 'text', inputmode: 'numeric', size: 10 });
  let shown = { seed: '', scene: -1 };

  const start = (seed: string) =>
    workspace.attempt(async () => {
      try {
        await remote.call('assign', 'seed', seed);
        await remote.call('act', 'restart');
      } catch (error) {
        input.value = shown.seed;
        throw error;
      }
    });

  input.addEventListener('change', () => input.value !== shown.seed && start(input.value));
  // What is typed next takes the place of this seed.
  input.addEventListener('keydown', ({ key }) => key === 'Enter' && input.select());
  remote.onState(({ seed, scene_number: scene }) => {
    if (`${seed}` === shown.seed && scene === shown.scene) return;
    shown = { seed: `${seed}`, scene };
    if (input.value !== shown.seed) input.value = shown.seed;
  });
  return row(
    field('Seed', input),
    button('New seed', () => start(`${Math.floor(Math.random() * 1e6)}`)),
  );
}
