import { compact, type Flow, mapValues, type Operation, type ToolAnnotations, type Workflow } from "@toolweft/manifest";
import { Transitions } from "../values/transitions.ts";
import { callsOf, reachable } from "../values/walk.ts";
import type { CompiledFlow } from "./flow.ts";
import { withInputs } from "./inputs.ts";
import { withSecrets } from "./secrets.ts";

/** Makes a tool of a workflow. `reached` holds it and all that it can start, by key. */
export function toTool(entry: CompiledFlow, reached: ReadonlyMap<string, CompiledFlow>): Workflow {
  const get = (key: string): CompiledFlow => reached.get(key) as CompiledFlow;
  const withImpliedInputs = (key: string): Flow => {
    const { flow } = get(key);
    const implied = [...reachable([key], (other) => get(other).flow.dependsOn)].flatMap((other) => [
      ...get(other).unit.impliedInputs,
    ]);
    return { ...flow, inputSchema: withInputs(flow.inputSchema, implied) };
  };
  const flows = withSecrets(Object.fromEntries([...reached.keys()].map((key) => [key, withImpliedInputs(key)])));
  const operations = new Map([...reached.values()].flatMap(({ unit }) => [...unit.operations]));

  const { key, workflowId } = entry.unit.declaration;
  const liveSteps = (flow: string) => [...new Transitions(get(flow).flow.steps).live()];
  const liveFlows = reachable([key], (flow) => [
    ...get(flow).flow.dependsOn,
    ...liveSteps(flow)
      .flatMap(callsOf)
      .map((call) => call.flow),
  ]);
  const hints = [...liveFlows]
    .flatMap(liveSteps)
    .flatMap((step) => (step.kind === "request" && operations.get(step.operation)?.annotations) || []);

  return {
    ...entry.unit.compiler.context.describeTool({
      workflowId,
      summary: entry.flow.summary,
      description: entry.description,
    }),
    inputSchema: withImpliedInputs(key).inputSchema,
    annotations: worstOf(hints),
    entry: key,
    flows,
    operations: mapValues(Object.fromEntries(operations), ({ operation }) => forSteps(operation)),
  };
}

/** MCP reads an absent `destructiveHint` or `openWorldHint` as true, so absent is worse than false. */
function worstOf(all: readonly ToolAnnotations[]): ToolAnnotations {
  const worst = (hints: (boolean | undefined)[]): boolean | undefined =>
    hints.includes(true) || (hints.includes(undefined) ? undefined : false);
  return compact({
    readOnlyHint: all.every((hints) => hints.readOnlyHint),
    idempotentHint: all.every((hints) => hints.idempotentHint),
    destructiveHint: worst(all.map((hints) => hints.destructiveHint ?? (hints.readOnlyHint ? false : undefined))),
    openWorldHint: worst(all.map((hints) => hints.openWorldHint)),
  });
}

/** No step reads a response's schema, and whether a body is sent is each step's own affair. */
function forSteps(operation: Operation): Operation {
  return {
    ...operation,
    params: operation.params.map((param) => (param.in === "body" ? { ...param, required: false } : param)),
    responses: mapValues(operation.responses, ({ schema: _, ...response }) => response),
  };
}
