import type { Flow, FlowStep, Problem } from "@toolweft/manifest";
import type { Node } from "../document/node.ts";
import { type Declaration, keysOf, nodeOf, rootOf } from "./declarations.ts";
import { orderSteps, sorted } from "./order.ts";
import { readParameters } from "./reusable.ts";
import { type Compiler, type Unit, withoutUndefined } from "./site.ts";
import { compileOutputs, compileStep } from "./step.ts";

const FIELDS = [
  ...["workflowId", "summary", "description", "inputs", "dependsOn", "steps"],
  ...["successActions", "failureActions", "outputs", "parameters"],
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
    ...{ compiler, declaration, document, root, node },
    ...{ stepOutputs: readStepOutputs(node), impliedInputs: new Set(), operations: new Map(), reads: [] },
  };

  const prerequisites = compiler.declarations.prerequisites(declaration, root);
  sorted(
    [declaration],
    (other) => compiler.declarations.prerequisites(other),
    (cycle) => {
      if (cycle[0] !== declaration) return;
      const message = `Workflows depend on each other: ${cycle.map(({ key }) => key).join(" → ")}.`;
      node.get("dependsOn").error("dependency-cycle", message, "Remove one of them from a dependsOn.");
    },
  );

  const flow: Flow = withoutUndefined({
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

function readStepOutputs(workflow: Node): Map<string, string[]> {
  const outputs = new Map<string, string[]>();
  const list = workflow.need("steps");
  if (Array.isArray(list.value) && list.value.length === 0) list.error("invalid-field", "The workflow has no step.");
  for (const step of list.items()) {
    const stepId = step.get("stepId").text();
    if (stepId === undefined) continue;
    if (outputs.has(stepId))
      step.get("stepId").error("duplicate-name", `Two steps have the id "${stepId}".`, "Give each its own.");
    else outputs.set(stepId, keysOf(step.get("outputs")));
  }
  return outputs;
}

function compileSteps(unit: Unit): FlowStep[] {
  const shared = readParameters(unit.node.get("parameters"), unit.root, true);
  const written = unit.node.get("steps").items();
  const nodes = new Map<FlowStep, Node>();
  for (const node of written) {
    const step = compileStep(node, shared, unit);
    if (step) nodes.set(step, node);
  }
  // With a step missing, what could be said of the order would mislead.
  const isWhole = nodes.size === written.length && nodes.size === unit.stepOutputs.size;
  return isWhole ? orderSteps(nodes, unit) : [...nodes.keys()];
}
