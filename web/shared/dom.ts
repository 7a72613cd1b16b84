// Builds elements. Strings become text nodes, so nobody's words are ever read as markup.

type Child = Node | string | false | undefined;
type Attributes = Record<
  string,
  string | number | boolean | undefined | ((event: never) => unknown)
>;

/** An attribute whose value is a function is a listener for the event of that name. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value as EventListener);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : `${value}`);
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(label: string, click: () => unknown): HTMLButtonElement {
  return make('button', { type: 'button', click }, label);
}

/**
 * Sends what is entered in a field, and then shows the value in force. Enter selects the text, so
 * that a second value takes the place of the first.
 */
export function onEntered(
  input: HTMLInputElement,
  send: (text: string) => Promise<unknown>,
  inForce: () => string,
): void {
  let edits = 0;
  input.addEventListener('input', () => edits++);
  input.addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) input.select();
  });
  input.addEventListener('change', async () => {
    const before = edits;
    await send(input.value);
    if (edits !== before) return; // the next value is being typed already
    input.value = inForce();
    if (input.matches(':focus')) input.select();
  });
}

/** Leaves the node alone if it says that already, which spares layout and screen readers. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function addStyles(root: Document | ShadowRoot, css: string): void {
  // A constructed sheet needs no style-src permission from the host's content security policy.
  if (!root.adoptedStyleSheets) {
    (root instanceof Document ? root.head : root).append(make('style', {}, css));
    return;
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** As "12,345.6789". Intl.NumberFormat would hold up the host page for some 20 ms as it loads. */
export function formatNumber(value: number): string {
  return `${Number(value.toFixed(4))}`.replace(/\d+/, (whole) =>
    whole.replace(/\B(?=(\d{3})+$)/g, ','),
  );
}

/** "half_life" becomes "Half life". */
export function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}
