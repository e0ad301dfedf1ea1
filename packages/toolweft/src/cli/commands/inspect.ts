import type { Command } from "commander";
import { addInputFlags, type InputFlags } from "../flags/input-flags.ts";
import { openInputs } from "../open-inputs.ts";
import { printable } from "../problem-log.ts";

interface Flags extends InputFlags {
  json?: boolean;
  strict?: boolean;
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .description("Show the tools, their cost in tokens, what was left out and why, and the problems")
    .argument("<file|url...>", "OpenAPI, Arazzo or manifest documents")
    .option("--json", "print the report as JSON")
    .option("--strict", "exit with 1 if an error cost an operation or a workflow")
    .addHelpText("after", "\nExample:\n  toolweft inspect openapi.yaml")
    .action(inspect);
  addInputFlags(command);
}

async function inspect(locations: string[], flags: Flags): Promise<void> {
  const { catalogue, problems } = await openInputs(locations, flags);
  const { makeReport } = await import("../report/report.ts");
  const { printReport } = await import("../report/print.ts");
  const report = await makeReport(catalogue, problems);
  console.log(flags.json ? JSON.stringify(report, null, 2) : printable(printReport(report)));
  if (flags.strict && report.problems.some(({ severity }) => severity === "error")) process.exitCode = 1;
}
