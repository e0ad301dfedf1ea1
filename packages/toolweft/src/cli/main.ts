import { own } from "@toolweft/manifest";
import { runProgram } from "@toolweft/server/command";
import { Command } from "commander";
import { version } from "../../package.json";
import { addBuild } from "./commands/build.ts";
import { addCall } from "./commands/call.ts";
import { addConfig } from "./commands/config.ts";
import { addExport } from "./commands/export.ts";
import { addInspect } from "./commands/inspect.ts";
import { addServe } from "./commands/serve.ts";
import { addSkill } from "./commands/skill.ts";
import { addTypes } from "./commands/types.ts";
import { addWorker } from "./commands/worker.ts";
import { leaveWebAssemblyUnoptimised } from "./web-assembly.ts";

const COMMANDS = {
  serve: addServe,
  inspect: addInspect,
  call: addCall,
  build: addBuild,
  skill: addSkill,
  types: addTypes,
  export: addExport,
  config: addConfig,
  worker: addWorker,
};

const program = new Command("toolweft")
  .description("Turns API descriptions into MCP tools that make the right calls")
  .version(version)
  .addHelpText("after", "\nExample:\n  toolweft inspect openapi.yaml\n  toolweft serve openapi.yaml")
  .exitOverride();
// Each command has dozens of flags, so the others are set up only for the help or an error.
const named = own(COMMANDS, process.argv[2] ?? "");
for (const add of named ? [named] : Object.values(COMMANDS)) add(program);

leaveWebAssemblyUnoptimised();
runProgram(program);
