import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { freePort } from "./programs.ts";

/** A real Gitea on loopback, with one user. */
export async function startGitea() {
  const folder = mkdtempSync(join(tmpdir(), "toolweft-gitea-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = [
    "I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true",
    `[server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = ${port}\nROOT_URL = ${url}/\nDISABLE_SSH = true\nOFFLINE_MODE = true`,
    `[database]\nDB_TYPE = sqlite3\nPATH = ${join(folder, "gitea.db")}`,
    "[security]\nINSTALL_LOCK = true",
    "[attachment]\nALLOWED_TYPES = */*",
    "[cron.update_checker]\nENABLED = false",
    "[log]\nLEVEL = error",
  ];
  writeFileSync(join(folder, "app.ini"), settings.join("\n"));

  const common = ["--config", join(folder, "app.ini"), "--work-path", folder];
  const env = { ...process.env, HOME: folder };
  const run = (command) => execFileSync("gitea", [...common, ...command.split(" ")], { env, encoding: "utf8" }).trim();
  const user = "tester";
  run("migrate");
  run(
    `admin user create --username ${user} --random-password --email ${user}@example.test --must-change-password=false`,
  );
  const token = run(`admin user generate-access-token --username ${user} --scopes all --raw`).split("\n").at(-1);

  const server = spawn("gitea", [...common, "web"], { env, stdio: "ignore" });
  const closed = once(server, "close");
  const stop = async () => {
    server.kill("SIGKILL");
    await closed;
    rmSync(folder, { recursive: true, maxRetries: 5 });
  };
  try {
    await vi.waitFor(() => fetch(`${url}/api/v1/version`), { timeout: 40_000, interval: 200 });
  } catch (error) {
    await stop();
    throw error;
  }
  /** Reads from Gitea without Toolweft. */
  const get = (path) => fetch(new URL(path, `${url}/api/v1/`), { headers: { authorization: `token ${token}` } });
  return { url, user, token, get, stop };
}
