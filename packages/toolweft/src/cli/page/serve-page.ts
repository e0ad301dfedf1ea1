import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { isLoopback, type PageSetup } from "@toolweft/manifest";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "cross-origin-resource-policy": "same-origin",
};

type Answer = [status: number, extension: string, body: string | Buffer];

/** Serves the built page in `folder` and its setup on loopback, and gives the address. No request names a file. */
export async function servePage(folder: string, setup: () => Promise<PageSetup>): Promise<string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => extname(name) in TYPES);
  const assets = new Map(names.map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]));

  async function answer({ method, url = "/", headers: { host = "" } }: IncomingMessage): Promise<Answer> {
    // A site that rebinds its own name to this address must not read the user's files.
    if (!isLoopback(host.replace(/:\d+$/, ""))) {
      return [403, ".txt", "This server answers only to 127.0.0.1 and localhost.\n"];
    }
    if (method !== "GET" && method !== "HEAD") return [405, ".txt", "This server is only read.\n"];
    const path = url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    if (path === "/setup.json") return [200, ".json", JSON.stringify(await setup())];
    const asset = assets.get(path);
    return asset ? [200, extname(path), asset] : [404, ".txt", "There is nothing here.\n"];
  }

  const server = createServer(async (request, response) => {
    const [status, extension, body] = await answer(request);
    response.writeHead(status, { ...HEADERS, "content-type": TYPES[extension] }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
