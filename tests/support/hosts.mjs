// Loopback servers that stand in for a static host and for a blog.

import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { SITE } from './cli.mjs';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

export const CORS = { 'Access-Control-Allow-Origin': '*' };
export const COOP_COEP = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
export const DOCUMENT_ISOLATION = { 'Document-Isolation-Policy': 'isolate-and-require-corp' };

/**
 * Serves `folder` under `path`, and `pages` by their own paths. `tamper` may change a response.
 * The blog is reached as localhost and the host as 127.0.0.1, which makes them different sites.
 */
export async function host({
  headers = {},
  path = '/',
  folder = SITE,
  pages = {},
  tamper,
  name = '127.0.0.1',
} = {}) {
  const site = { folder, requests: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    const file =
      pathname.startsWith(path) && join(site.folder, pathname.slice(path.length) || 'index.html');
    const body = pages[pathname] ?? (file && existsSync(file) ? readFileSync(file) : undefined);
    const reply = {
      status: body === undefined ? 404 : 200,
      body,
      headers: { 'Content-Type': TYPES[extname(pathname) || '.html'] ?? 'text/plain', ...headers },
    };
    tamper?.(pathname, reply);
    site.requests.push({ pathname, body: reply.body });
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  server.on('connection', (socket) => socket.unref());
  return Object.assign(site, { url: `http://${name}:${server.address().port}${path}` });
}

export function blog(body, options = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A post</title><link rel="icon" href="data:,"><body><main><h1>A post</h1>${body}</main>`;
  return host({ name: 'localhost', ...options, pages: { '/': html, ...options.pages } });
}

export const script = (site) => `<script type="module" src="${site.url}ant-colony.js"></script>`;
export const iframe = (site, query = '', attributes = '') =>
  `<iframe title="Ants" width="640" height="400" src="${site.url}embed.html${query}" ${attributes}></iframe>`;
