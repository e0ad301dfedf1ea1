import { addServeFlags, type ServeFlags, toolsetOptions } from "@toolweft/server/command";
import type { Command } from "commander";
import { addCallFlags, type CallFlags } from "../flags/call-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { openRuntime } from "../open-runtime.ts";

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("Serve an API as MCP tools over standard input and output")
    .argument("<file|url...>", "OpenAPI, Arazzo or manifest documents")
    .addHelpText("after", "\nExample:\n  API_KEY=… toolweft serve openapi.yaml --base-url https://staging.example.com")
    .action(serve);
  addCallFlags(addServeFlags(command));
}

async function serve(locations: string[], flags: CallFlags & ServeFlags): Promise<void> {
  const { catalogue, problems } = await openInputs(locations, flags);
  const runtime = await openRuntime(catalogue, flags);
  const { reasonToSearch, serveStdio } = await import("@toolweft/server");
  // Converting now tells of broken operations before the first call. In search mode they are found on demand.
  if (flags.mode === "tools" || (flags.mode === "auto" && !reasonToSearch(runtime))) runtime.listTools();
  await problems.report();
  problems.onNew = () => setImmediate(() => problems.report());

  serveStdio(runtime, toolsetOptions(flags));
}
