import type { Transform } from "node:stream";
import { ByteCollector } from "@toolweft/manifest";
import type { Receiver } from "../http/transport.ts";

const ZLIB_METHOD = 8;

export const isCompressed = (encoding: string | undefined): encoding is string =>
  encoding !== undefined && /^(br|deflate|(x-)?gzip)$/i.test(encoding);

/** Passes a compressed body on to a receiver as plain bytes. */
export class Decompressor {
  private stream: Transform | undefined;
  /** What came while the stream was at work. The receiver bounds it. */
  private waiting = new ByteCollector();
  private isBusy = false;
  private hasAll = false;

  constructor(
    private readonly encoding: string,
    private readonly receiver: Receiver,
    private readonly abandonRequest: () => void,
  ) {}

  onData(chunk: Uint8Array): void {
    this.stream ??= this.open(chunk);
    this.waiting.add(chunk);
    this.receiver.onCompressed(chunk.length);
    if (!this.isBusy) this.feed();
  }

  onEnd(): void {
    this.hasAll = true;
    // A HEAD or a 304 names an encoding and has no body.
    if (!this.stream) this.receiver.onEnd();
    else if (!this.isBusy) this.feed();
  }

  stop(): void {
    this.stream?.destroy();
  }

  private readonly feed = (): void => {
    if (!this.stream?.writable) return;
    this.isBusy = this.waiting.size > 0;
    if (this.isBusy) {
      this.stream.write(this.waiting.bytes(), this.feed);
      this.waiting = new ByteCollector();
    } else if (this.hasAll) this.stream.end();
  };

  private open(start: Uint8Array): Transform {
    const { receiver, encoding } = this;
    return createStream(encoding.toLowerCase(), start)
      .on("data", (bytes: Buffer) => receiver.onData(bytes))
      .on("end", () => {
        receiver.onEnd();
        // Whatever follows the compressed data means nothing, and may never end.
        if (!this.hasAll) this.abandonRequest();
      })
      .on("error", (error) => receiver.onError(new Error(`its ${encoding} body is damaged (${error.message})`)));
  }
}

function createStream(encoding: string, start: Uint8Array): Transform {
  const zlib = process.getBuiltinModule("node:zlib");
  if (encoding === "br") return zlib.createBrotliDecompress();
  // Some servers leave out deflate's zlib wrapper.
  return encoding === "deflate" && (start[0] ?? 0) % 16 !== ZLIB_METHOD ? zlib.createInflateRaw() : zlib.createUnzip();
}
