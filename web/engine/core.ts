// The wasm module behind formicary.h. This is the only code that touches wasm memory.

import { MOST_FILE_BYTES } from '../shared/streams.ts';

type Export = (...args: number[]) => number;
export type Glue = (settings: object) => Promise<Record<string, Export | undefined>>;

/** An error that the core reported, after which it is as it was. Any other is a crash. */
export class Refusal extends Error {}

const PAGES_PER_MB = 16;
// A shared memory reserves its maximum at once, and some phones refuse a large one.
const MAXIMUMS_MB = [512, 128];

function createMemory(shared: boolean): WebAssembly.Memory {
  for (const maximum of MAXIMUMS_MB) {
    try {
      return new WebAssembly.Memory({
        initial: 16 * PAGES_PER_MB,
        maximum: maximum * PAGES_PER_MB,
        shared,
      });
    } catch {}
  }
  throw new Error('the browser refused the memory it needs');
}

export class Core {
  private readonly handle: number;
  private copy?: ImageData;

  private constructor(
    private readonly exports: Record<string, Export | undefined>,
    private readonly memory: WebAssembly.Memory,
  ) {
    this.handle = this.invoke('formicary_create');
    if (!this.handle) throw new Error('the browser refused the memory it needs');
  }

  static async start(glue: Glue, wasm: BufferSource, threads: number): Promise<Core> {
    const module = await WebAssembly.compile(wasm).catch((error: Error) => {
      throw new Error(
        `its .wasm file is damaged, or this page forbids WebAssembly (${error.message})`,
      );
    });
    const wasmMemory = createMemory(threads > 1);
    const exports = await new Promise<Awaited<ReturnType<Glue>>>((resolve, reject) => {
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
    return new Core(exports, wasmMemory);
  }

  get memoryBytes(): number {
    return this.memory.buffer.byteLength;
  }

  private invoke(name: string, ...args: number[]): number {
    return (this.exports[`_${name}`] as Export)(...args);
  }

  private read(pointer: number): string {
    const bytes = new Uint8Array(this.memory.buffer);
    // A decoder refuses shared memory, hence the copy.
    return new TextDecoder().decode(bytes.slice(pointer, bytes.indexOf(0, pointer)));
  }

  /** Calls formicary_NAME. A string is passed as a C string, and bytes as a pointer and a size. */
  call(name: string, ...args: (number | boolean | string | Uint8Array)[]): number {
    const pointers: number[] = [];
    const copyIn = (bytes: Uint8Array) => {
      const pointer = this.invoke('malloc', bytes.length + 1);
      if (!pointer) throw new Refusal('there is not enough memory');
      pointers.push(pointer);
      const copy = new Uint8Array(this.memory.buffer, pointer, bytes.length + 1);
      copy.set(bytes);
      copy[bytes.length] = 0;
      return pointer;
    };
    try {
      const numbers = args.flatMap((arg) => {
        if (typeof arg === 'string') return copyIn(encode(arg));
        if (typeof arg !== 'object') return Number(arg);
        const bytes = arg.subarray(0, MOST_FILE_BYTES);
        return [copyIn(bytes), bytes.length];
      });
      return this.invoke(`formicary_${name}`, this.handle, ...numbers);
    } finally {
      for (const pointer of pointers) this.invoke('free', pointer);
    }
  }

  refusal(): Refusal {
    return new Refusal(this.read(this.call('error')));
  }

  /** For functions that return false or NULL when they fail. */
  check(...args: Parameters<Core['call']>): number {
    const result = this.call(...args);
    if (!result) throw this.refusal();
    return result;
  }

  text(...args: Parameters<Core['call']>): string {
    return this.read(this.check(...args));
  }

  /** Waits for the frame that is being rendered. The result is good until the next call. */
  pixels(width: number, height: number): ImageData {
    const pointer = this.call('pixels');
    const { buffer } = this.memory;
    if (buffer instanceof ArrayBuffer)
      return new ImageData(new Uint8ClampedArray(buffer, pointer, 4 * width * height), width);
    // ImageData refuses shared memory too.
    if (this.copy?.width !== width || this.copy.height !== height)
      this.copy = new ImageData(width, height);
    this.copy.data.set(new Uint8ClampedArray(buffer, pointer, this.copy.data.length));
    return this.copy;
  }
}

/** Text past the core's limit is cut somewhere beyond it; the core then refuses it by name. */
export function encode(text: string | Uint8Array): Uint8Array {
  return typeof text === 'string' ? new TextEncoder().encode(text.slice(0, MOST_FILE_BYTES)) : text;
}
