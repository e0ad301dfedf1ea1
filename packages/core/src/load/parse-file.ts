import { isDeeperThan, type Problem, ToolweftError } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { parseJsonFile } from "./json.ts";
import { withoutSecrets } from "./locations.ts";
import type { SourceText } from "./read-text.ts";

/** What a JSON or YAML text holds, with ways back to the text. */
export interface ParsedText {
  document: unknown;
  problems: Problem[];
  /** In characters, with aliases written out. */
  size: number;
  /** The line of each pointer, or of its nearest ancestor that exists. */
  linesOf(pointers: string[]): Promise<number[]>;
  /** A number as it was written, where `1.10` differs from `1.1`. */
  numeralAt(tokens: string[]): Promise<string | undefined>;
}

export interface ParsedFile extends ParsedText {
  location: string;
  text: string;
  /** False when it is certain that every `$ref` stays inside the file. */
  mayReferOutside: boolean;
}

// A YAML mapping may open with a brace too, but rarely with a quoted key.
const JSON_START = /^\s*(\/[/*]|\{\s*["}/]|\[\s*[{"\]])/;
// OData's paths end in `/$ref`, and YAML writers fold a long reference onto the next line.
const OUTSIDE_REFERENCE = /\$ref(?<!\/\$ref)["']?\s*:\s*(?!>-\r?\n +#)["']?[^#"'\s{]/;

export async function parseFile({ text: given, location }: SourceText): Promise<ParsedFile> {
  const file = withoutSecrets(location);
  const text = given.startsWith("\uFEFF") ? given.slice(1) : given;
  if (/^\s*<[!?a-z]/i.test(text)) {
    const fix = "Give the address of the JSON or YAML itself, not of a page that shows it.";
    throw new ToolweftError("not-a-description", "This is an HTML or XML page.", { file, line: 1, fix });
  }
  const parsed = JSON_START.test(text)
    ? await parseJsonFile(text, file)
    : (await import("./yaml.ts")).parseYamlFile(text, file);
  return { ...parsed, location, text, mayReferOutside: OUTSIDE_REFERENCE.test(text) };
}

/** Reads a config file or an overlay. Their values are copied whole, so they must be small and end. */
export async function parseSettingsFile(source: SourceText): Promise<ParsedFile> {
  const parsed = await parseFile(source);
  const refuse = (limit: string): never => {
    const message = `With its aliases written out, it is past the limit of ${limit}.`;
    throw new ToolweftError("limit-exceeded", message, { file: withoutSecrets(source.location) });
  };
  if (parsed.size > LIMITS.settingsBytes) refuse(`${LIMITS.settingsBytes / 2 ** 20} MiB`);
  if (isDeeperThan(LIMITS.nesting, parsed.document)) refuse(`${LIMITS.nesting} levels`);
  return parsed;
}
