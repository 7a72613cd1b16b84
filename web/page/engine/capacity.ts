// Finds how many ants this device holds at 60 ticks and frames a second, at full resolution.

import type { AntColony } from '../../element/ant-colony.ts';
import { findParameter } from '../../shared/catalogue.ts';
import { make } from '../../shared/dom.ts';
import type { Workspace } from '../workspace.ts';

const FIRST_TRY = 100_000;
const FEWEST = 1000;
const SETTLE_TICKS = 200;
const WATCH_MS = 1200;
const LEAST_TICKS_PER_SECOND = 58;
const LEAST_FRAMES_PER_SECOND = 55;

const sceneOf = (ants: number) => `title Speed test
world 1920 1080
set ants ${ants}
set release 2
nest 960 540 40
food 560 540 40 endless
food 1360 540 40 endless
food 760 200 40 endless
food 1160 880 40 endless`;

async function holds({ remote }: AntColony, ants: number): Promise<boolean> {
  const { call } = remote;
  await call('open', { source: { name: 'speed test', text: sceneOf(ants) } });
  await call('step', SETTLE_TICKS, 3000);
  const [before, began] = [await call('stats'), performance.now()];
  await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
  const seconds = (performance.now() - began) / 1000;
  const after = await call('stats');
  if (document.hidden) throw new Error('The speed test needs this tab to stay in sight.');
  return (
    after.tick - before.tick >= LEAST_TICKS_PER_SECOND * seconds &&
    after.frames - before.frames >= LEAST_FRAMES_PER_SECOND * seconds
  );
}

/** Doubles until it fails, then closes in to a tenth. It runs in an element of its own, laid over the reader's, which rests meanwhile. */
export async function findCapacity(
  workspace: Workspace,
  trying: (ants: number) => void,
): Promise<number> {
  const { colony, remote } = workspace;
  const most = findParameter('ants')?.most ?? FIRST_TRY;
  const trial = make('ant-colony', {
    class: 'trial',
    controls: 'none',
    resolution: 'full',
    threads: colony.threads ?? undefined,
    theme: colony.theme ?? undefined,
  });
  await remote.call('show', false);
  colony.after(trial);
  try {
    await trial.play();
    let [held, failed] = [0, Infinity];
    for (let ants = FIRST_TRY; held < most && failed > Math.max(1.1 * held, FEWEST); ) {
      trying(ants);
      if (await holds(trial, ants)) held = ants;
      else failed = ants;
      ants = Number(
        Math.min(failed < Infinity ? (held + failed) / 2 : 2 * held, most).toPrecision(3),
      );
    }
    return held;
  } finally {
    trial.remove();
    await remote.call('show', true);
  }
}
