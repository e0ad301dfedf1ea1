import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { build } from "esbuild";

const PROGRAM = "dist/rehearsal.cjs";

/** Serves a small API once, so that the chunks of a common start cache only the code that it runs. */
export async function rehearse(): Promise<void> {
  await build({ entryPoints: ["src/launch/rehearsal.ts"], outfile: PROGRAM, bundle: true, platform: "node" });
  const api = createServer((request, response) => {
    request.resume();
    response.setHeader("content-type", "application/json").end('{"id":1,"name":"Rex"}');
  });
  await once(api.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  const server = spawn(process.execPath, [PROGRAM, "serve", "src/launch/sample/pets.arazzo.yaml", "--base-url", url], {
    env: { API_KEY: "rehearsal", SystemRoot: process.env.SystemRoot },
    stdio: ["pipe", "pipe", "inherit"],
  });
  try {
    const client = new Client({ name: "rehearsal", version: "1" });
    // This transport is lines on any two streams. The client's own would kill a server that is slow to end.
    await client.connect(new StdioServerTransport(server.stdout, server.stdin));
    await client.listTools();
    await client.callTool({ name: "get_pet", arguments: { id: 1, fields: ["name"] } });
    await client.callTool({ name: "add_and_get" });
  } finally {
    server.stdin.end();
    await once(server, "exit");
    api.close();
    rmSync(PROGRAM);
  }
}
