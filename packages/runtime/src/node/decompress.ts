import type { Transform } from "node:stream";
import type { Receiver } from "../http/transport.ts";

const ZLIB_METHOD = 8;

/** Puts a decompressor before a receiver, if the response's encoding calls for one. */
export function decompressing(
  encoding: string | undefined,
  receiver: Receiver,
): (Receiver & { stop(): void }) | undefined {
  if (!encoding || !/^(br|deflate|(x-)?gzip)$/i.test(encoding)) return undefined;
  let stream: Transform | undefined;
  return {
    onHead: () => {},
    onData(chunk) {
      stream ??= createDecompressor(encoding.toLowerCase(), chunk)
        .on("data", (bytes: Buffer) => receiver.onData(bytes))
        .on("end", () => receiver.onEnd())
        .on("error", (error) => receiver.onError(new Error(`its ${encoding} body is damaged (${error.message})`)));
      stream.write(chunk);
    },
    // A HEAD or a 304 names an encoding and has no body.
    onEnd: () => (stream ? stream.end() : receiver.onEnd()),
    onError: (error) => receiver.onError(error),
    stop: () => stream?.destroy(),
  };
}

function createDecompressor(encoding: string, start: Uint8Array): Transform {
  const zlib = process.getBuiltinModule("node:zlib");
  if (encoding === "br") return zlib.createBrotliDecompress();
  // Some servers leave out deflate's zlib wrapper.
  return encoding === "deflate" && (start[0] ?? 0) % 16 !== ZLIB_METHOD ? zlib.createInflateRaw() : zlib.createUnzip();
}
