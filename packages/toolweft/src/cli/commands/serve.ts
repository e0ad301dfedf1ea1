import { type Command, Option } from "commander";
import { addCallFlags, type CallFlags } from "../flags/call-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { openRuntime } from "../open-runtime.ts";

interface ServeFlags extends CallFlags {
  mode: "tools";
}

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("Serve an API as MCP tools over standard input and output")
    .argument("<file|url...>", "OpenAPI, Arazzo or manifest documents")
    .addOption(new Option("--mode <mode>", "how the tools are offered").choices(["tools"]).default("tools"))
    .addHelpText("after", "\nExample:\n  API_KEY=… toolweft serve openapi.yaml --base-url https://staging.example.com")
    .action(serve);
  addCallFlags(command);
}

async function serve(locations: string[], flags: ServeFlags): Promise<void> {
  const { catalogue, problems } = await openInputs(locations, flags);
  const runtime = await openRuntime(catalogue, flags);
  runtime.listTools();
  await problems.report();
  problems.onNew = () => setImmediate(() => problems.report());

  const { serveStdio } = await import("@toolweft/server");
  serveStdio(runtime, {
    mode: flags.mode,
    onError: ({ message }) => console.error(`toolweft: ${message.slice(0, 300)}`),
  });
}
