import { type Exit, exitsOf } from "@toolweft/arazzo";
import { type FlowStep, own, type StepStart, type Workflow } from "@toolweft/manifest";
import { exitKey } from "./keys.ts";

export interface Chart {
  nodes: ChartNode[];
  edges: ChartEdge[];
}

export interface ChartNode {
  kind: "step" | "workflow" | "start" | "done" | "failed";
  title: string;
  /** What a step sends or calls. */
  detail?: string;
  step?: StepStart;
  /** The workflow that it stands for or calls. */
  flow?: string;
  /** That workflow's own chart, where it is first met. */
  inner?: Chart;
}

export interface ChartEdge {
  from: ChartNode;
  to: ChartNode;
  /** Absent on the way to a workflow's first step. */
  exit?: Exit & { key: string };
  label?: string;
}

/** A workflow's steps and the ways between them, with each workflow that it starts drawn once, inside it. */
export function chartOf(workflow: Workflow): Chart {
  const drawn = new Set<string>();

  function chartFor(key: string): Chart | undefined {
    const flow = own(workflow.flows, key);
    if (!flow || drawn.has(key)) return undefined;
    drawn.add(key);
    const isEntry = key === workflow.entry;
    const workflowNode = (other: string): ChartNode => ({
      kind: "workflow",
      title: other,
      detail: "workflow",
      flow: other,
      inner: chartFor(other),
    });

    const before = [...(isEntry ? [mark("start")] : []), ...flow.dependsOn.map(workflowNode)];
    const steps = new Map(flow.steps.map((step) => [step.stepId, stepNode(key, step)]));
    const nodes = [...before, ...steps.values()];
    const edges: ChartEdge[] = before.flatMap((from, index) => {
      const to = nodes[index + 1];
      return to ? [{ from, to }] : [];
    });

    const others = new Map<string, ChartNode>();
    function targetOf({ to, after }: Exit): ChartNode {
      if (to !== "end" && "stepId" in to) return steps.get(to.stepId) as ChartNode;
      // Each way out has an end of its own, which spares the chart its longest edges.
      if (to === "end") return add(mark(after === "success" ? "done" : "failed"));
      const node = others.get(to.flow) ?? add(workflowNode(to.flow));
      others.set(to.flow, node);
      return node;
    }
    const add = (node: ChartNode): ChartNode => nodes[nodes.push(node) - 1] as ChartNode;

    flow.steps.forEach((step, index) => {
      const exits = exitsOf(step, flow.steps[index + 1]);
      exits.forEach((exit, place) => {
        const isOnlyWayOn = !exit.action && place === 0;
        if (isOnlyWayOn && exit.to === "end" && !isEntry) return;
        edges.push({
          from: steps.get(step.stepId) as ChartNode,
          to: targetOf(exit),
          exit: { ...exit, key: exitKey({ flow: key, stepId: step.stepId }, exit.after, exit.action?.name) },
          label: isOnlyWayOn ? undefined : labelOf(exit),
        });
      });
    });
    return { nodes, edges };
  }

  function stepNode(flow: string, step: FlowStep): ChartNode {
    const node = { kind: "step", title: step.stepId, step: { flow, stepId: step.stepId } } as const;
    const called = step.kind === "call" ? step.call.flow : undefined;
    return { ...node, detail: detailOf(workflow, step), flow: called, inner: called ? chartFor(called) : undefined };
  }

  return chartFor(workflow.entry) ?? { nodes: [], edges: [] };
}

export function detailOf({ operations }: Workflow, step: FlowStep): string {
  if (step.kind === "call") return `workflow ${step.call.flow}`;
  const operation = own(operations, step.operation);
  return `${operation?.method} ${operation?.path}`;
}

const mark = (kind: "start" | "done" | "failed"): ChartNode => ({ kind, title: kind });

function labelOf({ action }: Exit): string {
  if (!action) return "otherwise";
  return action.type === "retry" ? `retry ≤ ${action.retryLimit ?? 1}` : action.name;
}
