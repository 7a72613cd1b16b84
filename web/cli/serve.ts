// `formicary serve`: serves the folder that this program is in, on loopback, with isolation headers.

import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { HOST_HEADERS } from '../hosting/headers.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.colony': 'text/plain; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

/** The name must be that of a plain file in the folder's listing, so no path or link leads outside. */
async function answer(
  folder: string,
  { method, url = '' }: IncomingMessage,
): Promise<[number, string, Buffer | string]> {
  if (method !== 'GET' && method !== 'HEAD') return [405, 'text/plain', 'Only GET and HEAD\n'];
  const name = url.replace(/\?.*/, '').slice(1) || 'index.html';
  const type = TYPES[extname(name)];
  const listed = (await readdir(folder, { withFileTypes: true })).some(
    (entry) => entry.name === name && entry.isFile(),
  );
  return type && listed
    ? [200, type, await readFile(join(folder, name))]
    : [404, 'text/plain', 'Not found\n'];
}

function quit(status: number, message: string): never {
  console.error(`formicary: ${message}`);
  process.exit(status);
}

function portOf(args: string[]): number {
  let port: string;
  try {
    port =
      parseArgs({ args, options: { port: { type: 'string' } } }).values.port ??
      process.env.PORT ??
      '8080';
  } catch (error) {
    quit(2, (error as Error).message);
  }
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    quit(2, `the port must be a whole number up to 65535, not '${port}'`);
  return Number(port);
}

export function serve(folder: string, args: string[]): void {
  const port = portOf(args);
  const server = createServer(async (request, response) => {
    const [status, type, body] = await answer(folder, request).catch(
      () => [500, 'text/plain', 'Cannot read it\n'] as const,
    );
    response.writeHead(status, {
      ...HOST_HEADERS,
      'Content-Type': type,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(body);
  });
  server.on('error', (error: NodeJS.ErrnoException) =>
    quit(
      1,
      error.code === 'EADDRINUSE'
        ? `port ${port} is in use; choose another with --port, or 'make serve PORT=8081'`
        : error.message,
    ),
  );
  server.listen(port, '127.0.0.1', () =>
    console.log(`Formicary is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
  );
}
