// Gives the engine a scene or a resumed run, with its settings, its time and its view.

import type {
  Assignment,
  Fault,
  OpenRequest,
  ResumePoint,
  Setting,
  State,
} from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import type { Core } from './core.ts';
import type { Parts } from './methods.ts';
import { encodeScene } from './wasm.ts';

type Apply = (setting: Setting) => void;

/** Why `action` was refused, in a list; none if it was done. */
async function faultsOf(action: () => unknown): Promise<Fault[]> {
  try {
    await action();
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ message: error.message, code: error.code, line: error.line }];
  }
}

async function applyEach(settings: Setting[], apply: Apply): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const setting of settings) faults.push(...(await faultsOf(() => apply(setting))));
  return faults;
}

function ofSliders(core: Core, candidates: Assignment[]): Assignment[] {
  const { sliders = [] }: State = JSON.parse(core.state());
  return candidates.filter(([name]) =>
    sliders.some((slider) => slider.name === name.replaceAll('-', '_')),
  );
}

/** The scene and its values are one step for Undo. */
async function load({ core, travel }: Parts, request: OpenRequest, apply: Apply): Promise<Fault[]> {
  const { source, values = [], sliders = [] } = request;
  core.gesture(true);
  try {
    if ('builtin' in source) core.loadBuiltin(source.builtin);
    else core.load(source.name, encodeScene(source.text));
    const assignments = [...values, ...ofSliders(core, sliders)];
    // A run takes the values at its own moment. Any earlier, they would abandon its changes.
    const faults = assignments.length ? await faultsOf(() => travel.arrive()) : [];
    const settings = assignments.map((assignment): Setting => ['assign', ...assignment]);
    return [...faults, ...(await applyEach(settings, apply))];
  } finally {
    core.gesture(false);
  }
}

export async function open(parts: Parts, request: OpenRequest, apply: Apply): Promise<Fault[]> {
  const { core, reporter, travel } = parts;
  const { settings = [], view = [], forming } = request;
  const faults = await load(parts, request, apply);
  if (!request.undoable) core.act('forget');
  faults.push(...(await applyEach(settings, apply)));
  reporter.sendState();
  const arrive = async () => {
    if (travel.stretch.start) await travel.seek(travel.stretch.start);
    else if (core.tick() || core.destination() !== undefined) await travel.arrive();
    else if (forming) await travel.step(forming.ticks, forming.withinMs);
  };
  faults.push(...(await faultsOf(arrive)), ...(await applyEach(view, apply)));
  return faults;
}

/** What the settings or the view name may be gone by now, which is nobody's mistake. */
export async function resume(
  { core, reporter, travel }: Parts,
  { run, world, tick, newerScene }: ResumePoint,
  { settings, view }: { settings: Setting[]; view: Setting[] },
  apply: Apply,
): Promise<void> {
  await applyEach(settings, apply);
  // If there is no memory for the world's bytes, the run leads to the same world.
  const hasWorld = world && !(await faultsOf(() => core.resume(world))).length;
  if (!hasWorld) core.resume(run);
  if (newerScene !== undefined) core.load('your scene', encodeScene(newerScene));
  reporter.sendState();
  for (const { message } of await faultsOf(() => travel.seek(tick)))
    reporter.send({ kind: 'trouble', message });
  await applyEach(view, apply);
}
