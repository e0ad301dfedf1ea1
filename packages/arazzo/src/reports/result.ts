import {
  type CriterionResult,
  errorResult,
  own,
  type PlainObject,
  stringifyJson,
  type ToolResult,
  type Workflow,
  type WorkflowHost,
  withPortableNumbers,
} from "@toolweft/manifest";
import type { Ending, Failure, RunState, Write } from "../engine/state.ts";
import { MAX_LISTED_WRITES, MAX_QUOTED_RESPONSE, MAX_QUOTED_VALUE } from "../limits.ts";
import { shortened, textOf } from "../values/text.ts";
import { type Masker, maskExchange, masker } from "./mask.ts";
import { maskCriteria } from "./step-event.ts";

/** The tool's answer for a run that has ended. */
export function runResult(
  workflow: Workflow,
  state: RunState,
  ending: Ending,
  host: Pick<WorkflowHost, "mask">,
): ToolResult {
  return ending.failure
    ? failureResult(ending.failure, state, host)
    : successResult(workflow, { ...ending, outputs: host.mask(ending.outputs) }, state, host);
}

function successResult(
  { flows, entry }: Workflow,
  { outputs, earlyEnd }: Ending,
  state: RunState,
  host: Pick<WorkflowHost, "mask">,
): ToolResult {
  const unknown = state.writes.filter(({ outcome }) => outcome === "unknown");
  const inDoubt = unknown.length > 0 ? maskWrites(unknown, masker(host, state.secrets)) : [];
  const absent = Object.keys(own(flows, entry)?.outputs ?? {}).filter((name) => !Object.hasOwn(outputs, name));
  const lines = [
    Object.keys(outputs).length > 0 ? stringifyJson(outputs) : "The workflow succeeded.",
    earlyEnd && `It ended early, after the step "${earlyEnd.stepId}", by the action "${earlyEnd.action}".`,
    absent.length > 0 && `These outputs have no value: ${absent.join(", ")}.`,
    ...writeLines(inDoubt, "unknown", "These attempts failed on the way, but may have been applied as well:"),
  ];
  return {
    content: [{ type: "text", text: lines.filter(Boolean).join("\n") }],
    structuredContent: withPortableNumbers(outputs) as PlainObject,
  };
}

function failureResult(failure: Failure, state: RunState, host: Pick<WorkflowHost, "mask">): ToolResult {
  const mask = masker(host, state.secrets, failure.exchange);
  const { request, response } = maskExchange(failure.exchange, mask);
  const criteria = maskCriteria(failure.criteria, mask);
  const writes = maskWrites(state.writes, mask);
  const body = response?.body === undefined ? "" : ` ${shortened(textOf(response.body), MAX_QUOTED_RESPONSE)}`;
  const lines = [
    headline(failure),
    failure.error && mask.text(failure.error),
    ...criteria.flatMap(criterionLines),
    request && `Request: ${request.method} ${request.url}`,
    response && `Response: HTTP ${response.status}${body}`,
    failure.exchange?.advice,
    ...writeLines(writes, "applied", "These writes already happened. Running the workflow again would repeat them:"),
    ...writeLines(writes, "unknown", "The outcome of these writes is unknown. Check them before trying again:"),
    writes.length === 0 && "No write was accepted.",
  ];
  const _meta = { "toolweft/failure": { ...failure.trail.at(-1), status: response?.status, writes } };
  return { ...errorResult(lines.filter(Boolean).join("\n")), _meta };
}

function maskWrites(writes: readonly Write[], mask: Masker): Write[] {
  return writes.map((write) => ({
    ...write,
    url: mask.text(write.url),
    location: write.location && mask.text(write.location),
    outputs: mask.data(write.outputs),
  }));
}

function headline({ trail, attempt = 1 }: Failure): string {
  const places = trail.map(({ workflowId, stepId }) =>
    stepId === undefined ? `the workflow "${workflowId}"` : `the step "${stepId}" of the workflow "${workflowId}"`,
  );
  const callers = [...new Set(places.slice(0, -1))];
  const attempts = attempt > 1 ? `, after ${attempt} attempts` : "";
  return `Failed at ${places.at(-1)}${attempts}${callers.length > 0 ? `, reached through ${callers.join(" and ")}` : ""}.`;
}

function criterionLines({ condition, values, error }: CriterionResult): string[] {
  return [
    error === undefined
      ? `Criterion not met: ${condition}`
      : `Criterion could not be evaluated: ${condition} (${error})`,
    ...Object.entries(values).map(
      ([text, value]) => `  ${text} was ${shortened(stringifyJson(value), MAX_QUOTED_VALUE)}`,
    ),
  ];
}

function writeLines(all: readonly Write[], outcome: Write["outcome"], heading: string): string[] {
  const times = new Map<string, number>();
  for (const write of all) {
    const line = writeLine(write);
    if (write.outcome === outcome) times.set(line, (times.get(line) ?? 0) + 1);
  }
  if (times.size === 0) return [];
  const lines = [...times].map(([line, number]) => (number > 1 ? `${line} (${number} times)` : line));
  const hidden = lines.length - MAX_LISTED_WRITES;
  if (hidden > 0) lines.splice(MAX_LISTED_WRITES / 2, hidden, `- ${hidden} more`);
  return [heading, ...lines];
}

function writeLine({ stepId, method, url, status, location, outputs }: Write): string {
  const details = [
    status === undefined ? "no response" : `HTTP ${status}`,
    location && `Location ${location}`,
    Object.keys(outputs).length > 0 && `outputs ${stringifyJson(outputs)}`,
  ];
  return `- step "${stepId}": ${method} ${url} (${details.filter(Boolean).join(", ")})`;
}
