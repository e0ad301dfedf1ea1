import { type Flow, type FlowAction, type FlowStep, own, type Workflow } from "@toolweft/manifest";
import { goesOn, liveActions } from "./values/transitions.ts";

const MAX_LABEL = 120;

/** A Mermaid flowchart of a workflow and those that it starts. Solid arrows follow a success, dotted ones a failure. */
export function toMermaid(workflow: Workflow): string {
  const keys = Object.keys(workflow.flows);
  const idOf = (key: string): string => `w${keys.indexOf(key)}`;
  const lines = Object.entries(workflow.flows).flatMap(([key, flow]) => flowLines(workflow, key, flow, idOf));
  return ["flowchart TD", ...lines.map((line) => `  ${line}`), ""].join("\n");
}

/** Node ids are made up, and in a label every sign that Mermaid, HTML or Markdown knows is written as its number. */
function label(...lines: string[]): string {
  const plain = (text: string): string =>
    [...text.replace(/\s+/g, " ")]
      .slice(0, MAX_LABEL)
      .join("")
      .replace(/[^\p{L}\p{N} .,/=?!'-]/gu, (sign) => `#${sign.codePointAt(0)};`);
  return `"${lines.map(plain).join("<br>") || " "}"`;
}

function flowLines(workflow: Workflow, key: string, flow: Flow, idOf: (key: string) => string): string[] {
  const id = idOf(key);
  const [done, failed] = [`${id}done`, `${id}failed`];
  const at = (index: number): string => (index < flow.steps.length ? `${id}s${index}` : done);
  const named = (stepId: string): string => at(flow.steps.findIndex((step) => step.stepId === stepId));
  const first = (other: string): string => `${idOf(other)}s0`;

  function node(step: FlowStep, index: number): string {
    if (step.kind === "call") return `${at(index)}[[${label(step.stepId, step.call.flow)}]]`;
    const operation = own(workflow.operations, step.operation);
    return `${at(index)}[${label(step.stepId, `${operation?.method} ${operation?.path}`)}]`;
  }

  function edge(from: string, arrow: string, end: string, action: FlowAction): string {
    const { name, type, stepId, call, criteria, retryLimit } = action;
    const target = call ? first(call.flow) : stepId !== undefined ? named(stepId) : type === "retry" ? from : end;
    const title = type === "retry" ? `${name}, retry limit ${retryLimit}` : name;
    return `${from} ${arrow}|${label(title, ...criteria.map(({ text }) => text))}| ${target}`;
  }

  const edges = flow.steps.flatMap((step, index) => [
    ...(step.kind === "call" ? [`${at(index)} ==>|"calls"| ${first(step.call.flow)}`] : []),
    ...liveActions(step.onSuccess).map((action) => edge(at(index), "-->", done, action)),
    ...(goesOn(step) ? [`${at(index)} --> ${at(index + 1)}`] : []),
    ...liveActions(step.onFailure).map((action) => edge(at(index), "-.->", failed, action)),
  ]);
  const canGiveUp = edges.some((line) => line.endsWith(` ${failed}`));
  const nodes = [...flow.steps.map(node), `${done}(["done"])`, ...(canGiveUp ? [`${failed}(["failed"])`] : [])];
  return [
    `subgraph ${id} [${label(key)}]`,
    ...nodes.map((line) => `  ${line}`),
    "end",
    ...flow.dependsOn.map((other) => `${idOf(other)}done ==>|"then"| ${at(0)}`),
    ...edges,
  ];
}
