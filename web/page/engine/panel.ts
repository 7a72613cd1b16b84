// The Engine panel: switches for the real code paths, where the time goes, and overlays.

import { findParameter } from '../../shared/catalogue.ts';
import { button, formatNumber, make, setText } from '../../shared/dom.ts';
import type { Pulse } from '../../shared/protocol.ts';
import { choiceOf, field, optionField, row } from '../common/fields.ts';
import type { Panel } from '../frame/tabs.ts';
import type { Workspace } from '../workspace.ts';
import { findCapacity } from './capacity.ts';

const ms = (value: number) => `${value.toFixed(2)} ms`;
const batching = (figures?: Pulse['batching'][number]) =>
  figures?.commands
    ? `${formatNumber(figures.commands)} commands, ${formatNumber(figures.batches)} batches, ${ms(figures.ms)}`
    : 'not tried yet';

const FIGURES: Record<string, (pulse: Pulse) => string> = {
  Rate: (pulse) => `${Math.round(pulse.fps)} fps`,
  Threads: (pulse) => `${pulse.threads}`,
  Simulate: (pulse) => ms(pulse.simulate_ms),
  Compose: (pulse) => ms(pulse.compose_ms),
  Render: (pulse) => `${ms(pulse.render_ms)}, summed over threads`,
  Present: (pulse) => ms(pulse.present_ms),
  Batched: (pulse) => batching(pulse.batching[1]),
  Unbatched: (pulse) => batching(pulse.batching[0]),
  Picture: (pulse) => `${pulse.width} × ${pulse.height}`,
  Memory: (pulse) => `${Math.round(pulse.memory / 2 ** 20)} MB`,
};

function capacityTest(workspace: Workspace): HTMLElement[] {
  const status = make('p', { role: 'status' });
  const start = button('How many ants can this device hold?', async () => {
    start.disabled = true;
    await workspace.attempt(async () => {
      const ants = await findCapacity(workspace, (count) =>
        setText(status, `Trying ${formatNumber(count)} ants…`),
      ).finally(() => setText(status, ''));
      setText(
        status,
        ants
          ? `${formatNumber(ants)} ants at 60 frames a second.`
          : 'This screen does not reach 60 frames a second now; it may be saving power.',
      );
    });
    start.disabled = false;
  });
  return [row(start), status];
}

export const enginePanel: Panel = (box, workspace) => {
  const { remote } = workspace;
  const threads = optionField(remote, 'threads', 'Threads');
  const trails = choiceOf(findParameter('trails')?.unit ?? '', (model) =>
    remote.tell('run', `set trails ${model}`),
  );
  const figures = Object.entries(FIGURES).map(([label, text]) => ({
    term: make('dt', {}, label),
    value: make('dd'),
    text,
  }));
  box.append(
    make(
      'p',
      {},
      'These switch the real code path. Only the trail model changes what the ants do.',
    ),
    optionField(remote, 'simd', 'SIMD'),
    optionField(remote, 'batch', 'Batching (b)'),
    threads,
    field('Trail model', trails),
    make('h2', {}, 'Each frame'),
    make('dl', {}, ...figures.flatMap(({ term, value }) => [term, value])),
    make('h2', {}, 'Overlays'),
    optionField(remote, 'cells', 'Cells, tinted by their worker'),
    optionField(remote, 'grid', 'Spatial grid'),
    optionField(remote, 'sensors', 'Sensors'),
    optionField(remote, 'wireframe', 'Wireframe'),
    ...capacityTest(workspace),
  );
  remote.onState(({ parameters }) => {
    trails.selectedIndex = parameters.trails?.value ?? 0;
  });
  remote.onPulse((pulse) => {
    threads.querySelector('input')?.setAttribute('max', `${pulse.most_threads}`);
    for (const { value, text } of figures) setText(value, text(pulse));
  });
  return undefined;
};
