/** Enough for the longest scene that the core takes, even in UTF-16 with a byte-order mark. */
export const MOST_FILE_BYTES = 2 * LIMITS.file_bytes + (1 << 20);
export const TOO_LARGE = `a scene may be at most ${LIMITS.file_bytes >> 20} MB of text`;

/** Reads a stream, and gives up as soon as it is past a limit. */
export async function readAtMost(
  stream: ReadableStream<Uint8Array>,
  most: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const reader = stream.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= most; ) {
    const { value, done } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value as BlobPart);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return undefined;
}
