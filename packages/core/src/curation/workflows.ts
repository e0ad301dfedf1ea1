import type { Workflow } from "@toolweft/manifest";
import type { CatalogueOptions } from "../catalogue/options.ts";
import { listedSchema } from "../hosts/fit.ts";
import { compact } from "../loose.ts";
import { extrasOf } from "../shaping/shape-tool.ts";
import type { Names } from "../text/names.ts";
import type { Curated } from "./curate.ts";
import { compileFilter, type Subject } from "./filters.ts";
import { settingsFrom } from "./settings.ts";

/** A workflow as filters see it, and then each workflow that it can start. */
export function subjectsOf({ name, entry, flows }: Workflow): Subject[] {
  const others = Object.keys(flows).filter((key) => key !== entry);
  return [entry, ...others].map((key) => {
    const workflowId = flows[key]?.workflowId ?? key;
    return { source: "", name: key === entry ? name : workflowId, workflowId };
  });
}

/** Leaves out each workflow that is excluded or can start one that is, and fits the others' inputs to the host. */
export function curateWorkflows(workflows: Workflow[], options: CatalogueOptions): Workflow[] {
  const isExcluded = compileFilter(options.exclude ?? []);
  const settingsOf = settingsFrom([options]);
  const excluded = new Set(
    workflows.flatMap(subjectsOf).flatMap((subject) => (isExcluded(subject) ? subject.workflowId : [])),
  );
  return workflows.flatMap((workflow) => {
    const [own, ...started] = subjectsOf(workflow) as [Subject, ...Subject[]];
    const barred = [own, ...started].find(({ workflowId }) => excluded.has(workflowId));
    if (!barred) {
      const settings = settingsOf(own);
      const listed = listedSchema(workflow.inputSchema, settings.maxDepth, options.host);
      return compact({ ...workflow, ...listed, extras: extrasOf(settings) });
    }
    const reason = `--exclude matches ${barred === own ? "it" : `${barred.workflowId}, which it starts`}`;
    const message = `${own.workflowId} is left out: ${reason}.`;
    options.onProblem?.({ code: "excluded", severity: "info", message, leftOut: own.workflowId });
    return [];
  });
}

/** A workflow keeps its name before an operation. `names` are those that the operations have taken. */
export function yieldNames(operations: Curated[], workflows: Workflow[], names: Names): void {
  const contested = new Set(workflows.filter(({ name }) => !names.claim(name)).map(({ name }) => name));
  if (contested.size === 0) return;
  for (const curated of operations) if (contested.has(curated.name)) curated.name = names.take(curated.name);
}
