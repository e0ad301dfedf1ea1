import type { Command } from "commander";
import { UsageError } from "./usage-error.ts";

/** A shell makes an empty text of a variable that is not set. Without its value, `--base-url` would reach another server. */
export function refuseMissingValues(command: Command): void {
  for (const option of command.options.filter(({ flags }) => !flags.endsWith("<text>"))) {
    // As in `--base-url [source=]url`.
    const empty = option.flags.includes("=]") ? /^([^=:/]+=)?$/ : /^$/;
    command.on(`option:${option.name()}`, (value?: string | null) => {
      if (typeof value === "string" && empty.test(value))
        throw new UsageError(`${option.long} is empty. Give it a value, or leave it out.`);
      if (value === "-" && ["out", "trace"].includes(option.name()))
        throw new UsageError(`${option.long} takes a path, and no - for standard output.`);
    });
  }
}
