import { compact, type Flow, type FlowStep, type Problem } from "@toolweft/manifest";
import type { Node } from "../document/node.ts";
import { type Declaration, nodeOf, rootOf } from "./declarations.ts";
import { cycleThrough } from "./dependencies.ts";
import { orderSteps } from "./order.ts";
import { readParameters } from "./reusable.ts";
import type { Compiler, Unit } from "./site.ts";
import { compileOutputs, compileStep } from "./step.ts";

const FIELDS = [
  "workflowId",
  "summary",
  "description",
  "inputs",
  "dependsOn",
  "steps",
  "successActions",
  "failureActions",
  "outputs",
  "parameters",
];

/** One workflow by itself. With a problem that is more than a warning, it cannot run. */
export interface CompiledFlow {
  unit: Unit;
  flow: Flow;
  description?: string;
  problems: Problem[];
}

export function compileFlow(declaration: Declaration, compiler: Compiler): CompiledFlow {
  const { document, workflowId } = declaration;
  const problems = [...compiler.inputs.problemsOf(declaration)];
  const root = rootOf(document, (problem) => problems.push(problem));
  const node = nodeOf(declaration, root);
  node.hasShape(FIELDS);
  const unit: Unit = {
    compiler,
    declaration,
    document,
    root,
    node,
    impliedInputs: new Set(),
    operations: new Map(),
    reads: [],
    copiedLength: 0,
  };

  const prerequisites = compiler.declarations.prerequisites(declaration, root);
  const cycle = cycleThrough(declaration, (other) =>
    // A workflow may call itself, but no prerequisite of it can wait for it.
    other === declaration ? prerequisites : compiler.declarations.awaited(other),
  );
  if (cycle) {
    const message = `Workflows depend on each other: ${cycle.map(({ key }) => key).join(" → ")}.`;
    node.get("dependsOn").error("dependency-cycle", message, "Remove one of them from a dependsOn.");
  }

  const flow: Flow = compact({
    workflowId,
    summary: node.get("summary").text()?.trim(),
    inputSchema: compiler.inputs.schemaOf(declaration),
    dependsOn: prerequisites.map(({ key }) => key),
    steps: compileSteps(unit),
    outputs: compileOutputs(node.get("outputs"), { unit }),
    secrets: [],
  });
  return { unit, flow, description: node.get("description").text(), problems };
}

function readSteps(workflow: Node): Node[] {
  const list = workflow.need("steps");
  if (Array.isArray(list.value) && list.value.length === 0) list.error("invalid-field", "The workflow has no step.");
  const ids = new Set<string | undefined>();
  return list.items().map((step) => {
    const id = step.get("stepId").text();
    if (id && ids.has(id))
      step.get("stepId").error("duplicate-name", `Two steps have the id "${id}".`, "Give each its own.");
    ids.add(id);
    return step;
  });
}

function compileSteps(unit: Unit): FlowStep[] {
  const shared = readParameters(unit.node.get("parameters"), unit.root, true);
  const written = readSteps(unit.node);
  const nodes = new Map<FlowStep, Node>();
  for (const node of written) {
    const step = compileStep(node, shared, unit);
    if (step) nodes.set(step, node);
  }
  // With a step missing, what could be said of the order would mislead.
  const isWhole = nodes.size === written.length && nodes.size === unit.declaration.stepIds.size;
  return isWhole ? orderSteps(nodes, unit) : [...nodes.keys()];
}
