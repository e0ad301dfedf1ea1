import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { startPageServer } from "../../../../test-support/page-server.ts";
import { connect, fixture, loopback, sendJson } from "../support.ts";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

// `npm run` hands down where the checkout is, and puts its programs on the PATH.
const OF_THE_CHECKOUT = /^(npm_(package_|lifecycle_|config_(local_)?prefix$)|INIT_CWD$|NODE_PATH$|NODE_ENV$)/i;
const outsideEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THE_CHECKOUT.test(name)));

/** Gives what a program has printed, and throws that if it fails. */
export function run(cwd, command, args, env = {}) {
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { cwd, env: { ...outsideEnv, ...env } }, (error, stdout, stderr) =>
      error ? reject(new Error(`${command} ${args.join(" ")} failed:\n${stdout}${stderr}`)) : resolve(stdout),
    );
    child.stdin.on("error", () => {}).end();
  });
}

export const npmInstall = (cwd, ...args) =>
  run(cwd, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...args]);

export const shopApi = () => loopback((response) => sendJson(response, { id: 5 }, 201));

/** Whatever host an example names, its requests reach the test's own server. */
export const toLoopback = (url) => `const { fetch } = globalThis;
globalThis.fetch = (input, init) => {
  const request = new Request(input, init);
  return fetch(new Request("${url}" + new URL(request.url).pathname, request));
};`;

/** The `toolweft` that is installed in a folder writes a host's entry whose server answers a call, and serves its page. */
export async function expectWorkingCommand(folder) {
  const api = await shopApi();
  const args = ["config", fixture("shop/shop.arazzo.yaml"), "--base-url", api.url, "--host", "claude-desktop"];
  const [entry] = Object.values(
    JSON.parse(await run(folder, join(folder, "node_modules/.bin/toolweft"), args)).mcpServers,
  );
  expect(entry.args.slice(0, 2)).toEqual([expect.stringContaining(join(folder, "node_modules")), "serve"]);

  const { call } = await connect(entry);
  expect((await call("place_order", { quantity: 1 })).structuredContent).toEqual({ id: 5 });
  expect(api.routes()).toEqual(["POST /orders"]);

  const opening = [entry.args[0], "inspect", "--open", fixture("shop/shop.json")];
  const { url } = await startPageServer(opening, { cwd: folder, env: { BROWSER: "none" } });
  expect(await (await fetch(url)).text()).toContain('src="page.js"');
  expect((await fetch(`${url}page.js`)).status).toBe(200);
}
