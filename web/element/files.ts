// Where the engine's files come from. Bundlers know `new URL(name, import.meta.url)`, and copy them.

export interface Files {
  script: URL;
  wasm: URL;
}

export function engineFiles(): Files {
  // The single file holds both, so these only name them in messages. It may be in a data: or blob:
  // frame, whose address cannot be the base of another.
  if (globalThis.formicaryFiles)
    return { script: new URL('inline:engine.js'), wasm: new URL('inline:core.wasm') };
  return {
    script: new URL(ENGINE_SCRIPT, import.meta.url),
    wasm: new URL(ENGINE_WASM, import.meta.url),
  };
}

export async function download(url: URL, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal }).catch(() => {
    throw new Error(
      `${url} could not be fetched: the network is down, or its server does not allow this site (CORS)`,
    );
  });
  if (!response.ok) throw new Error(`${url} could not be fetched (HTTP ${response.status})`);
  return response;
}

/** As bytes, so that the server's MIME type does not matter. */
export async function wasmOf(files: Files, signal: AbortSignal): Promise<ArrayBuffer> {
  const inline = globalThis.formicaryFiles;
  if (inline) return Uint8Array.from(atob(inline.wasm), (char) => char.charCodeAt(0)).buffer;
  try {
    const bytes = await (await download(files.wasm, signal)).arrayBuffer();
    if (new Uint8Array(bytes)[0] === '<'.charCodeAt(0))
      throw new Error(`${files.wasm} is missing: its server sent a web page in its place`);
    return bytes;
  } catch (error) {
    // The script that named it may be a cached one from before a new release. If so, the next visit
    // is right. Its own `import.meta.url` will not do: webpack writes the builder's path there.
    const element = new URL('ant-colony.js', files.wasm);
    fetch(element, { cache: 'reload', signal }).catch(() => {});
    throw error;
  }
}

/**
 * A worker's script must be of the page's origin, and a blob is. The blob holds a copy, because an
 * isolated page refuses importScripts from a host that sends only the CORS header.
 */
export async function workerUrlOf({ script }: Files, signal: AbortSignal): Promise<string> {
  const inline = globalThis.formicaryFiles;
  if (!inline && script.origin === self.origin && self.origin !== 'null') return script.href;
  const text = inline?.script ?? (await (await download(script, signal)).text());
  return URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
}

/** The smallest module that uses a SIMD instruction: one function that returns a splat of zero. */
export function supportsSimd(): boolean {
  const bytes = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
    11,
  ];
  return typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(bytes));
}
