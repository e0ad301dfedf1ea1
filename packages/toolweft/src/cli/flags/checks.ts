import { UsageError } from "@toolweft/server/command";
import type { Command } from "commander";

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

/** Refuses the flags under a heading of the help that holds `topic`, unless the flag `needed` is given too. */
export function refuseStrayFlags(command: Command, topic: string, needed: string): void {
  const flags = command.opts();
  const stray = command.options.find(
    (option) => option.helpGroupHeading?.includes(topic) && option.attributeName() in flags,
  );
  if (stray && !flags[needed]) throw new UsageError(`${stray.long} needs --${needed}.`);
}
