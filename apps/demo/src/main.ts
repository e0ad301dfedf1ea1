import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { manifest } from "../generated/manifest.ts";
import { demoApp } from "./app.ts";

const DEFAULT_PORT = 4180;

const server = createServer(getRequestListener(demoApp().fetch));
const listen = async (port: number): Promise<unknown> => once(server.listen(port, "127.0.0.1"), "listening");
const wanted = Number(process.env.PORT || DEFAULT_PORT);
await listen(wanted).catch(() => listen(0));

const { port } = server.address() as AddressInfo;
const origin = `http://127.0.0.1:${port}`;
const hostConfig = { mcpServers: { [manifest.server.name]: { type: "http", url: `${origin}/mcp` } } };

console.log(`Toolweft's demo is at ${origin}/`);
if (wanted !== 0 && port !== wanted) console.log(`Port ${process.env.PORT || wanted} could not be used.`);
console.log(`
To give the same shop to an agent, put this in its host's config, such as Claude Code's .mcp.json:

${JSON.stringify(hostConfig, null, 2)}

Press Ctrl+C to stop.`);
