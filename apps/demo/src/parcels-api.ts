import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** The API that `parcels.yaml` describes, on loopback. Its ids are too long for a JavaScript number. */
export async function startParcelsApi(
  key: string,
  log: (line: string) => void,
): Promise<{ url: string; close(): void }> {
  const parcels = new Map<string, string>();

  async function answer(request: IncomingMessage): Promise<[status: number, body: string]> {
    if (request.headers["x-parcels-key"] !== key) return [401, '{"error":"wrong key"}'];
    if (request.method === "POST" && request.url === "/parcels") {
      const { to, speed } = (await json(request)) as Record<string, string>;
      const id = 2n ** 53n + BigInt(parcels.size + 1);
      const parcel = `{"id":${id},"to":${JSON.stringify(to)},"speed":${JSON.stringify(speed)}}`;
      parcels.set(`/parcels/${id}`, parcel);
      return [201, parcel];
    }
    const parcel = parcels.get(request.url ?? "");
    return parcel ? [200, parcel] : [404, '{"error":"no such parcel"}'];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    log(`${request.method} ${request.url} → ${status}`);
    response.writeHead(status, { "content-type": "application/json" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}
