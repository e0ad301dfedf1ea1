import { ToolweftError } from "@toolweft/manifest";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { addBuild } from "./commands/build.ts";
import { addCall } from "./commands/call.ts";
import { addInspect } from "./commands/inspect.ts";
import { addServe } from "./commands/serve.ts";
import { printable } from "./problem-log.ts";
import { UsageError } from "./usage-error.ts";

const program = new Command("toolweft")
  .description("Turns API descriptions into MCP tools that make the right calls")
  .version(version)
  .addHelpText("after", "\nExample:\n  toolweft inspect openapi.yaml\n  toolweft serve openapi.yaml")
  .exitOverride();
for (const add of [addServe, addInspect, addCall, addBuild]) add(program);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code === "EPIPE") return;
  console.error(`toolweft: The output cannot be written: ${error.message}.`);
  process.exitCode = 1;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  process.exitCode = error instanceof UsageError ? 2 : 1;
  if (error instanceof ToolweftError) console.error(printable(`toolweft: ${error.message} [${error.code}]`));
  else console.error("toolweft:", error instanceof UsageError ? error.message : error);
});
