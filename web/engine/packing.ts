// The wasm as it is downloaded. An instruction is an opcode followed by its operands. With all the
// opcodes together, and each kind of operand together, gzip makes the file an eighth smaller.
//
// A packed file is the length of each stream, as 32 bits with the highest first, and then the
// streams. Packing and unpacking are one walk, so an instruction that the walk does not know only
// makes the rest of its function compress less well.

const [OTHER, SIZE, OPCODE, LOCAL, CALLEE, INTEGER, OFFSET, DEPTH, FLOAT, VECTOR] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
] as const;
const STREAMS = VECTOR + 1;
const HEAD_BYTES = 4 * STREAMS;
/** The magic number and the version. */
const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;

/** Goes through a module of `size` bytes. `take` gives the byte at `at`, which is of `stream`. */
function walk(size: number, take: (stream: number, at: number) => number): void {
  let at = 0;
  /** Of the function that is being walked, or else of the module. */
  let end = size;
  const byte = (stream: number) => (at < end ? take(stream, at++) : 0);

  function bytes(stream: number, count: number): void {
    for (let i = 0; i < count && at < end; i++) byte(stream);
  }

  /** Seven bits to a byte, the lowest first. */
  function number(stream: number): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const part = byte(stream);
      value |= (part & 127) << shift;
      if (part < 128) return value;
    }
  }

  /** The alignment nearly follows from the opcode, so it stays with that. */
  function address(): void {
    byte(OPCODE);
    number(OFFSET);
  }

  function simdOperands(): void {
    const opcode = number(OPCODE);
    if (opcode <= 0x0b || (opcode >= 0x54 && opcode <= 0x5d)) address(); // loads and stores
    if (opcode === 0x0c || opcode === 0x0d) bytes(VECTOR, 16); // v128.const, shuffle
    if ((opcode >= 0x15 && opcode <= 0x22) || (opcode >= 0x54 && opcode <= 0x5b)) byte(OPCODE); // a lane
  }

  /** Of memory.init, data.drop, memory.copy and memory.fill. A conversion has none. */
  function bulkOperands(): void {
    const opcode = byte(OPCODE);
    if (opcode >= 8) bytes(OPCODE, 2 - (opcode % 2));
  }

  function atomicOperands(): void {
    byte(OPCODE);
    address();
  }

  function instruction(): void {
    const opcode = byte(OPCODE);
    if (opcode >= 0x20 && opcode <= 0x22) number(LOCAL);
    else if (opcode === 0x41 || opcode === 0x42) number(INTEGER);
    else if (opcode >= 0x28 && opcode <= 0x3e) address();
    else if (opcode === 0x10) number(CALLEE);
    else if (opcode === 0x0c || opcode === 0x0d) number(DEPTH);
    else if (opcode === 0x0e) bytes(DEPTH, number(DEPTH) + 1);
    else if (opcode === 0x43) bytes(FLOAT, 4);
    else if (opcode === 0x44) bytes(FLOAT, 8);
    else if (opcode === 0xfd) simdOperands();
    else if (opcode === 0xfc) bulkOperands();
    else if (opcode === 0xfe) atomicOperands();
    else if (opcode === 0x11)
      bytes(OPCODE, 2); // call_indirect: a type and a table
    // block, loop, if and the globals have one small operand.
    else if ((opcode >= 2 && opcode <= 4) || opcode === 0x23 || opcode === 0x24) byte(OPCODE);
  }

  function body(): void {
    const length = number(SIZE);
    end = Math.min(at + length, size);
    for (let types = number(OPCODE); types > 0 && at < end; types--) {
      number(OPCODE); // how many locals there are of this type
      byte(OPCODE);
    }
    while (at < end) instruction();
    end = size;
  }

  bytes(OTHER, PREAMBLE_BYTES);
  while (at < size) {
    const section = byte(OTHER);
    const length = number(OTHER);
    if (section !== CODE_SECTION) bytes(OTHER, length);
    else for (let left = number(OTHER); left > 0 && at < size; left--) body();
  }
}

export function pack(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  walk(wasm.length, (stream, at) => {
    const byte = wasm[at] as number;
    streams[stream]?.push(byte);
    return byte;
  });
  const packed = new Uint8Array(HEAD_BYTES + wasm.length);
  for (const [index, { length }] of streams.entries())
    new DataView(packed.buffer).setUint32(4 * index, length);
  packed.set(streams.flat(), HEAD_BYTES);
  return packed;
}

export function unpack(file: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const next: number[] = [];
  let end = HEAD_BYTES;
  for (let stream = 0; stream < STREAMS; stream++) {
    next.push(end);
    end += new DataView(file).getUint32(4 * stream);
  }
  if (end !== file.byteLength) throw new Error(`it has ${file.byteLength} bytes, not ${end}`);
  const packed = new Uint8Array(file);
  const wasm = new Uint8Array(end - HEAD_BYTES);
  walk(wasm.length, (stream, at) => {
    wasm[at] = packed[(next[stream] as number)++] as number;
    return wasm[at];
  });
  return wasm;
}
