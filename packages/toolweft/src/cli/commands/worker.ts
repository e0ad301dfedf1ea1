import { positiveNumber, runtimeFromFlags } from "@toolweft/server/command";
import type { Command } from "commander";
import { addCallFlags, type CallFlags } from "../flags/call-flags.ts";
import { addTemporalFlags, type TemporalFlags, temporalOptions } from "../flags/temporal-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { importOptional } from "../optional-package.ts";

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("Carry out the workflows that toolweft serve --temporal starts")
    .argument("<file|url...>", "the same documents as the server's")
    .addHelpText("after", "\nExample:\n  API_KEY=… toolweft worker shop.arazzo.yaml --temporal 127.0.0.1:7233")
    .action(work);
  addTemporalFlags(addCallFlags(command)).option(
    "--concurrency <requests>",
    "the most requests at a time (default: 100)",
    positiveNumber,
  );
}

async function work(locations: string[], flags: CallFlags & TemporalFlags & { concurrency?: number }): Promise<void> {
  const { catalogue, problems } = await openInputs(locations, flags);
  await problems.report();
  const options = temporalOptions(catalogue, flags);
  const { startWorker } = await importOptional<typeof import("@toolweft/temporal/worker")>({
    name: "@toolweft/temporal/worker",
    neededFor: "A worker",
  });
  const log = (message: string): void => console.error(`toolweft: ${message}`);
  const concurrency = flags.concurrency && Math.ceil(flags.concurrency);
  const worker = await startWorker(runtimeFromFlags(catalogue, flags), { ...options, concurrency, log });
  log(`Working on the task queue ${options.taskQueue} at ${options.address}`);
  await worker.stopped;
}
