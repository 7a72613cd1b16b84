// Adds the isolation headers on a host that cannot. It stores nothing, so it can serve nothing stale.

import { ISOLATION_HEADERS } from './headers.ts';

// The part of a service worker's scope used here; TypeScript's own types for it clash with the DOM's.
interface Scope {
  registration: { scope: string };
  skipWaiting(): void;
  oninstall: () => void;
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
}

/** Other pages may share the folder, and isolation could break them. */
const OURS = /^(|index(\.html)?|embed(\.html)?|engine-[\w-]+\.js)$/;

const scope = self as unknown as Scope;

async function isolated(request: Request): Promise<Response> {
  // A page is always checked with the server: it names the other files by their contents.
  const response = await fetch(request, request.mode === 'navigate' ? { cache: 'no-cache' } : {});
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) headers.set(name, value);
  return new Response(response.body, {
    status: response.status,
    statusText: response.statusText,
    headers,
  });
}

scope.oninstall = () => scope.skipWaiting();
scope.onfetch = (event) => {
  const address = event.request.url.replace(/[?#].*/, '');
  const folder = scope.registration.scope;
  if (address.startsWith(folder) && OURS.test(address.slice(folder.length)))
    event.respondWith(isolated(event.request));
};
