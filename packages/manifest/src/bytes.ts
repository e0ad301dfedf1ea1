import { ToolweftError } from "./problems.ts";

export function concatBytes(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1) return chunks[0] as Uint8Array;
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** A chunk of one byte costs a hundred, and may keep a whole network buffer alive. So many are copied into one. */
const MOST_LOOSE_CHUNKS = 256;

/** Gathers a body in memory that follows its size, however small the chunks that it comes in. */
export class ByteCollector {
  size = 0;
  private readonly joined: Uint8Array[] = [];
  private loose: Uint8Array[] = [];

  add(chunk: Uint8Array): void {
    this.size += chunk.length;
    if (this.loose.push(chunk) < MOST_LOOSE_CHUNKS) return;
    this.joined.push(concatBytes(this.loose));
    this.loose = [];
  }

  bytes(): Uint8Array {
    return concatBytes([...this.joined, ...this.loose]);
  }
}

/** A stream's bytes, or undefined once there are too many. The stream is then left open, for the caller to end. */
export async function bytesUpTo(maxBytes: number, stream: ReadableStream<Uint8Array>): Promise<Uint8Array | undefined> {
  const reader = stream.getReader();
  const collected = new ByteCollector();
  while (collected.size <= maxBytes) {
    const { done, value } = await reader.read();
    if (done) return collected.bytes();
    collected.add(value);
  }
  reader.releaseLock();
  return undefined;
}

/** A file's text. In another encoding its letters would be lost without a word, so that is refused. */
export function utf8Text(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ToolweftError("unreadable-file", "It is not UTF-8 text.", { file, fix: "Save it as UTF-8." });
  }
}
