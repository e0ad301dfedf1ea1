import { isRead, own, type PlainObject, type RequestStep } from "@toolweft/manifest";
import { MAX_QUOTED_VALUE } from "../limits.ts";
import type { StepExchange } from "../values/observation.ts";
import { bindRequest } from "../values/request.ts";
import { secretsByName, secretsIn } from "../values/secrets.ts";
import { nextToExpire } from "./frames.ts";
import { flowOf, Halt, keepSecrets, type Run, scopeOf } from "./run.ts";
import type { Frame } from "./state.ts";

/** Builds a step's request anew and sends it. It throws when the request cannot be built. */
export async function send(run: Run, frame: Frame, step: RequestStep): Promise<StepExchange> {
  const operation = own(run.workflow.operations, step.operation);
  if (!operation) throw new Halt(`The manifest is damaged: it has no operation "${step.operation}".`);
  const values = bindRequest(step, scopeOf(run, frame));
  for (const { param, value } of values) {
    const isSecret = step.parameters.some((parameter) => parameter.param === param && parameter.secret);
    const fields =
      typeof value === "string" && (param.in === "body" || param.in === "querystring") ? pairsOf(value) : value;
    keepSecrets(run, isSecret ? secretsIn(value) : secretsByName(fields));
  }
  const observation = await run.ports.send({ operation, values }, { step, timeoutMs: timeoutOf(run, step) });
  return { ...observation, values };
}

const pairsOf = (form: string): PlainObject => Object.fromEntries(new URLSearchParams(form));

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
  const { request, response, failure } = exchange;
  const operation = own(run.workflow.operations, step.operation);
  if (!operation || isRead(operation)) return;
  const status = response?.status;
  const wasRefused = status === undefined ? !failure?.mayHaveArrived : status >= 400 && status < 500 && status !== 408;
  if (wasRefused) return;
  run.state.writes.push({
    workflowId: flowOf(run, frame.flow).workflowId,
    stepId: step.stepId,
    method: operation.method,
    url: request?.url ?? operation.path,
    outcome: status !== undefined && status < 400 ? "applied" : "unknown",
    status,
    location: response?.headers.location,
    outputs: Object.fromEntries(Object.entries(outputs).filter(([, value]) => isShort(value))),
  });
}

const isShort = (value: unknown): boolean => typeof value !== "object" && String(value).length <= MAX_QUOTED_VALUE;
