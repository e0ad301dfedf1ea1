import { unlessBroken } from "@toolweft/core";
import {
  type BoundParam,
  type FlowAction,
  type FlowCall,
  type FlowCriterion,
  type FlowStep,
  type FlowValue,
  mediaKind,
  type Operation,
  own,
  type RequestStep,
  type StepBody,
  type Workflow,
} from "@toolweft/manifest";
import { curlCommand } from "../examples/curl.ts";
import { FILE } from "../examples/placeholders.ts";
import { jsonBlock } from "../examples/tool-call.ts";
import { prose } from "../markdown/prose.ts";
import { type Blocks, code, counted, fenced, plain } from "../markdown/syntax.ts";
import { routeOf } from "../operations/operation-section.ts";
import type { Subject } from "../subject.ts";
import { asExpression, asPlaceholder, jsonOf, queryText, valueCode } from "./flow-values.ts";

export interface Recipe {
  workflow: Workflow;
  subject: Subject;
  /** A link to the operation's reference, if it has one. */
  linkTo(operation: Operation): string | undefined;
}

export const bullets = (lines: Blocks): string => lines.flatMap((line) => (line ? `- ${line}` : [])).join("\n");

export const assignments = (values: Record<string, FlowValue>): string[] =>
  Object.entries(values).map(([name, value]) => `${code(name)} = ${valueCode(value)}`);

export function stepBlocks(step: FlowStep, index: number, recipe: Recipe): Blocks {
  const { stepId, description = "", criteria, outputs, onSuccess, onFailure } = step;
  const always = step.kind === "request" ? "the status is 2xx" : "that workflow does";
  const kept = assignments(outputs);
  return [
    `### Step ${index + 1}: ${plain(stepId)}`,
    prose(description),
    ...(step.kind === "request" ? requestBlocks(step, recipe) : [`${sentence(callText(step.call))}.`]),
    bullets([
      `It succeeds when ${conditions(criteria) || always}.`,
      kept.length > 0 && `Keep ${kept.join(", ")}.`,
      ...onSuccess.map((action) => `On success${actionText(action, "stop: the workflow is done")}.`),
      ...onFailure.map((action) => `On failure${actionText(action, "stop: the workflow has failed")}.`),
    ]),
  ];
}

function requestBlocks(step: RequestStep, { workflow, subject, linkTo }: Recipe): Blocks {
  const operation = own(workflow.operations, step.operation) as Operation;
  const { parameters, body } = step;
  const reference = linkTo(operation);
  const { via, exampleRequest } = subject.options;
  const payload = body && jsonOf(body.payload, asExpression);
  return [
    `Send ${code(routeOf(operation))}${reference ? ` (${reference})` : ""}${parameters.length > 0 || body ? " with:" : "."}`,
    bullets([
      ...parameters.map(({ param, value, secret }) => {
        const shown = secret && value.kind === "literal" ? "a credential" : valueCode(value);
        return `${code(param.name)} in the ${param.in}: ${shown}`;
      }),
      ...(body?.replacements ?? []).map(
        ({ target, value }) => `${code(queryText(target))} in the body: ${valueCode(value)}`,
      ),
      body && `this body, as ${code(body.param.mediaType ?? "application/json")}:`,
    ]),
    body && (typeof payload === "string" ? fenced("", payload) : jsonBlock(payload)),
    via !== "mcp" && exampleRequest !== "none" && curlFor(step, operation, subject),
  ];
}

/** None where a placeholder cannot stand, as for a whole body or for one that is changed after it is written. */
function curlFor({ parameters, body }: RequestStep, operation: Operation, { examples }: Subject): string | undefined {
  if (body && (body.replacements.length > 0 || /reference|selector/.test(body.payload.kind))) return undefined;
  const values: BoundParam[] = parameters.map(({ param, value, secret }) => ({
    param,
    value: secret && value.kind === "literal" ? "CREDENTIAL" : jsonOf(value, asPlaceholder),
  }));
  if (body) values.push(boundBody(body));
  return unlessBroken(() => fenced("sh", curlCommand(examples.requestOf({ operation, values }))));
}

function boundBody({ param, payload }: StepBody): BoundParam {
  if (param.binary) return { param, value: FILE };
  const value = jsonOf(payload, asPlaceholder);
  if (typeof value === "string") return { param, value, verbatim: true };
  const files = Object.entries(mediaKind(param.mediaType ?? "") === "multipart" ? (param.encoding ?? {}) : {})
    .filter(([field, { binary }]) => binary && Object.hasOwn(value as object, field))
    .map(([field]) => [field, FILE]);
  return { param, value: files.length > 0 ? { ...(value as object), ...Object.fromEntries(files) } : value };
}

const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function callText({ flow, inputs }: FlowCall): string {
  const given = assignments(inputs);
  return `run the workflow ${code(flow)}${given.length > 0 ? ` with ${given.join(", ")}` : ""}`;
}

function conditions(criteria: FlowCriterion[]): string {
  return criteria
    .map((criterion) =>
      criterion.kind === "simple"
        ? code(criterion.text)
        : `${valueCode(criterion.context)} matches the ${criterion.query.language} ${code(criterion.text)}`,
    )
    .join(" and ");
}

function actionText(
  { type, criteria, stepId, call, retryLimit = 1, retryAfterMs }: FlowAction,
  ending: string,
): string {
  const when = criteria.length > 0 ? `, when ${conditions(criteria)}, ` : ", ";
  if (type === "end") return when + ending;
  if (type === "goto")
    return when + (call ? `${callText(call)} in place of the remaining steps` : `go to the step ${code(stepId ?? "")}`);
  const first = call ? `${callText(call)}, then ` : stepId === undefined ? "" : `do the step ${code(stepId)}, then `;
  const wait = retryAfterMs ? `wait ${retryAfterMs / 1000} s, ` : "";
  return `${when}${wait}${first}try again, at most ${counted(retryLimit, "time")}`;
}
