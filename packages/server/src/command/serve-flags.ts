import { type Command, Option } from "commander";
import type { Confirm } from "../approvals.ts";
import type { Mode } from "../mode.ts";
import type { ToolsetOptions } from "../toolset.ts";
import type { CallFlags } from "./call-flags.ts";

export interface ServeFlags extends CallFlags {
  mode: Mode;
  confirm?: Confirm;
}

/** What a server takes, whatever its transport. */
export function addServeFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--mode <mode>", "list every tool, or let the model search; auto searches in a large API")
        .choices(["auto", "tools", "search"])
        .default("auto"),
    )
    .addOption(new Option("--confirm <which>", "ask the user before these calls").choices(["writes", "destructive"]));
}

export function toolsetOptions({ mode, confirm }: ServeFlags): ToolsetOptions {
  return { mode, confirm, log: (message) => console.error(`toolweft: ${message}`) };
}
