import { ToolweftError } from "@toolweft/manifest";
import { type Command, CommanderError } from "commander";
import { refuseMissingValues } from "./missing-values.ts";
import { UsageError } from "./usage-error.ts";

/** A document's text must not drive the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");

/** Runs a program that has `exitOverride` set. A failed job exits with 1, and wrong usage with 2. */
export async function runProgram(program: Command): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no failure.
    if (error.code === "EPIPE") return;
    console.error(`toolweft: The output cannot be written: ${error.message}.`);
    process.exitCode = 1;
  });
  // A log that nobody reads is no reason to stop.
  process.stderr.on("error", () => {});

  for (const command of [program, ...program.commands]) refuseMissingValues(command);
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    process.exitCode = error instanceof UsageError ? 2 : 1;
    if (error instanceof ToolweftError) console.error(printable(`toolweft: ${error.message} [${error.code}]`));
    else console.error("toolweft:", error instanceof UsageError ? error.message : error);
  }
}
