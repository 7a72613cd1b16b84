// The checkboxes with which the sender chooses the reader's sliders.

import { make, titleOf } from '../../shared/dom.ts';
import { applyingParameters, firstParameters } from '../../shared/sliders.ts';
import type { Workspace } from '../workspace.ts';

/** The checkboxes, and the names that are ticked if they are not the scene's own choice. */
export function sliderChoice(
  workspace: Workspace,
  change: () => unknown,
): [HTMLElement, () => string[] | undefined] {
  const list = make('div', { class: 'ticks', change });
  const tickedNow = () =>
    [...list.querySelectorAll<HTMLInputElement>(':checked')].map(({ name }) => name);
  let [shownScene, shownNames, usual] = ['', '', [] as string[]];
  workspace.remote.onState((state) => {
    usual = firstParameters(state).map(({ name }) => name);
    const first = workspace.firstSliders(state).map(({ name }) => name);
    const names = [...new Set([...first, ...applyingParameters(state).map(({ name }) => name)])];
    const scene = `${state.scene_number} ${first}`;
    if (scene === shownScene && `${names}` === shownNames) return;
    // An edit may bring more sliders, as a first pond does. The sender's ticks outlast that.
    const ticked = scene === shownScene ? tickedNow() : first;
    [shownScene, shownNames] = [scene, `${names}`];
    list.replaceChildren(
      ...names.map((name) =>
        make(
          'label',
          {},
          make('input', { type: 'checkbox', name, checked: ticked.includes(name) }),
          titleOf(name),
        ),
      ),
    );
  });
  const chosen = () => (`${tickedNow()}` === `${usual}` ? undefined : tickedNow());
  return [make('details', {}, make('summary', {}, 'Sliders to show'), list), chosen];
}
