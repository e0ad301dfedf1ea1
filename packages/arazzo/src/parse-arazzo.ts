import { own, ToolweftError, type WorkflowSource } from "@toolweft/manifest";
import { compileDocument } from "./compile/compile-document.ts";
import { type ArazzoDocument, readDocument } from "./document/document.ts";
import { parseText } from "./document/text.ts";
import { reachable } from "./values/walk.ts";

export interface ParseOptions {
  /** Names the document in problems. */
  file?: string;
  /** Further Arazzo documents, as text or parsed, by the name that `sourceDescriptions` gives them. */
  documents?: Record<string, unknown>;
}

/**
 * Reads an Arazzo document, as JSON or YAML text or already parsed, for `buildMcpManifest(spec, { arazzo })`.
 * It throws a `ToolweftError` for what is no Arazzo document. Any other mistake is reported when it is compiled.
 */
export function parseArazzo(given: unknown, { file, documents }: ParseOptions = {}): WorkflowSource {
  const entry = read(given, file);
  const others = new Map<string, ArazzoDocument>();
  reachable([entry], ({ sources }) =>
    sources.flatMap((source) => {
      const other = own(documents, source.name);
      if (other === undefined) return [];
      const document = others.get(source.name) ?? { ...read(other, source.url), prefix: `${source.name}.` };
      others.set(source.name, document);
      source.target = { kind: "arazzo", document };
      return [document];
    }),
  );
  return { compile: (context) => compileDocument([entry, ...others.values()], context) };
}

function read(given: unknown, file: string | undefined): ArazzoDocument {
  if (typeof given !== "string") return readDocument(given, file);
  const { content, lineOf } = parseText(given, file);
  try {
    return { ...readDocument(content, file), lineOf };
  } catch (error) {
    if (!(error instanceof ToolweftError)) throw error;
    const { code, message, fix, pointer = "" } = error.problem;
    throw new ToolweftError(code, message, { file, fix, pointer, line: lineOf(pointer) });
  }
}
