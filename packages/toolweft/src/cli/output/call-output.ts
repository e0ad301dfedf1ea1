import { existsSync, rmSync } from "node:fs";
import {
  type ContentBlock,
  type HttpRequest,
  messageOf,
  type StepEvent,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
import { bodyText, formatRequest } from "@toolweft/runtime";
import { printable } from "@toolweft/server/command";
import { writeWhole } from "../files.ts";
import { print, printLine } from "../standard-output.ts";

/** Finds out before anything is sent, since a write cannot be repeated for its answer. */
export function checkNewFile(file: string): void {
  if (existsSync(file)) throw new ToolweftError("file-exists", "It exists, so nothing was sent.", { file });
  writeWhole(file, "");
  rmSync(file);
}

/** A file that fails after the call must not cost its answer. */
export function save(file: string, data: string | Buffer): boolean {
  try {
    writeWhole(file, data);
    return true;
  } catch (error) {
    console.error(printable(messageOf(error)));
    process.exitCode = 1;
    return false;
  }
}

export function describeStep({
  workflowId,
  stepId,
  attempt,
  outcome,
  request,
  response,
  durationMs,
}: StepEvent): string {
  const exchange = request ? `  ${request.method} ${request.url} → ${response?.status ?? "no answer"}` : "";
  const again = attempt > 1 ? ` (attempt ${attempt})` : "";
  return `${outcome === "success" ? "✓" : "✗"} ${workflowId}.${stepId}${again}${exchange}  ${Math.round(durationMs)} ms`;
}

export function describeRequest(request: HttpRequest, asJson?: boolean): string {
  return asJson ? JSON.stringify({ ...request, body: bodyText(request) }, null, 2) : formatRequest(request);
}

/** The answer goes to standard output and all else to standard error, so that it can be piped. */
export function printResult({ content: [answer, ...notes], isError }: ToolResult, out?: string): void {
  const data = answer && dataOf(answer);
  if (isError) console.error(printable(String(data)));
  else deliver(data ?? "", out);
  for (const note of notes) if (note.type === "text") console.error(printable(note.text));
}

export function deliver(data: string | Buffer, out?: string): void {
  if (out && save(out, data)) return;
  if (typeof data === "string") printLine(process.stdout.isTTY ? printable(data.replaceAll("\r\n", "\n")) : data);
  else if (process.stdout.isTTY) console.error(`The answer is ${data.length} bytes, not text. --out saves it.`);
  else print(data);
}

function dataOf(block: ContentBlock): string | Buffer {
  if (block.type === "text") return block.text;
  return Buffer.from(block.type === "resource" ? block.resource.blob : block.data, "base64");
}
