import { isObject, type PlainObject, type Problem, ToolweftError } from "@toolweft/manifest";
import { MAX_DOCUMENT_LENGTH, MAX_DOCUMENT_VALUES, MAX_NESTING } from "../limits.ts";
import { count } from "../values/text.ts";
import { Node } from "./node.ts";

export interface ArazzoDocument {
  content: PlainObject;
  file?: string;
  /** The line of a pointer, when the text is in hand. */
  lineOf?(pointer: string): number | undefined;
  /** Stands before its workflows' ids in `Workflow.flows`; empty for the entry document. */
  prefix: string;
  sources: SourceDescription[];
  /** Those that belong to no one workflow. */
  problems: Problem[];
}

export interface SourceDescription {
  name: string;
  url: string;
  type?: string;
  pointer: string;
  /** Without one, the name is looked up among the sources of the compiler's context. */
  target?: SourceTarget;
}

export type SourceTarget =
  | { kind: "openapi"; source: string }
  | { kind: "arazzo"; document: ArazzoDocument }
  | { kind: "asyncapi" }
  | { kind: "unavailable"; code: string; message: string; fix: string };

export const isArazzo = (content: unknown): content is PlainObject => isObject(content) && "arazzo" in content;

/** Reads a document's outer parts. It throws for what is no Arazzo document of a known version. */
export function readDocument(content: unknown, file: string | undefined): ArazzoDocument {
  if (!isArazzo(content)) {
    const details = {
      file,
      pointer: "",
      line: 1,
      fix: 'An Arazzo document starts with a line such as "arazzo: 1.1.0".',
    };
    throw new ToolweftError("not-arazzo", 'This is no Arazzo document: it has no "arazzo" field.', details);
  }
  refuseBoundless(content, file);
  // An unquoted 1.0 is read as the number 1.
  if (typeof content.arazzo === "object" || !/^1(?:\.[01](?:\.\d+)?(?:-.+)?)?$/.test(String(content.arazzo))) {
    const details = { file, pointer: "/arazzo", fix: "Toolweft reads Arazzo 1.0 and 1.1." };
    const version = typeof content.arazzo === "object" ? "" : ` ${content.arazzo}`;
    throw new ToolweftError("unsupported-version", `The Arazzo version${version} is unknown.`, details);
  }

  const problems: Problem[] = [];
  const root = new Node(content, { file, report: (problem) => problems.push(problem) });
  root.hasShape(["arazzo", "$self", "info", "sourceDescriptions", "workflows", "components"]);
  if (!root.get("info").isPresent) root.warn("missing-field", '"info" is missing.', "Add a title and a version.");
  if (root.get("$self").text()?.includes("#")) {
    root.get("$self").warn("invalid-field", '"$self" cannot have a fragment.', 'Remove the "#" and what follows it.');
  }
  const workflows = root.need("workflows");
  if (workflows.items().length === 0 && Array.isArray(workflows.value)) {
    workflows.error("invalid-field", "The document has no workflow.");
  }
  return { content, file, prefix: "", sources: readSources(root), problems };
}

function readSources(root: Node): SourceDescription[] {
  const sources: SourceDescription[] = [];
  for (const node of root.need("sourceDescriptions").items()) {
    if (!node.hasShape(["name", "url", "type", "description"])) continue;
    const name = node.need("name").text();
    const url = node.need("url").text() ?? "";
    const type = node.get("type").oneOf(["openapi", "arazzo", "asyncapi"]);
    if (sources.some((source) => source.name === name)) {
      node.get("name").error("duplicate-name", `Two sources are named "${name}".`, "Give each its own name.");
    } else if (name !== undefined) {
      sources.push({
        name,
        url,
        type,
        pointer: node.pointer,
        target: type === "asyncapi" ? { kind: type } : undefined,
      });
    }
  }
  return sources;
}

/** YAML aliases can make a short text endless, or vast. */
function refuseBoundless(content: PlainObject, file: string | undefined): void {
  let values = 0;
  let characters = 0;
  function refuse(limit: number, unit: string): never {
    const message = `The document is over the limit of ${count(limit)} ${unit}.`;
    throw new ToolweftError("limit-exceeded", message, { file, pointer: "" });
  }
  function visit(value: unknown, depth: number): void {
    if (typeof value === "string") characters += value.length;
    if (depth > MAX_NESTING) refuse(MAX_NESTING, "levels");
    if (++values > MAX_DOCUMENT_VALUES) refuse(MAX_DOCUMENT_VALUES, "values");
    if (characters > MAX_DOCUMENT_LENGTH) refuse(MAX_DOCUMENT_LENGTH, "characters");
    if (isObject(value)) for (const key of Object.keys(value)) characters += key.length;
    if (typeof value === "object" && value) for (const item of Object.values(value)) visit(item, depth + 1);
  }
  visit(content, 0);
}
