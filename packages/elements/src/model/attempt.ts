import { errorResult, messageOf, type PlainObject, type StepEvent, type ToolResult } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import type { ShownRequest } from "../views/messages.ts";
import type { Connection } from "./connection.ts";
import type { Row } from "./rows.ts";

/** One try of a row, as far as it has come. */
export interface Attempt {
  request?: ShownRequest;
  steps: StepEvent[];
  result?: ToolResult;
  durationMs?: number;
}

interface Trying {
  connection: Connection;
  signal: AbortSignal;
  /** Builds the request, and sends nothing. */
  isPreview: boolean;
  onProgress(attempt: Attempt): void;
}

/** Calls a tool, runs a workflow or reads a resource. A failure is a result too. */
export async function attempt(
  row: Row,
  args: PlainObject,
  { connection, signal, isPreview, onProgress }: Trying,
): Promise<void> {
  let soFar: Attempt = { steps: [] };
  const note = (news: Partial<Attempt>): void => {
    soFar = { ...soFar, ...news };
    onProgress(soFar);
  };
  try {
    const runtime = await connection.runtime();
    if (row.kind !== "workflow") note({ request: await requestOf(row, args, runtime) });
    if (isPreview) return;
    const onStep = (step: StepEvent): void => note({ steps: [...soFar.steps, step] });
    const start = performance.now();
    const result = await (row.kind === "resource"
      ? read(row.name, runtime, signal)
      : runtime.callTool(row.name, args, { signal, onStep }));
    note({ result, durationMs: performance.now() - start });
  } catch (error) {
    note({ result: errorResult(messageOf(error)) });
  }
}

async function requestOf({ kind, name }: Row, args: PlainObject, runtime: McpRuntime): Promise<ShownRequest> {
  const { bodyText } = await import("../engine/runtime.ts");
  const operation = kind === "resource" && runtime.catalogue.resources.find(({ uri }) => uri === name)?.operation;
  const request = operation
    ? runtime.workflowHost().preview({ operation, values: [] })
    : await runtime.previewCall(name, args);
  return { ...request, body: bodyText(request) };
}

async function read(uri: string, runtime: McpRuntime, signal: AbortSignal): Promise<ToolResult> {
  const { contents } = await runtime.readResource(uri, { signal });
  return {
    content: contents.map(({ mimeType = "application/octet-stream", ...part }) =>
      "text" in part ? { type: "text", text: part.text } : { type: "resource", resource: { ...part, mimeType } },
    ),
  };
}
