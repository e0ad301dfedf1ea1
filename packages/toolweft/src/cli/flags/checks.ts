import { UsageError } from "@toolweft/server/command";
import type { Command } from "commander";

/** Refuses the flags under a heading of the help that holds `topic`, unless the flag `needed` is given too. */
export function refuseStrayFlags(command: Command, topic: string, needed: string): void {
  const flags = command.opts();
  const stray = command.options.find(
    (option) => option.helpGroupHeading?.includes(topic) && option.attributeName() in flags,
  );
  if (stray && !flags[needed]) throw new UsageError(`${stray.long} needs --${needed}.`);
}
