import { allTools } from "@toolweft/core";
import { addHttpFlags, addServeFlags, type HttpFlags, type ServeFlags, toolsetOptions } from "@toolweft/server/command";
import type { Command } from "commander";
import { addCallFlags, type CallFlags } from "../flags/call-flags.ts";
import { refuseStrayFlags } from "../flags/checks.ts";
import { addRunnerFlags, type TemporalFlags } from "../flags/temporal-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { openRuntime } from "../open-runtime.ts";

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("Serve an API as MCP tools over standard input and output, or over HTTP")
    .argument("<file|url...>", "OpenAPI, Arazzo or manifest documents")
    .addHelpText("after", "\nExample:\n  API_KEY=… toolweft serve openapi.yaml --base-url https://staging.example.com")
    .action(serve);
  addRunnerFlags(addHttpFlags(addStdioFlags(command)));
}

/** The flags that a host's entry can carry. */
export function addStdioFlags(command: Command): Command {
  command.option("--skill", "also offer an Agent Skill for the tools, over MCP's Skills extension");
  return addCallFlags(addServeFlags(command));
}

async function serve(
  locations: string[],
  flags: CallFlags & ServeFlags & HttpFlags & TemporalFlags & { skill?: boolean },
  command: Command,
): Promise<void> {
  refuseStrayFlags(command, "Durable", "temporal");
  refuseStrayFlags(command, "HTTP", "http");
  const { catalogue, problems } = await openInputs(locations, flags);
  const runtime = await openRuntime(catalogue, flags);
  const { reasonToSearch, serveStdio } = await import("../stdio.ts");
  // Converting now tells of broken operations before the first call. In search mode they are found on demand.
  if (flags.mode === "tools" || (flags.mode === "auto" && !reasonToSearch(runtime))) allTools(catalogue);
  const extensions = flags.skill ? [await (await import("../skill.ts")).servedSkill(catalogue)] : undefined;
  await problems.report();
  problems.onNew = () => setImmediate(() => problems.report());

  const settings = { ...toolsetOptions(flags), extensions };
  const { http } = flags;
  if (http) await (await import("@toolweft/server/node")).serveHttpFromFlags(runtime, { ...flags, http }, settings);
  else serveStdio(runtime, settings);
}
