// The API that every contender calls. It has a process of its own, so that its work is nobody's.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const PET = JSON.stringify({
  id: 7,
  name: "doggie",
  category: { id: 1, name: "Dogs" },
  photoUrls: ["/photos/7.png"],
  tags: [{ id: 1, name: "friendly" }],
  status: "available",
});

let requests = 0;
const server = createServer((request, response) => {
  requests++;
  request.resume().on("end", () => {
    response.writeHead(200, { "content-type": "application/json", "content-length": PET.length }).end(PET);
  });
});
server.listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port));
process.on("message", () => process.send?.(requests));
process.on("disconnect", () => process.exit());
