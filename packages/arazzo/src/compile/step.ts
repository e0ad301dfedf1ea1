import {
  type CallStep,
  compact,
  type FlowStep,
  type FlowValue,
  type RequestStep,
  type StepBase,
  setOwn,
} from "@toolweft/manifest";
import { type Node, suggestion } from "../document/node.ts";
import { compileActions } from "./actions.ts";
import { compileBody } from "./body.ts";
import { compileCall } from "./call.ts";
import { compileCriteria, expectsRedirect } from "./criteria.ts";
import { compileParameters, placeParameters } from "./parameters.ts";
import { readParameters, type WrittenParameter } from "./reusable.ts";
import type { Site, Unit } from "./site.ts";
import { refuseAsync } from "./sources.ts";
import { compileValue } from "./value.ts";

const TARGETS = ["operationId", "operationPath", "workflowId", "channelPath"];
const ASYNC_FIELDS = ["action", "correlationId"];
const FIELDS = [
  ...TARGETS,
  ...ASYNC_FIELDS,
  "stepId",
  "description",
  "parameters",
  "requestBody",
  "successCriteria",
  "onSuccess",
  "onFailure",
  "outputs",
  "timeout",
  "dependsOn",
];

/** Undefined for a step whose target is not there. The rest of it is checked all the same. */
export function compileStep(node: Node, shared: readonly WrittenParameter[], unit: Unit): FlowStep | undefined {
  if (!node.hasShape(FIELDS)) return undefined;
  const { compiler, document, root } = unit;
  const stepId = node.need("stepId").text() ?? "";
  const [target, ...others] = TARGETS.filter((field) => node.get(field).isPresent);
  if (!target || others.length > 0) {
    const has = target ? `both ${target} and ${others[0]}` : "nothing to call";
    node.error(
      "invalid-step",
      `The step "${stepId}" has ${has}.`,
      "Give it one operationId, operationPath or workflowId.",
    );
  }
  if (target === "channelPath") refuseAsync(node.get(target));

  const called =
    target === "workflowId" ? (compiler.declarations.resolve(node.get(target), document, root) ?? null) : undefined;
  const key =
    target === "operationId" || target === "operationPath"
      ? compiler.finder[target === "operationId" ? "byId" : "byPath"](node.get(target), unit)
      : undefined;
  const written = [...shared, ...readParameters(node.get("parameters"), root)];
  const before: Site = { unit, stepId, beforeRequest: true };
  const sending = key === undefined ? undefined : compileRequest(node, key, written, before);
  const call = called && compileCall(node, called, written, before);
  if (!sending && !call) {
    for (const value of [...written.map(({ value }) => value), node.get("requestBody")]) compileValue(value, before);
  }

  const base = compileBase(node, stepId, { unit, stepId, called });
  const ignored = sending ? ASYNC_FIELDS : call ? [...ASYNC_FIELDS, "requestBody"] : [];
  for (const field of ignored.filter((name) => node.get(name).isPresent)) {
    node
      .get(field)
      .warn("unknown-field", `"${field}" means nothing in this kind of step, and is ignored.`, "Remove it.");
  }
  if (call) return { kind: "call", ...base, call } satisfies CallStep;
  return sending && { kind: "request", ...base, ...sending, followRedirects: followsRedirects(base) };
}

function compileRequest(
  node: Node,
  key: string,
  written: readonly WrittenParameter[],
  site: Site,
): Pick<RequestStep, "operation" | "parameters" | "body"> | undefined {
  const operation = site.unit.operations.get(key)?.operation;
  if (!operation) return undefined;
  const placed = placeParameters(written, operation);
  const parameters = compileParameters(
    node,
    placed.filter(({ place }) => place !== "body"),
    operation,
    site,
  );
  return compact({ operation: key, parameters, body: compileBody(node, placed, operation, site) });
}

function compileBase(node: Node, stepId: string, site: Site): StepBase {
  return compact({
    stepId,
    description: node.get("description").text()?.trim(),
    dependsOn: node
      .get("dependsOn")
      .names()
      .flatMap((item) => compileDependency(item, site.unit) ?? []),
    timeoutMs: node.get("timeout").amount() || undefined,
    criteria: compileCriteria(node.get("successCriteria"), site),
    outputs: site.unit.declaration.inheritors.has(stepId)
      ? inheritedOutputs(site)
      : compileOutputs(node.get("outputs"), site),
    onSuccess: compileActions(node, "successActions", site),
    onFailure: compileActions(node, "failureActions", site),
  });
}

function inheritedOutputs({ called }: Site): Record<string, FlowValue> {
  const read = (name: string): FlowValue => ({
    kind: "reference",
    text: `$outputs.${name}`,
    from: "outputs",
    path: [name],
  });
  return Object.fromEntries((called?.outputs ?? []).map((name) => [name, read(name)]));
}

function followsRedirects({ criteria, onSuccess, onFailure }: StepBase): boolean {
  // In an action, `$statusCode >= 300` means "anything went wrong".
  const ofActions = [...onSuccess, ...onFailure].flatMap((action) => action.criteria);
  return (
    !criteria.some((criterion) => expectsRedirect(criterion, { byRange: true })) &&
    !ofActions.some((criterion) => expectsRedirect(criterion, { byRange: false }))
  );
}

function compileDependency(
  item: Node,
  { compiler, declaration, document, root }: Unit,
): StepBase["dependsOn"][number] | undefined {
  const text = item.text()?.replace(/^\$steps\./, "");
  if (text === undefined) return undefined;
  if (declaration.stepIds.has(text)) return { stepId: text };
  if (!/^\$.+\.steps\../.test(text)) {
    return item.error("unknown-step", `There is no step "${text}".`, suggestion(text, declaration.stepIds));
  }
  const other = compiler.declarations.resolveStep(item, document, root);
  return (
    other &&
    compact({
      stepId: other.stepId,
      flow: other.declaration === declaration ? undefined : other.declaration.key,
    })
  );
}

export function compileOutputs(node: Node, site: Site): Record<string, FlowValue> {
  const outputs: Record<string, FlowValue> = {};
  for (const [name, field] of node.entries()) {
    const value = compileValue(field, { ...site, earlierOutputs: outputs });
    if (value.kind === "literal" && value.value === field.value && /^(?:\$[.[]|\/)/.test(String(field.value))) {
      const fix = "To run a query, write { context: $response.body, type, selector }.";
      field.warn("literal-expression", `The output "${name}" is the text ${field.value} itself.`, fix);
    }
    setOwn(outputs, name, value);
  }
  return outputs;
}
