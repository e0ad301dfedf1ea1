import { existsSync } from "node:fs";
import { resolve } from "node:path";
import {
  type ContentBlock,
  isObject,
  messageOf,
  type PlainObject,
  parseJson,
  type StepEvent,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
import type { CallOptions, McpRuntime } from "@toolweft/runtime";
import { printable, readGivenText, UsageError } from "@toolweft/server/command";
import type { Command } from "commander";
import { addCallFlags, type CallFlags } from "../flags/call-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { openRuntime } from "../open-runtime.ts";
import { checkNewFile, deliver, describeRequest, describeStep, printResult, save } from "../output/call-output.ts";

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
    .usage("[options] [file|url] <tool> [json]")
    .argument("[file|url]", "an OpenAPI, Arazzo or manifest document (default: toolweft.yaml)")
    .argument("[tool]", "a name that `toolweft inspect` lists")
    .argument("[json]", "the arguments: a JSON object, @file, or - for standard input")
    .option("--dry-run", "show the request, with credentials masked, and send nothing")
    .option("--json", "print the whole MCP result, or the request, as JSON")
    .option("--out <file>", "save the answer in a new file")
    .option("--trace <file>", "save a workflow's steps in a new file, as JSON")
    .addHelpText("after", `\nExample:\n  toolweft call petstore.yaml get_pet_by_id '{"petId": 1}' --dry-run`)
    .hook("preAction", ({ processedArgs }) => void processedArgs.splice(0, 3, ...inTheirPlaces(processedArgs)))
    .action((...given: Parameters<typeof call>) => call(...given).catch(pointToInspect));
  addCallFlags(command);
}

/** The input may be left to a config file. No tool's name looks like a path, or like the arguments. */
function inTheirPlaces([first, second, third]: (string | undefined)[]): [
  locations: string[],
  tool: string,
  json: string,
] {
  const hasInput = third !== undefined || /^(\w|-.)/.test(second ?? "");
  if (hasInput && third === undefined && /^[\w-]+$/.test(`${first}`) && !existsSync(`${first}`)) {
    throw new UsageError(
      `There is no file "${first}". If it is the tool, its arguments are a JSON object or @file, not "${second}".`,
    );
  }
  const [name, json = "{}"] = hasInput ? [second, third] : [first, second];
  if (name === undefined || (!hasInput && /[./\\]/.test(name) && !name.startsWith("reference://"))) {
    throw new UsageError("Name the tool to call. toolweft inspect lists them.");
  }
  return [hasInput ? [first as string] : [], name, json];
}

function pointToInspect(error: unknown): never {
  if (!(error instanceof ToolweftError && /^unknown-(tool|resource)$/.test(error.code) && !error.problem.fix))
    throw error;
  throw new ToolweftError(error.code, error.problem.message, { fix: "toolweft inspect lists them." });
}

async function call(locations: string[], name: string, json: string, flags: Flags): Promise<void> {
  const args = parseArguments(json);
  if (flags.out && flags.trace && resolve(flags.out) === resolve(flags.trace))
    throw new UsageError("--out and --trace name the same file.");
  for (const file of [flags.out, flags.trace]) if (file) checkNewFile(file);
  const { catalogue, problems } = await openInputs(locations, flags);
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
