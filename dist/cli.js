#!/usr/bin/env node

// web/cli/cli.ts
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

// web/cli/serve.ts
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { parseArgs } from "node:util";

// web/hosting/headers.ts
var ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "cross-origin",
  // Isolates an iframe whatever its parent does, in Chromium.
  "Document-Isolation-Policy": "isolate-and-require-corp"
};
var HOST_HEADERS = {
  ...ISOLATION_HEADERS,
  "Access-Control-Allow-Origin": "*"
};

// web/cli/serve.ts
var TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".colony": "text/plain; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".jpg": "image/jpeg",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml"
};
async function answer(folder, { method, url = "" }) {
  if (method !== "GET" && method !== "HEAD") return [405, "text/plain", "Only GET and HEAD\n"];
  const name = url.replace(/\?.*/, "").slice(1) || "index.html";
  const type = TYPES[extname(name)];
  const listed = (await readdir(folder, { withFileTypes: true })).some(
    (entry) => entry.name === name && entry.isFile()
  );
  return type && listed ? [200, type, await readFile(join(folder, name))] : [404, "text/plain", "Not found\n"];
}
function quit(status, message) {
  console.error(`formicary: ${message}`);
  process.exit(status);
}
function portOf(args2) {
  let port;
  try {
    port = parseArgs({ args: args2, options: { port: { type: "string" } } }).values.port ?? process.env.PORT ?? "8080";
  } catch (error) {
    quit(2, error.message);
  }
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    quit(2, `the port must be a whole number up to 65535, not '${port}'`);
  return Number(port);
}
function serve(folder, args2) {
  const port = portOf(args2);
  const server = createServer(async (request, response) => {
    const [status, type, body] = await answer(folder, request).catch(
      () => [500, "text/plain", "Cannot read it\n"]
    );
    response.writeHead(status, {
      ...HOST_HEADERS,
      "Content-Type": type,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff"
    });
    response.end(body);
  });
  server.on(
    "error",
    (error) => quit(
      1,
      error.code === "EADDRINUSE" ? `port ${port} is in use; choose another with --port, or 'make serve PORT=8081'` : error.message
    )
  );
  server.listen(
    port,
    "127.0.0.1",
    () => console.log(`Formicary is at http://127.0.0.1:${server.address().port}/`)
  );
}

// web/cli/cli.ts
var [command, ...args] = process.argv.slice(2);
if (command === "serve" && !args.includes("--help"))
  serve(fileURLToPath(new URL(".", import.meta.url)), args);
else createRequire(import.meta.url)("./cli-core.cjs");
