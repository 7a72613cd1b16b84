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
