import {
  type JsonSchema,
  own,
  type PlainObject,
  type ToolDefinition,
  ToolweftError,
  type Workflow,
} from "@toolweft/manifest";
import { invalidArguments } from "./arguments/check.ts";

const KEY = "idempotency_key";

const propertiesOf = ({ properties }: JsonSchema): PlainObject => (properties ?? {}) as PlainObject;

/** A workflow's tool under a durable runner. It takes a key, and promises no outputs, since it may answer with a run's id. */
export function durableTool({ outputSchema: _, ...tool }: ToolDefinition, { accepts }: Workflow): ToolDefinition {
  const { inputSchema } = tool;
  if (own(propertiesOf(inputSchema), KEY)) return tool;
  // A strict host wants every property required, and sends null for one that is left out.
  const isStrict = accepts?.nullMeansAbsent;
  const key = {
    type: isStrict ? ["string", "null"] : "string",
    description: "Any unique text. A repeated call with the same one joins the first run, and starts no other.",
  };
  const required = isStrict && { required: [...((inputSchema.required ?? []) as string[]), KEY] };
  const properties = { ...propertiesOf(inputSchema), [KEY]: key };
  return { ...tool, inputSchema: { ...inputSchema, properties, ...required } };
}

export const credentialsOfWorkers = (): ToolweftError =>
  new ToolweftError(
    "durable-caller-credentials",
    "Durable workflows run with their worker's credentials, so callers cannot have credentials of their own.",
    { fix: "Leave out either --temporal, or --credential-header, --token-exchange and the credentials hook." },
  );

/** Takes the key out of a call's arguments. A workflow that has an input of that name gets it too. */
export function splitIdempotencyKey(
  { inputSchema }: Workflow,
  args: PlainObject,
): { args: PlainObject; idempotencyKey?: string } {
  if (own(args, KEY) === undefined) return { args };
  const { [KEY]: key, ...others } = args;
  if (typeof key === "object" && key !== null) throw invalidArguments(`Nothing was sent: ${KEY} must be a string.`);
  const idempotencyKey = String(key ?? "") || undefined;
  return { args: own(propertiesOf(inputSchema), KEY) ? args : others, idempotencyKey };
}
