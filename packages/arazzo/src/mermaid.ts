import { type Flow, type FlowStep, own, type Workflow } from "@toolweft/manifest";
import { type Exit, exitsOf } from "./values/transitions.ts";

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
  const at = (index: number): string => `${id}s${index}`;
  const named = (stepId: string): string => at(flow.steps.findIndex((step) => step.stepId === stepId));
  const first = (other: string): string => `${idOf(other)}s0`;

  function node(step: FlowStep, index: number): string {
    if (step.kind === "call") return `${at(index)}[[${label(step.stepId, step.call.flow)}]]`;
    const operation = own(workflow.operations, step.operation);
    return `${at(index)}[${label(step.stepId, `${operation?.method} ${operation?.path}`)}]`;
  }

  function edge(from: string, { after, action, to }: Exit): string {
    const [arrow, end] = after === "success" ? ["-->", done] : ["-.->", failed];
    const target = to === "end" ? end : "flow" in to ? first(to.flow) : named(to.stepId);
    if (!action) return `${from} ${arrow} ${target}`;
    const { name, type, criteria, retryLimit } = action;
    const title = type === "retry" ? `${name}, retry limit ${retryLimit}` : name;
    return `${from} ${arrow}|${label(title, ...criteria.map(({ text }) => text))}| ${target}`;
  }

  const edges = flow.steps.flatMap((step, index) => [
    ...(step.kind === "call" ? [`${at(index)} ==>|"calls"| ${first(step.call.flow)}`] : []),
    ...exitsOf(step, flow.steps[index + 1]).map((exit) => edge(at(index), exit)),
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
