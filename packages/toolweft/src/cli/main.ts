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

const program = new Command("toolweft")
  .description("Turns API descriptions into MCP tools that make the right calls")
  .version(version)
  .addHelpText("after", "\nExample:\n  toolweft inspect openapi.yaml\n  toolweft serve openapi.yaml")
  .exitOverride();
for (const add of [addServe, addInspect, addCall, addBuild, addSkill, addTypes, addExport, addConfig, addWorker])
  add(program);

leaveWebAssemblyUnoptimised();
runProgram(program);
