import {
  type HttpRequest,
  type JsonSchema,
  mapScalars,
  mapValues,
  mediaKind,
  type PlainObject,
  parseJson,
  stringifyJson,
  ToolweftError,
  type Workflow,
} from "@toolweft/manifest";
import { bodyText, formatRequest, type McpRuntime } from "@toolweft/runtime";
import { SERVER_LIMITS } from "./limits.ts";

const LONGEST_VALUE = 2000;

/** What the user is asked to approve. Only the middle of a long value is ever left out, never a field. */
export async function questionFor(name: string, args: PlainObject, runtime: McpRuntime): Promise<string> {
  const workflow = runtime.catalogue.workflows.find((candidate) => candidate.name === name);
  const shown = workflow
    ? describeWorkflow(workflow, args, runtime)
    : describeRequest(await runtime.previewCall(name, args));
  if (shown.length > SERVER_LIMITS.questionCharacters) {
    const message = `Nothing was sent: the user must see this call, and it is longer than the limit of ${SERVER_LIMITS.questionCharacters} characters.`;
    throw new ToolweftError("question-too-long", message, { fix: "Split it into smaller calls." });
  }
  // Marks that reorder or hide text would let a model disguise what is approved.
  return `Allow ${name}?\n\n${shown.replace(/[\u200b-\u200f\u202a-\u202e\u2066-\u2069]/g, "\ufffd")}`;
}

function shortened(text: string): string {
  const left = text.length - LONGEST_VALUE;
  return left > 0
    ? `${text.slice(0, LONGEST_VALUE / 2)}[… ${left} more characters …]${text.slice(-LONGEST_VALUE / 2)}`
    : text;
}

const withShortValues = (value: unknown): unknown =>
  mapScalars(value, (scalar) => (typeof scalar === "string" ? shortened(scalar) : scalar));

function describeWorkflow({ operations, inputSchema }: Workflow, args: PlainObject, runtime: McpRuntime): string {
  const host = runtime.workflowHost();
  const routes = Object.values(operations).map(
    (operation) => `${operation.method} ${host.serverOf?.(operation) ?? ""}${operation.path}`,
  );
  const defaults = mapValues((inputSchema.properties ?? {}) as Record<string, JsonSchema>, (schema) => schema.default);
  return `The workflow can send:\n${routes.join("\n")}\n\nIts inputs: ${stringifyJson(withShortValues({ ...defaults, ...args }), 2)}`;
}

function describeRequest(request: HttpRequest): string {
  const contentType = request.headers["content-type"] ?? "";
  const boundary = /boundary=(.+)/.exec(contentType)?.[1];
  const shortenParts = (text: string, separator: string): string =>
    text.split(separator).map(shortened).join(separator);

  const text = bodyText(request);
  const body = (): string | undefined => {
    if (text === undefined || text.length <= LONGEST_VALUE) return text;
    if (boundary) return shortenParts(text, boundary);
    if (typeof request.body !== "string") return shortened(text);
    const kind = mediaKind(contentType);
    if (kind === "json") return stringifyJson(withShortValues(parseJson(text)));
    return kind === "form" ? shortenParts(text, "&") : text;
  };
  const shown = formatRequest({ ...request, body: body() });
  // The boundary is random, and the same call must give the same question.
  return boundary ? shown.replaceAll(boundary, "boundary") : shown;
}
