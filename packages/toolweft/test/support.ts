import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";

export * from "../../../test-support/descriptions.ts";
export * from "../../../test-support/folders.ts";
export * from "../../../test-support/loopback.ts";
export * from "../../../test-support/programs.ts";

export const CLI = fileURLToPath(new URL("../bin/toolweft.cjs", import.meta.url));

export const fixture = (path) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));

/** Runs the built CLI with no variables but the given ones. */
export function toolweft(args, { cwd = undefined, env = {}, input = "" } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 1 << 28 };
    const child = execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

/** The official client, connected to `toolweft serve` for one test. */
export const serve = (args, options = {}) =>
  connect({ command: process.execPath, args: [CLI, "serve", ...args], ...options });

/** The official client, connected to any server for one test. */
export async function connect({ command, args, cwd = undefined, env = {}, clientOptions = undefined }) {
  const transport = new StdioClientTransport({ command, args, cwd, env, stderr: "pipe" });
  let stderr = "";
  transport.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const client = new Client({ name: "tests", version: "1" }, clientOptions);
  onTestFinished(() => client.close());
  await client.connect(transport);
  return {
    client,
    stderr: () => stderr,
    call: (name, input = {}, options = undefined) => client.callTool({ name, arguments: input }, options),
  };
}
