import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";

export const programPath = (name: string) =>
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Whether tests that need an outside program can run. Where programs are required, its absence is a failure. */
export function hasProgram(name: string) {
  if (programPath(name)) return true;
  if (process.env.TOOLWEFT_REQUIRE_PROGRAMS) throw new Error(`${name} is required, and is not on the PATH.`);
  console.warn(`Skipping the tests that need ${name}, which is not on the PATH.`);
  return false;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
