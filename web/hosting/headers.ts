// The headers that give a page threads. The server, the service worker and the files for static
// hosts all take them from here.

export const ISOLATION_HEADERS: Record<string, string> = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  // Isolates an iframe whatever its parent does, in Chromium.
  'Document-Isolation-Policy': 'isolate-and-require-corp',
};

/** With CORS too, so that other sites may load the element. */
export const HOST_HEADERS: Record<string, string> = {
  ...ISOLATION_HEADERS,
  'Access-Control-Allow-Origin': '*',
};

/** For Netlify and Cloudflare Pages, Apache, and Vercel; and to keep Jekyll off GitHub Pages. */
export function headerFiles(): Record<string, string> {
  const headers = Object.entries(HOST_HEADERS);
  const lines = (format: (name: string, value: string) => string) =>
    headers.map(([name, value]) => `  ${format(name, value)}\n`).join('');
  const vercel = {
    headers: [{ source: '/(.*)', headers: headers.map(([key, value]) => ({ key, value })) }],
  };
  return {
    _headers: `/*\n${lines((name, value) => `${name}: ${value}`)}`,
    '.htaccess': `AddType application/wasm .wasm\n<IfModule mod_headers.c>\n${lines((name, value) => `Header set ${name} "${value}"`)}</IfModule>\n`,
    'vercel.json': `${JSON.stringify(vercel, null, 2)}\n`,
    '.nojekyll': '',
  };
}
