// An instance of the wasm module, and how values cross into it and back. This is the only code that
// touches wasm memory. It needs no DOM, so it runs in Node too.

import { Refusal } from '../shared/refusal.ts';
import { MOST_FILE_BYTES } from '../shared/streams.ts';
import { isWebKit } from '../shared/webkit.ts';
import { unpack } from './packing.ts';

type Exports = Record<string, ((...args: number[]) => number) | undefined>;
export type Glue = (settings: object) => Promise<Exports>;
/** A string is passed as a C string, and bytes as a pointer and a size. */
export type Argument = number | boolean | string | Uint8Array;

const PAGES_PER_MB = 16;
// A shared memory reserves its maximum at once, and some phones refuse a large one.
const MAXIMUMS_MB = [512, 256, 128];
export const MEMORY_REFUSED = 'the browser refused the memory it needs';
/** The limits of an imported memory that has a maximum and is not shared, in wasm's binary format. */
const NOT_SHARED = 1;

function createMemory(shared: boolean): WebAssembly.Memory {
  // Safari 26.2 crashes when a shared memory grows, so there it has its full size from the start.
  // Pages that are never touched cost nothing.
  const mayGrow = !shared || !isWebKit();
  for (const maximum of MAXIMUMS_MB) {
    try {
      return new WebAssembly.Memory({
        initial: (mayGrow ? 16 : maximum) * PAGES_PER_MB,
        maximum: maximum * PAGES_PER_MB,
        shared,
      });
    } catch {}
  }
  throw new Error(MEMORY_REFUSED);
}

async function compile(file: ArrayBuffer, shared: boolean): Promise<WebAssembly.Module> {
  const packed = new Blob([file]).stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = unpack(await new Response(packed).arrayBuffer());
  // One file serves with threads and without: atomic instructions work on any memory, so only the
  // byte that asks for a shared one must change.
  if (!shared) bytes[MEMORY_FLAG_AT] = NOT_SHARED;
  return WebAssembly.compile(bytes);
}

export class Wasm {
  private constructor(
    private readonly exports: Exports,
    private readonly memory: WebAssembly.Memory,
  ) {}

  static async start(glue: Glue, bytes: ArrayBuffer, threads: number): Promise<Wasm> {
    const module = await compile(bytes, threads > 1).catch((error: Error) => {
      throw new Error(
        `its .wasm file is damaged, or this page forbids WebAssembly (${error.message})`,
      );
    });
    const wasmMemory = createMemory(threads > 1);
    const exports = await new Promise<Exports>((resolve, reject) => {
      glue({
        wasmMemory,
        workers: threads - 1,
        mainScriptUrlOrBlob: globalThis.location?.href,
        instantiateWasm(imports: WebAssembly.Imports, done: (...parts: unknown[]) => void) {
          WebAssembly.instantiate(module, imports)
            .then((instance) => done(instance, module))
            .catch(reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return new Wasm(exports, wasmMemory);
  }

  /** The whole memory. It is good until the next call, which may make it grow. */
  get buffer(): ArrayBufferLike {
    return this.memory.buffer;
  }

  text(pointer: number): string {
    const bytes = new Uint8Array(this.buffer);
    // A decoder refuses shared memory, hence the copy.
    return new TextDecoder().decode(bytes.slice(pointer, bytes.indexOf(0, pointer)));
  }

  /** Lends `use` some memory for the core to write to, and returns a copy of what is there then. */
  read(size: number, use: (pointer: number) => void): DataView {
    const pointer = this.call('malloc', size + 1);
    if (!pointer) throw new Refusal('there is not enough memory', 'memory');
    try {
      use(pointer);
      return new DataView(new Uint8Array(this.buffer, pointer, size).slice().buffer);
    } finally {
      this.call('free', pointer);
    }
  }

  call(name: string, ...args: Argument[]): number {
    const exported = this.exports[`_${name}`];
    if (!exported) throw new Error(`the core has no function named ${name}`);
    const pointers: number[] = [];
    const copyIn = (bytes: Uint8Array) => {
      const pointer = this.call('malloc', bytes.length + 1);
      if (!pointer) throw new Refusal('there is not enough memory', 'memory');
      pointers.push(pointer);
      const copy = new Uint8Array(this.buffer, pointer, bytes.length + 1);
      copy.set(bytes);
      copy[bytes.length] = 0;
      return pointer;
    };
    try {
      const numbers = args.flatMap((arg) => {
        if (typeof arg === 'string') return copyIn(encode(arg));
        if (typeof arg !== 'object') return Number(arg);
        return [copyIn(arg), arg.length];
      });
      return exported(...numbers);
    } finally {
      for (const pointer of pointers) this.call('free', pointer);
    }
  }
}

/** Text past the core's limit is cut somewhere beyond it; the core then refuses it by name. */
export function encode(text: string): Uint8Array {
  return new TextEncoder().encode(text.slice(0, MOST_FILE_BYTES));
}

/** The same for what may also be a run, which has a higher limit than a scene. */
export function encodeScene(text: string | Uint8Array): Uint8Array {
  if (typeof text !== 'string') return text.subarray(0, LIMITS.run_bytes + 1);
  return new TextEncoder().encode(text.slice(0, LIMITS.run_bytes + 1));
}
