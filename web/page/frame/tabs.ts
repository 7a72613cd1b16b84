// The side panel's tabs. A panel is built when it is first shown, so its code can load then.

import { make } from '../../shared/dom.ts';
import type { Workspace } from '../workspace.ts';

/** Fills a panel. It may return a function to call whenever the panel is shown or hidden. */
export type Panel = (
  box: HTMLElement,
  workspace: Workspace,
) => ((shown: boolean) => void) | undefined;

export function buildTabs(
  list: HTMLElement,
  workspace: Workspace,
  panels: Record<string, () => Promise<Panel> | Panel>,
) {
  const tabs = Object.entries(panels).map(([name, load], index) => {
    const id = name.toLowerCase();
    const tab = make(
      'button',
      {
        type: 'button',
        role: 'tab',
        id: `tab-${id}`,
        'aria-controls': `panel-${id}`,
        click: () => workspace.attempt(() => show(name)),
      },
      name,
    );
    const box = make('div', {
      role: 'tabpanel',
      id: `panel-${id}`,
      'aria-labelledby': tab.id,
      tabindex: 0,
      hidden: true,
    });
    tab.addEventListener('keydown', ({ key }) => {
      const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
      const next = step === undefined ? undefined : tabs[(index + step) % tabs.length]?.tab;
      next?.focus();
      next?.click();
    });
    list.append(tab);
    list.parentElement?.append(box);
    return { name, load, tab, box, built: undefined as Promise<ReturnType<Panel>> | undefined };
  });

  async function show(wanted: string): Promise<void> {
    for (const entry of tabs) {
      const shown = entry.name === wanted;
      const changes = entry.box.hidden === shown;
      entry.box.hidden = !shown;
      entry.tab.tabIndex = shown ? 0 : -1;
      entry.tab.setAttribute('aria-selected', `${shown}`);
      if (shown)
        entry.built ??= Promise.resolve(entry.load()).then((panel) => panel(entry.box, workspace));
      if (changes)
        entry.built?.then(
          (listener) => listener?.(shown),
          () => {},
        );
    }
    await tabs
      .find(({ name }) => name === wanted)
      ?.built?.catch(() => {
        throw new Error('This panel could not be loaded. Reload the page; your changes are kept.');
      });
  }
  return show;
}
