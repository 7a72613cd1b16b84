// One running engine: a worker with threads, a worker without, or the page's own thread.

import { BROWSER_FLOOR } from '../shared/floor.ts';
import type { Call, Message, News, Request } from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { engineFiles, type Files, supportsSimd, wasmOf, workerUrlOf } from './files.ts';

export type Mode = 'threads' | 'worker' | 'page';

/**
 * Seconds of silence after which threads are taken not to start. Nothing else has a time limit at
 * the start, as a slow device would only be slower without its worker.
 */
const SILENT_AT_START = 5;
/**
 * And after which a running engine is taken for dead. Long work reports between its slices, so this
 * is the longest that one tick or frame may take. It grows for an engine that has shown itself slow.
 */
const SILENT_LATER = 15;

export function modesToTry(threads: number): Mode[] {
  const modes: Mode[] = [];
  if (typeof Worker === 'function' && 'transferControlToOffscreen' in HTMLCanvasElement.prototype) {
    // Without both of these the threaded build can hang instead of failing.
    if (
      threads > 1 &&
      globalThis.crossOriginIsolated &&
      typeof SharedArrayBuffer === 'function' &&
      !globalThis.formicaryFiles
    )
      modes.push('threads');
    modes.push('worker');
  }
  return [...modes, 'page'];
}

export class Connection {
  /** Whether news should keep coming. */
  expectsNews = false;
  private post: (request: Request, transfer: Transferable[]) => void = () => {};
  private readonly waiting = new Map<
    number,
    { resolve(value: never): void; reject(error: Error): void }
  >();
  private readonly closing = new AbortController();
  private cause?: string;
  private nextId = 0;
  private silence = 0;
  private watchdog?: ReturnType<typeof setInterval>;
  private started = false;
  private longestSilence = 0;

  constructor(
    readonly mode: Mode,
    private readonly hear: (news: News) => void,
    private readonly died: (cause: string) => void,
  ) {}

  async start(threads: number, canvas: HTMLCanvasElement): Promise<void> {
    if (!supportsSimd())
      throw new Error(`this browser lacks WebAssembly SIMD; it needs ${BROWSER_FLOOR}`);
    const files = engineFiles();
    const [wasm] = await Promise.all([
      wasmOf(files, this.closing.signal),
      this.mode === 'page' ? this.openOnPage(files) : this.openWorker(files),
    ]);
    await this.call('start', wasm, this.mode === 'threads' ? threads : 1);
    await this.call('attach', this.mode === 'page' ? canvas : canvas.transferControlToOffscreen());
    this.started = true;
  }

  private async openWorker(files: Files): Promise<void> {
    const url = await workerUrlOf(files, this.closing.signal);
    this.assertOpen();
    this.onClose(() => URL.revokeObjectURL(url));
    const worker = new Worker(url, { name: 'formicary' });
    this.onClose(() => worker.terminate());
    worker.onmessage = (event: MessageEvent<Message>) => this.receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || `${files.script} could not be run`);
    };
    this.post = (request, transfer) => worker.postMessage(request, transfer);
  }

  private async openOnPage(files: Files): Promise<void> {
    const url = globalThis.formicaryFiles
      ? await workerUrlOf(files, this.closing.signal)
      : files.script.href;
    await import(/* @vite-ignore */ /* webpackIgnore: true */ url).catch(() => {});
    const engine = globalThis.formicaryEngine?.((message) => this.receive(message));
    if (!engine) throw new Error(`${files.script} could not be loaded`);
    this.onClose(engine.close);
    this.post = engine.receive;
  }

  private assertOpen(): void {
    if (this.cause) throw new Error(this.cause);
  }

  private onClose(cleanUp: () => void): void {
    this.closing.signal.addEventListener('abort', cleanUp);
  }

  readonly call: Call = (name, ...args) =>
    new Promise((resolve, reject) => {
      this.assertOpen();
      const id = this.nextId++;
      this.post({ id, name, args }, name === 'attach' ? [args[0] as Transferable] : []);
      this.waiting.set(id, { resolve, reject });
      this.watchdog ??= setInterval(() => this.listen(), 1000);
    });

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  private get patience(): number {
    if (!this.started) return this.mode === 'threads' ? SILENT_AT_START : Infinity;
    return SILENT_LATER + 4 * this.longestSilence;
  }

  // Counting beats, not reading a clock, so that a laptop's sleep is not taken for silence.
  private listen(): void {
    if (!this.waiting.size && !this.expectsNews) {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
      this.silence = 0;
    } else if (++this.silence > this.patience) {
      this.fail('its worker does not answer');
    } else if (this.silence === 2 && this.started) {
      // Frames also stop when the browser holds them back, but a living engine still answers.
      this.call('camera').catch(() => {});
    }
  }

  private receive(message: Message): void {
    this.longestSilence = Math.max(this.longestSilence, this.silence);
    this.silence = 0;
    if (this.closing.signal.aborted) return;
    if (message.kind === 'crash') this.fail(message.message);
    else if (message.kind !== 'reply') this.hear(message);
    else {
      const waiter = this.waiting.get(message.id);
      this.waiting.delete(message.id);
      const { value, refusal } = message;
      if (refusal) waiter?.reject(new Refusal(refusal.message, refusal.code, refusal.line));
      else waiter?.resolve(value as never);
    }
  }

  private fail(cause: string): void {
    if (this.closing.signal.aborted) return;
    this.close(cause);
    if (this.started) this.died(cause);
  }

  close(cause: string): void {
    this.cause = cause;
    this.closing.abort();
    clearInterval(this.watchdog);
    for (const waiter of this.waiting.values()) waiter.reject(new Error(cause));
    this.waiting.clear();
  }
}
