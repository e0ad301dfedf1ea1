// The SDK's own HTTP handler, which makes a server for each request, around one contender's tools.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { emptyServer, type Registrar, registrars } from "./handler-servers.ts";

const [contender, tools, port] = process.argv.slice(2);
const register = registrars[contender as Registrar](Number(tools));
const handler = createMcpHandler(() => {
  const server = emptyServer();
  register(server);
  return server;
});
createServer(toNodeHandler(handler)).listen(Number(port), "127.0.0.1");
