import { brokenFlag, isRead, type Operation, own, type PlainObject, type RequestStep } from "@toolweft/manifest";
import { MAX_QUOTED_VALUE } from "../limits.ts";
import type { StepExchange } from "../values/observation.ts";
import { bindRequest } from "../values/request.ts";
import { secretsByName, secretsIn, secretsInText } from "../values/secrets.ts";
import { nextToExpire } from "./frames.ts";
import { flowOf, Halt, keepSecrets, type Run, scopeOf } from "./run.ts";
import type { Frame, Write } from "./state.ts";

/** Builds a step's request anew and sends it. It throws when the request cannot be built. */
export async function send(run: Run, frame: Frame, step: RequestStep): Promise<StepExchange> {
  const operation = own(run.workflow.operations, step.operation);
  if (!operation) throw new Halt(`The manifest is damaged: it has no operation "${step.operation}".`);
  const values = bindRequest(step, scopeOf(run, frame));
  for (const { param, value } of values) {
    const isSecret = step.parameters.some((parameter) => parameter.param === param && parameter.secret);
    const isWholeText = typeof value === "string" && (param.in === "body" || param.in === "querystring");
    keepSecrets(run, isSecret ? secretsIn(value) : isWholeText ? secretsInText(value) : secretsByName(value));
  }
  const observation = await run.ports.send({ operation, values }, { step, timeoutMs: timeoutOf(run, step) });
  // The address of a write is shown again long after its response is gone.
  keepSecrets(run, secretsInText(observation.response?.headers.location ?? ""));
  return { ...observation, values };
}

/** Undefined leaves it to the host, whose own timeout is far shorter than a run may be. */
function timeoutOf(run: Run, { timeoutMs }: RequestStep): number | undefined {
  const deadline = nextToExpire(run)?.deadline;
  if (timeoutMs === undefined && deadline === undefined) return undefined;
  const end = Math.min(deadline ?? Infinity, run.state.startedAt + run.limits.totalMs);
  return Math.max(1, Math.min(timeoutMs ?? Infinity, end - run.ports.now()));
}

/** Notes a request that changed something, or may have, for the report of a later failure. */
export function recordWrite(
  run: Run,
  frame: Frame,
  step: RequestStep,
  exchange: StepExchange,
  outputs: PlainObject,
): void {
  const { request, response } = exchange;
  const operation = own(run.workflow.operations, step.operation);
  const outcome = operation && outcomeOf(operation, exchange);
  if (!outcome) return;
  run.state.writes.push({
    workflowId: flowOf(run, frame.flow).workflowId,
    stepId: step.stepId,
    method: operation.method,
    url: request?.url ?? operation.path,
    outcome,
    status: response?.status,
    location: response?.headers.location,
    outputs: Object.fromEntries(Object.entries(outputs).filter(([, value]) => isShort(value))),
  });
}

// These may be a server's way to say that it has done nothing.
const IN_DOUBT = new Set([301, 307, 308, 408]);

/** Undefined for a read, and for a write that was refused or never arrived. */
function outcomeOf(operation: Operation, { response, failure, applied }: StepExchange): Write["outcome"] | undefined {
  if (isRead(operation)) return undefined;
  if (applied) return "applied";
  if (!response) return failure?.mayHaveArrived ? "unknown" : undefined;
  const { status, body } = response;
  if (status >= 500 || IN_DOUBT.has(status)) return "unknown";
  return status < 400 && brokenFlag(operation, status, body) === undefined ? "applied" : undefined;
}

const isShort = (value: unknown): boolean => typeof value !== "object" && String(value).length <= MAX_QUOTED_VALUE;
