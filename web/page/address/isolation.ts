// Gets threads on a host that sends no headers, through a service worker and one reload.

const WAIT_MS = 1500;

const pause = (ms: number) => new Promise<false>((resolve) => setTimeout(resolve, ms, false));

/** Resolves when the page should go on as it is. A page that was reloaded is never reloaded. */
export async function seekIsolation(): Promise<void> {
  try {
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const workers = navigator.serviceWorker;
    if (crossOriginIsolated || workers.controller || !arrival) return;
    const registered = workers.register('sw.js').then(() => workers.ready);
    registered.catch(() => {});
    if (arrival.type !== 'navigate' || !(await Promise.race([registered, pause(WAIT_MS)]))) return;
    location.reload();
    await pause(WAIT_MS);
  } catch {
    // Service workers are blocked, or this is not a secure origin: one thread it is.
  }
}
