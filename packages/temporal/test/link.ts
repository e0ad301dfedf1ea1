import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A way to Temporal that a test can break. While it is down, it drops each connection. */
export async function linkTo(address) {
  const sockets = new Set();
  const link = {
    isDown: false,
    drop() {
      for (const socket of sockets) socket.destroy();
    },
  };
  const server = createServer((near) => {
    if (link.isDown) return near.destroy();
    const far = connect(Number(address.split(":")[1]), "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    link.drop();
    server.close();
  });
  return Object.assign(link, { address: `127.0.0.1:${server.address().port}` });
}
