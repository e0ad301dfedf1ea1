import { compact, mapValues, type Operation, type ToolAnnotations, type Workflow } from "@toolweft/manifest";
import type { CatalogueOptions } from "../catalogue/options.ts";
import { listedSchema } from "../hosts/fit.ts";
import { extrasOf } from "../shaping/shape-tool.ts";
import type { Names } from "../text/names.ts";
import { clip } from "../text/summarise.ts";
import type { Curated } from "./curate.ts";
import { compileFilter, type Subject } from "./filters.ts";
import { ownTexts } from "./heading.ts";
import { hintsFor } from "./hints.ts";
import { settingsFrom } from "./settings.ts";

const HARMLESS: ToolAnnotations = { readOnlyHint: true, idempotentHint: true };

/** A workflow as filters see it, and then each workflow that it can start. */
export function subjectsOf({ name, entry, flows }: Workflow): Subject[] {
  const others = Object.keys(flows).filter((key) => key !== entry);
  return [entry, ...others].map((key) => {
    const workflowId = flows[key]?.workflowId ?? key;
    return { source: "", name: key === entry ? name : workflowId, workflowId };
  });
}

/** What a rule may say of a workflow. The other settings are about one request. */
export const WORKFLOW_SETTINGS = ["title", "description", "descriptionChars", "hints", "extras", "maxDepth", "redact"];

/** Leaves out each workflow that is excluded or can start one that is, and shapes the others. */
export function curateWorkflows(workflows: Workflow[], options: CatalogueOptions): Workflow[] {
  const isExcluded = compileFilter(options.exclude ?? []);
  // What is said of all operations reaches a workflow through its steps.
  const { maxDepth, extras, operations, hints = {} } = options;
  const byFilter = Object.fromEntries(Object.entries(hints).filter(([, hint]) => typeof hint !== "boolean"));
  const settingsOf = settingsFrom([{ maxDepth, extras, operations, hints: byFilter }]);
  const all = workflows.flatMap(subjectsOf);
  const excluded = new Set(all.flatMap((subject) => (isExcluded(subject) ? subject.workflowId : [])));

  function shaped(workflow: Workflow, own: Subject, started: Subject[]): Workflow {
    const settings = settingsOf(own);
    // A filter may know a workflow that is started by its tool's name.
    const inner = all.filter((subject) => started.some(({ workflowId }) => workflowId === subject.workflowId));
    const destroys = inner.some((subject) => hintsFor(HARMLESS, subject, settingsOf(subject).hints).destructiveHint);
    const redact = [own, ...inner].flatMap((subject) => settingsOf(subject).redact);
    const redacting = (operation: Operation): Operation => ({
      ...operation,
      redact: [...new Set([...(operation.redact ?? []), ...redact])],
    });
    const summary = workflow.description;
    return compact({
      ...workflow,
      description: clip(summary, settings.descriptionChars ?? Infinity),
      ...ownTexts(settings, own, { method: "", path: "", summary }, options.host),
      ...listedSchema(workflow.inputSchema, settings.maxDepth, options.host),
      annotations: hintsFor(workflow.annotations, own, [
        ...(destroys ? [{ destructive: true }] : []),
        ...settings.hints,
      ]),
      extras: extrasOf(settings),
      operations: redact.length > 0 ? mapValues(workflow.operations, redacting) : workflow.operations,
    });
  }

  return workflows.flatMap((workflow) => {
    const [own, ...started] = subjectsOf(workflow) as [Subject, ...Subject[]];
    const barred = [own, ...started].find(({ workflowId }) => excluded.has(workflowId));
    const tool = shaped(workflow, own, started);
    if (!barred && (!options.readOnly || tool.annotations.readOnlyHint)) return tool;
    const reason = barred
      ? `--exclude matches ${barred === own ? "it" : `${barred.workflowId}, which it starts`}`
      : "--read-only allows no writes";
    const message = `${own.workflowId} is left out: ${reason}.`;
    options.onProblem?.({
      code: barred ? "excluded" : "read-only",
      severity: "info",
      message,
      leftOut: own.workflowId,
    });
    return [];
  });
}

/** A workflow keeps its name before an operation. `names` are those that the operations have taken. */
export function yieldNames(operations: Curated[], workflows: Workflow[], names: Names): void {
  const contested = new Set(workflows.filter(({ name }) => !names.claim(name)).map(({ name }) => name));
  if (contested.size === 0) return;
  for (const curated of operations) if (contested.has(curated.name)) curated.name = names.take(curated.name);
}
