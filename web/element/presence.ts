// Watches an element's size, and whether anyone can see it.

/** Calls back when the element comes into sight or leaves it. */
export function watchSight(
  element: Element,
  signal: AbortSignal,
  changed: (inSight: boolean) => void,
): void {
  let onScreen = false;
  const report = () => changed(onScreen && !document.hidden);
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? false;
    report();
  });
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  document.addEventListener('visibilitychange', report, { signal });
}

/** Calls back when the element's size or the screen's pixel ratio changes. */
export function watchSize(element: Element, signal: AbortSignal, changed: () => void): void {
  const observer = new ResizeObserver(changed);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  // No observer reports a transform, but decks change theirs when the window or the slide changes.
  let width = 0;
  const measure = () => {
    const now = Math.round(element.getBoundingClientRect().width);
    if (now !== width) changed();
    width = now;
  };
  const later = () => requestAnimationFrame(measure);
  addEventListener('resize', later, { signal });
  document.addEventListener('transitionend', later, { signal });
  const styles = new MutationObserver(later);
  for (
    let above = (element.getRootNode() as ShadowRoot).host as Element | null;
    above;
    above = above.parentElement
  )
    styles.observe(above, { attributeFilter: ['style', 'class'] });
  signal.addEventListener('abort', () => styles.disconnect());
  const watchRatio = () => {
    const onChange = () => {
      changed();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal,
    });
  };
  watchRatio();
}

/** An inline scene is a child, which the parser may not have reached yet. */
export function documentParsed(): Promise<unknown> | undefined {
  if (document.readyState !== 'loading') return undefined;
  return new Promise((resolve) =>
    document.addEventListener('DOMContentLoaded', resolve, { once: true }),
  );
}
