import { type Problem, ToolweftError, type Workflow, type WorkflowContext } from "@toolweft/manifest";
import type { ArazzoDocument } from "../document/document.ts";
import { MAX_HELD_STEPS } from "../limits.ts";
import { jsonPointer } from "../queries/json-pointer.ts";
import type { Languages } from "../queries/languages.ts";
import { count } from "../values/text.ts";
import { flowsStartedBy, reachable } from "../values/walk.ts";
import { Declarations, nodeOf, rootOf } from "./declarations.ts";
import { type CompiledFlow, compileFlow } from "./flow.ts";
import { Inputs } from "./inputs.ts";
import { OperationFinder } from "./operations.ts";
import { ProblemLog } from "./problem-log.ts";
import type { Compiler } from "./site.ts";
import { urlOf } from "./sources.ts";
import { toTool } from "./tool.ts";

const blocks = ({ severity }: Problem): boolean => severity !== "warning";

/** Makes tools of the first document's workflows. Queries are checked in those `languages` that are at hand. */
export function compileDocument(
  documents: readonly ArazzoDocument[],
  context: WorkflowContext,
  languages: Languages = { jsonpointer: jsonPointer },
): Workflow[] {
  const log = new ProblemLog(documents, context.report);
  for (const problem of documents.flatMap(({ problems }) => problems)) log.add(problem);
  const declarations = new Declarations(documents, context, log.add);
  const finder = new OperationFinder(context);
  const compiler: Compiler = { context, languages, declarations, finder, inputs: new Inputs(declarations, context) };

  const compiled = new Map<string, CompiledFlow>();
  function flowAt(key: string): CompiledFlow {
    const known = compiled.get(key);
    if (known) return known;
    const flow = compileFlow(declarations.get(key), compiler);
    compiled.set(key, flow);
    for (const problem of flow.problems) log.add(blocks(problem) ? { ...problem, leftOut: key } : problem);
    return flow;
  }

  let heldSteps = 0;
  const runnable = declarations.in(documents[0] as ArazzoDocument).flatMap(({ key }) => {
    const keys = reachable([key], (other) => flowsStartedBy(flowAt(other).flow));
    const reached = new Map([...keys].map((other) => [other, flowAt(other)]));
    for (const { flow } of reached.values()) heldSteps += flow.steps.length || 1;
    if (heldSteps > MAX_HELD_STEPS) {
      const message = `With those that they call, the workflows have more than the limit of ${count(MAX_HELD_STEPS)} steps.`;
      throw new ToolweftError("limit-exceeded", message, { file: documents[0]?.file });
    }
    return canRun(flowAt(key), reached, log) ? { entry: flowAt(key), reached } : [];
  });
  const tools = runnable.map(({ entry, reached }) => toTool(entry, reached));
  warnOfUnusedSources(documents, log);
  return tools;
}

function canRun(
  { unit, problems }: CompiledFlow,
  reached: ReadonlyMap<string, CompiledFlow>,
  log: ProblemLog,
): boolean {
  if (problems.some(blocks)) return false;
  const { declaration, document } = unit;
  for (const [key, other] of reached) {
    const cause = other.problems.find(blocks);
    if (!cause) continue;
    const node = nodeOf(
      declaration,
      rootOf(document, (problem) => log.add({ ...problem, leftOut: declaration.key })),
    );
    const message = `It needs the workflow "${key}", which cannot run: ${cause.message}`;
    node.report({ code: "broken-workflow", severity: cause.severity, message, fix: cause.fix });
    return false;
  }

  // A workflow that is only ever called may read what its callers have run.
  for (const { flow, node } of unit.reads) {
    if (flow === undefined || reached.has(flow)) continue;
    const message = `Called as a tool, this workflow never runs "${flow}", so nothing can be read from it.`;
    log.add({
      code: "workflow-not-run",
      severity: "warning",
      message,
      fix: `Add "${flow}" to dependsOn.`,
      file: document.file,
      pointer: node.pointer,
    });
  }
  return true;
}

/** A source that could not be loaded is worth a word even when no workflow has missed it. */
function warnOfUnusedSources(documents: readonly ArazzoDocument[], log: ProblemLog): void {
  for (const document of documents) {
    for (const source of document.sources) {
      const { target } = source;
      const node = urlOf(source, rootOf(document, log.add));
      if (target?.kind === "unavailable" && !log.has(document.file, node.pointer))
        node.warn(target.code, target.message, target.fix);
    }
  }
}
