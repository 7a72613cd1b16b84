// One description of what the sender sees. Links, snippets and the single file are all made from it.

import { listOf, OWN_LAYERS } from '../../element/attributes.ts';
import { viewOf } from '../../element/events.ts';
import { chosenBrushes } from '../../shared/brushes.ts';
import { catalogue } from '../../shared/catalogue.ts';
import type { Camera, State } from '../../shared/protocol.ts';
import { NO_SLIDERS } from '../../shared/sliders.ts';
import type { TextKind } from '../address/link.ts';
import type { Workspace } from '../workspace.ts';

/** Attributes, which addresses take too. */
export type Look = Record<string, string>;

export interface Shared {
  text: string;
  kind: TextKind;
  title: string;
  look: Look;
}

/** What the sender has chosen in the Share tab. */
export interface Choice {
  fromThisMoment: boolean;
  /** The sliders to show, if they are not the scene's own choice. */
  sliders?: string[];
}

/** The Engine tab's overlays that no attribute can switch on. */
const OVERLAYS = ['cells', 'grid', 'wireframe'];

/** A thousandth of a unit is well under a pixel at the closest zoom. */
const listed = (...numbers: number[]) => numbers.map((n) => Number(n.toFixed(3))).join(' ');

function showsJustTheWorld(camera: Camera, { width, height }: State): boolean {
  const spare = Math.min(camera.width - width, camera.height - height);
  return [spare, camera.x - width / 2, camera.y - height / 2].every((gap) => Math.abs(gap) < 0.01);
}

function cameraLook(colony: Element, state: State, camera: Camera, kind: TextKind): Look {
  if (!camera.width) return {};
  if (state.watched >= 0) {
    // An ant that was born during the run is not there at 0:00, so any other stands in for it.
    const isThere = kind === 'run' || state.watched < (state.parameters.ants?.value ?? 0);
    return { watch: `${isThere ? state.watched : true} ${listed(camera.width, camera.height)}` };
  }
  if (showsJustTheWorld(camera, state)) return { view: 'whole' };
  // The reader's camera frames such a scene as the sender's did, and suits the reader's screen.
  const isAsOpened = !state.moved && !state.undo && !colony.getAttribute('view');
  if (isAsOpened && kind === 'scene') return {};
  return { view: listed(...Object.values(viewOf(camera))) };
}

function layersLook(colony: Element, { options }: State): Look {
  const isShown = (layer: string) => options[layer.replaceAll('-', '_')] === 'on';
  const changed = Object.keys(catalogue.layers).filter(
    (layer) => isShown(layer) !== catalogue.layers[layer],
  );
  const own = listOf(colony.getAttribute('hide')).filter((layer) => OWN_LAYERS.includes(layer));
  const [show, hide] = [changed.filter(isShown), [...changed.filter((l) => !isShown(l)), ...own]];
  const look: Look = {};
  if (show.length) look.show = show.join(' ');
  if (hide.length) look.hide = hide.join(' ');
  return look;
}

function optionsLook({ options: { theme, palette, paused } }: State): Look {
  const look: Look = {};
  if (theme !== 'dark') look.theme = `${theme}`;
  if (palette !== 'standard') look.palette = `${palette}`;
  if (paused === 'on') look.paused = '';
  return look;
}

/** The stretch of time that the sender's own address chose. */
function stretchLook(colony: Element): Look {
  const look: Look = {};
  for (const name of ['start-at', 'loop']) {
    const value = colony.getAttribute(name);
    if (value) look[name] = value;
  }
  return look;
}

/** The scene's brushes stay among the sender's choice of sliders, and one that was first stays so. */
function withBrushes(sliders: string[], state: State): string {
  const brushes = chosenBrushes(state).map(({ name }) => name);
  const names = sliders.length ? sliders : [NO_SLIDERS];
  const isFirst = state.controls.split(' ')[0] === brushes[0];
  return (isFirst ? [...brushes, ...names] : [...names, ...brushes]).join(' ');
}

/** `latest` gives the engine's state, which is read once the engine has answered. */
export async function describe(
  { colony, remote }: Workspace,
  latest: () => State,
  { fromThisMoment, sliders }: Choice,
): Promise<Shared> {
  const kind = fromThisMoment ? 'run' : 'scene';
  const [text, camera] = await Promise.all([
    fromThisMoment ? remote.call('saveRun') : colony.save(),
    remote.call('camera'),
  ]);
  const state = latest();
  const look = {
    ...cameraLook(colony, state, camera, kind),
    ...layersLook(colony, state),
    ...optionsLook(state),
    ...(fromThisMoment ? {} : stretchLook(colony)),
  };
  if (sliders) look.controls = withBrushes(sliders, state);
  return { kind, text, title: state.title || 'An ant colony', look };
}

/** What the reader will get that the sender might not expect. `changes` were made by hand. */
export function cautionsOf({ options }: State, changes: number, fromThisMoment: boolean): string {
  const cautions: string[] = [];
  if (changes && !fromThisMoment)
    cautions.push(
      'This link may play differently from the run on your screen. It starts at 0:00 with your edits already made, and leaves out sprays of scent and scares of fish. Tick “From this moment” to send the run as it happened.',
    );
  if (options.paused === 'on') cautions.push('It opens paused, because your colony is paused.');
  if (Number(options.rate) > 1) cautions.push('It plays at normal speed.');
  if (OVERLAYS.some((name) => options[name] === 'on'))
    cautions.push('Of the Engine tab’s overlays, it carries only the sensors.');
  return cautions.join(' ');
}
