import {
  isObject,
  messageOf,
  type PlainObject,
  stringifyJson,
  structureIn,
  structureOf,
  type ToolResult,
  ToolweftError,
  withPortableNumbers,
} from "@toolweft/manifest";
import { type BuiltIn, type CallContext, isQuestion, READS, takes, withNote } from "../built-in.ts";
import { selected } from "../results/excerpt.ts";
import type { KeptResults } from "../results/kept-results.ts";
import { runningIn } from "../runs/running.ts";
import { demandTool } from "./describe-tool.ts";

export type CallApiTool = (name: string, args: PlainObject, context: CallContext) => Promise<ToolResult>;

const inputSchema = takes(
  {
    name: { type: "string" },
    arguments: { type: "object", description: "As describe_tool shows them" },
    select: { type: "string", description: "JSONPath that picks from the result, such as $.items[*]['id','name']" },
    accept: { type: "string", description: "A media type to ask for in place of JSON" },
  },
  "name",
);

/** Reads and writes are kept apart, so that a host can allow the one and ask about the other. */
export function callTools(call: CallApiTool, kept: KeptResults, readResource: BuiltIn): BuiltIn[] {
  const runner = (mayWrite: boolean): BuiltIn["run"] =>
    async function run(args, context) {
      const {
        name,
        arguments: given = {},
        select,
        accept,
      } = args as { name: string; arguments?: PlainObject; select?: string; accept?: string };
      // Search finds reference data too, and names it by its URI.
      if (name.startsWith("reference://")) return readResource.run({ uri: name, select }, context);
      const { readOnlyHint } = demandTool(context, name).annotations;
      if (!mayWrite && !readOnlyHint) {
        throw new ToolweftError("not-a-read", `Nothing was sent: ${name} can change things.`, {
          fix: "Call it with call_write_tool.",
        });
      }
      if (select) (await import("../results/select.ts")).compileSelect(select);
      const result = await call(name, given, accept ? { ...context, accept } : context);
      return select && !result.isError && !isQuestion(result) && !runningIn(result)
        ? narrowed(result, select, !readOnlyHint, context)
        : result;
    };

  /** The call has happened, so a `select` that finds nothing is no failure, and a write's answer is not lost. */
  async function narrowed(
    result: ToolResult,
    select: string,
    isWrite: boolean,
    { owner }: CallContext,
  ): Promise<ToolResult> {
    const {
      content: [first, ...notes],
      structuredContent: _,
      ...rest
    } = result;
    const whole = first?.type === "text" ? first.text : "";
    try {
      const text = stringifyJson((await selected(whole, structureOf(first), select)).value);
      const value = withPortableNumbers(structureIn(text));
      const part: ToolResult = {
        ...rest,
        content: [{ type: "text", text }, ...notes],
        ...(isObject(value) && { structuredContent: value }),
      };
      return isWrite ? withNote(part, `The whole answer is kept as ${await kept.keep({ data: whole }, owner)}`) : part;
    } catch (error) {
      return withNote(result, `The call succeeded, and this is its whole result. ${messageOf(error)}`);
    }
  }

  return [
    {
      definition: {
        name: "call_read_tool",
        title: "Call a tool that reads",
        description: "Calls a tool that only reads.",
        inputSchema,
        annotations: READS,
      },
      run: runner(false),
    },
    {
      definition: {
        name: "call_write_tool",
        title: "Call a tool that changes things",
        description: "Calls a tool that creates, changes or deletes something.",
        inputSchema,
        annotations: { readOnlyHint: false, idempotentHint: false, destructiveHint: true },
      },
      run: runner(true),
    },
  ];
}

/** In search mode, the tool that matters is the one inside. */
export function innerName(name: string, args: PlainObject): string {
  const wraps = name === "call_read_tool" || name === "call_write_tool";
  return wraps && typeof args.name === "string" ? args.name : name;
}
