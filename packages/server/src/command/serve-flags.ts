import { type Command, Option } from "commander";
import type { Mode } from "../mode.ts";
import type { ToolsetOptions } from "../toolset.ts";
import type { CallFlags } from "./call-flags.ts";

export interface ServeFlags extends CallFlags {
  mode: Mode;
}

/** What a server takes, whatever its transport. */
export function addServeFlags(command: Command): Command {
  return command.addOption(
    new Option("--mode <mode>", "list every tool, or let the model search; auto searches in a large API")
      .choices(["auto", "tools", "search"])
      .default("auto"),
  );
}

export function toolsetOptions({ mode }: ServeFlags): ToolsetOptions {
  return { mode, log: (message) => console.error(`toolweft: ${message}`) };
}
