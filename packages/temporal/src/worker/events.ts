import { type Attempt, referencesIn, stepEvent, stepValues } from "@toolweft/arazzo/runner";
import { isObject, own, type StepEvent, type Workflow, type WorkflowHost } from "@toolweft/manifest";

const MAX_EVENT_LENGTH = 8_000;

type Path = readonly string[];

/** An attempt's event, with only those parts of the response that its step reads. A large one loses its data. */
export function storedEvent(attempt: Attempt, workflow: Workflow, host: WorkflowHost, secrets: string[]): StepEvent {
  const event = stepEvent(attempt, host, secrets);
  const { request, response, criteria } = event;
  if (response) {
    const step = own(workflow.flows, attempt.flow)?.steps.find(({ stepId }) => stepId === attempt.stepId);
    const read = referencesIn(step ? stepValues(step) : []).filter(({ from }) => from === "response");
    const paths = read.map(({ path }) => path);
    response.headers = (picked(response.headers, below(paths, "header")) ?? {}) as Record<string, string>;
    response.body = picked(response.body, below(paths, "body"));
  }
  if (JSON.stringify(event).length <= MAX_EVENT_LENGTH) return event;
  return {
    ...event,
    request: request && { ...request, body: undefined },
    response: response && { ...response, body: undefined },
    criteria: criteria.map((criterion) => ({ ...criterion, values: {} })),
    outputs: {},
  };
}

const below = (paths: Path[], key: string): Path[] =>
  paths.flatMap(([first, ...rest]) => (first === key ? [rest] : []));

function picked(value: unknown, paths: Path[]): unknown {
  if (paths.length === 0) return undefined;
  if (paths.some((path) => path.length === 0)) return value;
  if (Array.isArray(value)) return value.map((item, index) => picked(item, below(paths, String(index))));
  if (!isObject(value)) return undefined;
  const fields = Object.entries(value).map(([key, item]) => [key, picked(item, below(paths, key))]);
  return Object.fromEntries(fields.filter(([, item]) => item !== undefined));
}
