// The API that every contender calls. It has a process of its own, so that its work is nobody's.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PET, petsOf } from "./pets.ts";

const ONE_PET = Buffer.from(JSON.stringify(PET));
const lists = new Map<string, Buffer>();

function answerTo(url = ""): Buffer {
  if (!url.startsWith("/bulk?bytes=")) return ONE_PET;
  const list = lists.get(url) ?? Buffer.from(JSON.stringify(petsOf(Number(url.split("=")[1]))));
  lists.set(url, list);
  return list;
}

let requests = 0;
const server = createServer((request, response) => {
  requests++;
  request.resume().on("end", () => {
    const body = answerTo(request.url);
    response.writeHead(200, { "content-type": "application/json", "content-length": body.length }).end(body);
  });
});
server.listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port));
process.on("message", () => process.send?.(requests));
process.on("disconnect", () => process.exit());
