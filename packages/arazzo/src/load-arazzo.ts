import { type Problem, ToolweftError, type WorkflowSource } from "@toolweft/manifest";
import { compileDocument } from "./compile/compile-document.ts";
import { languagesNamedIn } from "./compile/query.ts";
import { suggestion } from "./document/node.ts";
import { type LoadedFile, type LoadOptions, SourceLoader } from "./document/source-loader.ts";
import { loadLanguages } from "./queries/languages.ts";

export interface LoadedArazzo<File extends LoadedFile> {
  arazzo: WorkflowSource;
  /** The OpenAPI descriptions, by the source names that the workflows use. */
  sources: Record<string, File>;
  /** Fills in the lines of problems in any of the Arazzo documents. Others pass unchanged. */
  locate(problems: Problem[]): Promise<Problem[]>;
}

/**
 * Brings in an Arazzo document's sources, and theirs. `entry` is a location, or a document that is loaded already.
 * A source that cannot be loaded costs only the workflows that need it.
 */
export async function loadArazzo<File extends LoadedFile>(
  entry: string | File,
  options: LoadOptions<File>,
): Promise<LoadedArazzo<File>> {
  const loader = new SourceLoader(options);
  await loader.loadAll(typeof entry === "string" ? await options.load(entry, {}) : entry);
  const documents = [...loader.documents.keys()];

  const names = documents.flatMap(({ prefix, sources }) => sources.flatMap(({ name }) => [name, prefix + name]));
  const unknown = Object.keys(options.overrides ?? {}).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const details = {
      file: documents[0]?.file,
      pointer: "/sourceDescriptions",
      fix: suggestion(unknown, [...new Set(names)]),
    };
    throw new ToolweftError("unknown-source", `There is no source "${unknown}" to replace.`, details);
  }

  // With their libraries at hand, the checker finds mistakes in queries too.
  const used = languagesNamedIn(documents.map(({ content }) => [content.workflows, content.components]));
  const languages = await loadLanguages([...used].map((language) => ({ language, parts: [] })));
  return {
    arazzo: { compile: (context) => compileDocument(documents, context, languages) },
    sources: Object.fromEntries(loader.descriptions),
    async locate(problems) {
      let located = problems;
      for (const file of loader.documents.values()) {
        const isOwn = (problem: Problem): boolean => problem.file === file.location;
        const mine = located.filter(isOwn);
        const withLines = ((await file.locate?.(mine)) ?? mine).values();
        located = located.map((problem) => (isOwn(problem) ? (withLines.next().value ?? problem) : problem));
      }
      return located;
    },
  };
}
