// The Charts tab: this run's charts, or the laboratory. Each loads when it is first shown.

import { button, make } from '../../shared/dom.ts';
import { row } from '../common/fields.ts';
import type { Panel } from '../frame/tabs.ts';

/** `arrival` is the address that the page was opened at. */
export const chartsPanel =
  (arrival: URL): Panel =>
  (box, workspace) => {
    const [charts, laboratory] = [make('section'), make('div')];
    const choices = [
      button('This run', () => choose(false)),
      button('Many runs', () => choose(true)),
    ];
    let chartsBuilt: Promise<ReturnType<Panel>> | undefined;
    let labBuilt: Promise<void> | undefined;

    function choose(many: boolean): void {
      charts.hidden = many;
      laboratory.hidden = !many;
      for (const [i, choice] of choices.entries())
        choice.setAttribute('aria-pressed', `${many === (i === 1)}`);
      workspace.attempt(many ? showLaboratory : showCharts);
    }

    async function showCharts(): Promise<void> {
      chartsBuilt ??= import('./charts.ts').then(({ runCharts }) => runCharts(charts, workspace));
      (await chartsBuilt)?.(true);
    }

    function showLaboratory(): Promise<void> {
      labBuilt ??= import('../lab/lab.ts').then(({ Laboratory }) =>
        laboratory.append(new Laboratory(workspace, arrival).element),
      );
      return labBuilt;
    }

    box.append(row(...choices), charts, laboratory);
    choose(arrival.searchParams.has('lab'));
    return (shown) => shown && !charts.hidden && workspace.attempt(showCharts);
  };
