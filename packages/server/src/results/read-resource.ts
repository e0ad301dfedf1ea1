import { type BuiltIn, type CallContext, READS, takes, textResult } from "../built-in.ts";
import { describeGaps, excerptOf } from "./excerpt.ts";
import { isKeptUri, type Kept, type KeptResults } from "./kept-results.ts";

const MAX_NAMED = 20;

/** Many hosts don't let a model read resources, so a tool does. */
export function readResourceTool(kept: KeptResults, referenceUris: string[]): BuiltIn {
  const references = referenceUris.length > 0 ? `, or one of: ${referenceUris.slice(0, MAX_NAMED).join(", ")}` : "";
  const more = referenceUris.length > MAX_NAMED ? ` and ${referenceUris.length - MAX_NAMED} more` : "";
  return {
    definition: {
      name: "read_resource",
      title: "Read a resource",
      description: `Reads on in a result that was cut (result://…)${references}${more}`,
      inputSchema: takes(
        {
          uri: { type: "string" },
          select: { type: "string", description: "JSONPath, such as $.items[*]['id','name']" },
          offset: { type: "integer", minimum: 0, description: "Items to skip, or characters of a text" },
        },
        "uri",
      ),
      annotations: READS,
    },
    async run(args, context) {
      const { uri, ...window } = args as { uri: string; select?: string; offset?: number };
      const whole = isKeptUri(uri) ? await kept.read(uri, context.owner) : await readReference(uri, context);
      const { text, gaps } = await excerptOf(whole.data, window);
      const notes = whole.mimeType ? [`This is ${whole.mimeType} in base64.`] : [];
      // Later parts come from the same answer, not from a new one.
      if (gaps.length > 0) notes.push(describeGaps(gaps, isKeptUri(uri) ? uri : await kept.keep(whole, context.owner)));
      return textResult(text, ...notes);
    },
  };
}

async function readReference(uri: string, context: CallContext): Promise<Kept> {
  const [first = { text: "" }] = (await context.runtime.readResource(uri, context)).contents;
  return "text" in first ? { data: first.text } : { data: first.blob, mimeType: first.mimeType };
}
