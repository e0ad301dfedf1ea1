import { didYouMean, snakeCase, ToolweftError, type Workflow } from "@toolweft/manifest";
import { printable } from "@toolweft/server/command";
import { type Command, Option } from "commander";
import { addInputFlags, type InputFlags } from "../flags/input-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { printLine } from "../standard-output.ts";

interface Flags extends InputFlags {
  json?: boolean;
  mermaid?: true | string;
  open?: boolean;
  strict?: boolean;
  against?: string;
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .description("Show the tools, their cost in tokens, what was left out and why, and the problems")
    .argument("<file|url...>", "OpenAPI, Arazzo or manifest documents")
    .option("--json", "print the report as JSON")
    .option("--mermaid [workflow]", "draw a workflow, or all of them, as a Mermaid flowchart")
    .option("--strict", "exit with 1 if an error cost an operation or a workflow")
    .option("--against <manifest>", "list what has changed since this manifest, and exit with 1 if it breaks a caller")
    .addOption(
      new Option("--open", "show it all in the browser, and try the tools and workflows there").conflicts([
        "json",
        "mermaid",
        "strict",
        "against",
      ]),
    )
    .addHelpText("after", "\nExample:\n  toolweft inspect openapi.yaml\n  toolweft inspect openapi.yaml --open")
    .action(inspect);
  addInputFlags(command);
}

async function inspect(locations: string[], flags: Flags): Promise<void> {
  if (flags.open) return (await import("../page/open-page.ts")).openPage(locations, flags);
  const { catalogue, problems } = await openInputs(locations, flags);
  if (flags.mermaid) {
    await problems.report();
    return printLine(await drawWorkflows(catalogue.workflows, flags.mermaid));
  }
  const { makeReport } = await import("../report/report.ts");
  const { printReport } = await import("../report/print.ts");
  const report = await makeReport(catalogue, problems);
  const { changesSince, printChanges } = await import("../report/changes.ts");
  const { against } = flags;
  const changes = against ? changesSince(against, catalogue) : undefined;
  if (flags.json) printLine(JSON.stringify({ ...report, changes }, null, 2));
  else printLine(printable(against && changes ? printChanges(changes, against) : printReport(report)));
  if (changes?.some(({ breaking }) => breaking)) process.exitCode = 1;
  if (flags.strict && report.problems.some(({ severity }) => severity === "error")) process.exitCode = 1;
}

async function drawWorkflows(workflows: readonly Workflow[], wanted: true | string): Promise<string> {
  const chosen = workflows.filter(({ name }) => wanted === true || snakeCase(name) === snakeCase(wanted));
  if (chosen.length === 0) {
    const names = workflows.map(({ name }) => name);
    const fix = wanted === true ? undefined : didYouMean(wanted, names);
    throw new ToolweftError("unknown-tool", `There is no workflow${wanted === true ? "" : ` "${wanted}"`} to draw.`, {
      fix,
    });
  }
  const { toMermaid } = await import("../arazzo.ts");
  // Several charts are not one Mermaid file, so they become Markdown.
  const charts = chosen.map((workflow) =>
    chosen.length === 1 ? toMermaid(workflow) : `## ${workflow.name}\n\n\`\`\`mermaid\n${toMermaid(workflow)}\`\`\`\n`,
  );
  return charts.join("\n").trimEnd();
}
