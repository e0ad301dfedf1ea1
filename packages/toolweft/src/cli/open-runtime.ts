import type { Catalogue, WorkflowRunner } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import { type CallFlags, runtimeFromFlags } from "@toolweft/server/command";
import { type TemporalFlags, temporalOptions } from "./flags/temporal-flags.ts";
import { importOptional } from "./optional-package.ts";

export async function openRuntime(catalogue: Catalogue, flags: CallFlags & TemporalFlags): Promise<McpRuntime> {
  const workflows = await openRunner(catalogue, flags);
  return runtimeFromFlags(catalogue, flags, { workflows });
}

async function openRunner(catalogue: Catalogue, flags: TemporalFlags): Promise<WorkflowRunner | undefined> {
  if (flags.temporal === undefined) {
    return catalogue.workflows.length > 0 ? (await import("./arazzo.ts")).workflowRunner() : undefined;
  }
  const options = temporalOptions(catalogue, flags);
  const wanted = { name: "@toolweft/temporal", neededFor: "--temporal" };
  return (await importOptional<typeof import("@toolweft/temporal")>(wanted)).temporalRunner(options);
}
