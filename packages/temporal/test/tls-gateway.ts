import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createSecureServer } from "node:http2";
import { onTestFinished } from "vitest";
import { selfSigned } from "../../../test-support/certificates.ts";

/** Stands before Temporal as a managed service would: it demands a client certificate, and notes each call's key. */
export async function tlsGateway(address, names = undefined) {
  const files = selfSigned(names);
  const [cert, key] = [readFileSync(files.cert), readFileSync(files.key)];
  const upstream = connect(`http://${address}`);
  const authorizations = new Set();
  const server = createSecureServer({ cert, key, ca: cert, requestCert: true });
  server.on("stream", (stream, headers) => {
    authorizations.add(headers.authorization);
    const onward = upstream.request({ ...headers, ":scheme": "http" });
    let trailers = {};
    onward.on("trailers", (received) => {
      trailers = received;
    });
    onward.on("response", (received) => {
      const isWhole = "grpc-status" in received;
      if (!stream.closed) stream.respond(received, { endStream: isWhole, waitForTrailers: !isWhole });
      if (!isWhole) onward.pipe(stream);
    });
    stream.on("wantTrailers", () => stream.sendTrailers(trailers)).on("close", () => onward.destroy());
    for (const side of [stream, onward]) side.on("error", () => {});
    stream.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    upstream.destroy();
    server.close();
  });
  return { port: server.address().port, ...files, authorizations };
}
