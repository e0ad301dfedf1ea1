import { existsSync, rmSync } from "node:fs";
import {
  type ContentBlock,
  type HttpRequest,
  isObject,
  messageOf,
  type PlainObject,
  parseJson,
  type StepEvent,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
import { bodyText, type CallOptions, formatRequest, type McpRuntime } from "@toolweft/runtime";
import { printable, readGivenText, UsageError } from "@toolweft/server/command";
import type { Command } from "commander";
import { writeWhole } from "../files.ts";
import { addCallFlags, type CallFlags } from "../flags/call-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { openRuntime } from "../open-runtime.ts";
import { print, printLine } from "../standard-output.ts";

interface Flags extends CallFlags {
  dryRun?: boolean;
  json?: boolean;
  out?: string;
  trace?: string;
}

export function addCall(program: Command): void {
  const command = program
    .command("call")
    .description("Call one tool or workflow, or read one resource")
    .argument("<file|url>", "an OpenAPI, Arazzo or manifest document")
    .argument("<tool>", "a name that `toolweft inspect` lists")
    .argument("[json]", "the arguments: a JSON object, @file, or - for standard input", "{}")
    .option("--dry-run", "show the request, with credentials masked, and send nothing")
    .option("--json", "print the whole MCP result, or the request, as JSON")
    .option("--out <file>", "save the answer in a new file")
    .option("--trace <file>", "save a workflow's steps in a new file, as JSON")
    .addHelpText("after", `\nExample:\n  toolweft call petstore.yaml get_pet_by_id '{"petId": 1}' --dry-run`)
    .action(call);
  addCallFlags(command);
}

async function call(location: string, name: string, json: string, flags: Flags): Promise<void> {
  const args = parseArguments(json);
  for (const file of [flags.out, flags.trace]) if (file) checkNewFile(file);
  const { catalogue, problems } = await openInputs([location], flags);
  const runtime = await openRuntime(catalogue, flags);
  // Says why the tool is missing, if it was left out.
  if (!runtime.getTool(name)) await problems.report();

  if (flags.dryRun) return deliver(describeRequest(await runtime.previewCall(name, args), flags.json), flags.out);
  const options = { attachmentsAsBytes: Boolean(flags.out && !flags.json) };
  const result = name.includes("://")
    ? await readResource(runtime, name, options)
    : await callTool(runtime, name, args, options, flags.trace);
  if (result.isError) process.exitCode = 1;
  if (flags.json) deliver(JSON.stringify(result, null, 2), flags.out);
  else printResult(result, flags.out);
}

/** Finds out before anything is sent, since a write cannot be repeated for its answer. */
function checkNewFile(file: string): void {
  if (existsSync(file)) throw new ToolweftError("file-exists", "It exists, so nothing was sent.", { file });
  writeWhole(file, "");
  rmSync(file);
}

/** A file that fails after the call must not cost its answer. */
function save(file: string, data: string | Buffer): boolean {
  try {
    writeWhole(file, data);
    return true;
  } catch (error) {
    console.error(printable(messageOf(error)));
    process.exitCode = 1;
    return false;
  }
}

function parseArguments(given: string): PlainObject {
  const text = given === "-" || given.startsWith("@") ? readGivenText(given.slice(1) || 0) : given;
  try {
    const args = parseJson(text);
    if (isObject(args)) return args;
  } catch (error) {
    throw new UsageError(`The arguments are not JSON: ${messageOf(error)}`);
  }
  throw new UsageError(`The arguments must be a JSON object, such as '{"id": 1}'.`);
}

async function readResource(runtime: McpRuntime, uri: string, options: CallOptions): Promise<ToolResult> {
  const { contents } = await runtime.readResource(uri, options);
  const content = contents.map(
    (item): ContentBlock =>
      "text" in item ? { type: "text", text: item.text } : { type: "resource", resource: { mimeType: "", ...item } },
  );
  return { content };
}

async function callTool(
  runtime: McpRuntime,
  name: string,
  args: PlainObject,
  options: CallOptions,
  trace?: string,
): Promise<ToolResult> {
  const steps: StepEvent[] = [];
  const onStep = (step: StepEvent): void => {
    if (trace) steps.push(step);
    console.error(printable(describeStep(step)));
  };
  // An interrupted workflow still says which writes it made.
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort());
  const result = await runtime.callTool(name, args, { ...options, onStep, signal: interruption.signal });
  if (trace) save(trace, `${JSON.stringify(steps, null, 2)}\n`);
  return result;
}

function describeStep({ workflowId, stepId, attempt, outcome, request, response, durationMs }: StepEvent): string {
  const exchange = request ? `  ${request.method} ${request.url} → ${response?.status ?? "no answer"}` : "";
  const again = attempt > 1 ? ` (attempt ${attempt})` : "";
  return `${outcome === "success" ? "✓" : "✗"} ${workflowId}.${stepId}${again}${exchange}  ${Math.round(durationMs)} ms`;
}

function describeRequest(request: HttpRequest, asJson?: boolean): string {
  return asJson ? JSON.stringify({ ...request, body: bodyText(request) }, null, 2) : formatRequest(request);
}

/** The answer goes to standard output and all else to standard error, so that it can be piped. */
function printResult({ content: [answer, ...notes], isError }: ToolResult, out?: string): void {
  const data = answer && dataOf(answer);
  if (isError) console.error(printable(String(data)));
  else deliver(data ?? "", out);
  for (const note of notes) if (note.type === "text") console.error(printable(note.text));
}

function deliver(data: string | Buffer, out?: string): void {
  if (out && save(out, data)) return;
  if (typeof data === "string") printLine(process.stdout.isTTY ? printable(data.replaceAll("\r\n", "\n")) : data);
  else if (process.stdout.isTTY) console.error(`The answer is ${data.length} bytes, not text. --out saves it.`);
  else print(data);
}

function dataOf(block: ContentBlock): string | Buffer {
  if (block.type === "text") return block.text;
  return Buffer.from(block.type === "resource" ? block.resource.blob : block.data, "base64");
}
