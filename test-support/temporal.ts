import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "./programs.ts";

/** A real Temporal server on loopback. `config` sets its dynamic configuration. */
export async function startTemporal(config = {}) {
  const port = await freePort();
  const settings = Object.entries(config).flatMap(([key, value]) => ["--dynamic-config-value", `${key}=${value}`]);
  const args = ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", String(port), ...settings];
  const env = { ...process.env, TEMPORAL_VERSION_CHECK_DISABLED: "1" };
  const server = spawn("temporal", args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(server, "close");
  const stop = async () => {
    server.kill("SIGKILL");
    await closed;
  };
  try {
    // It prints its address when it is ready.
    await once(server.stdout, "data", { signal: AbortSignal.timeout(50_000) });
  } catch (error) {
    await stop();
    throw error;
  }
  return { address: `127.0.0.1:${port}`, stop };
}
