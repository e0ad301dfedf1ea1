import { resolve } from "node:path";
import type { CatalogueOptions, Description } from "@toolweft/core";
import { formatProblem, type Problem, ToolweftError } from "@toolweft/manifest";
import { compile, type Diagnostic, NodeHost, normalizePath, resolveCompilerOptions } from "@typespec/compiler";
import { curationFor } from "./curation.ts";
import { inVersion, serviceDocuments, versionsOf } from "./documents.ts";
import { configuredOptions } from "./library.ts";
import { placeOf } from "./report.ts";
import { checkTags, withOnlyTagged } from "./tags.ts";
import { Targets } from "./targets.ts";

const MAX_NAMED_ERRORS = 10;

export interface TypeSpecChoice {
  /** The namespace of a service, where there are several. */
  service?: string;
  /** Default: the emitter's option `version`, else the latest. */
  version?: string;
}

/** Compiles a TypeSpec file to a description, and writes nothing. With its `curation`, it gives the emitter's tools. */
export async function loadTypeSpec(
  file: string,
  { service, version }: TypeSpecChoice = {},
): Promise<Description & { curation: CatalogueOptions }> {
  const entrypoint = normalizePath(resolve(file));
  const [configured, ofConfig] = await resolveCompilerOptions(NodeHost, {
    entrypoint,
    cwd: normalizePath(process.cwd()),
  });
  const program = await compile(NodeHost, entrypoint, { ...configured, emit: [], noEmit: true });
  const options = configuredOptions(configured, file);
  const all = program.hasError() ? [] : await serviceDocuments(program);
  checkTags(program, all, options.tags);
  // A configuration that cannot be read may be the one that hides operations.
  const problems = [...ofConfig, ...program.diagnostics].map(asProblem);
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) {
    const lines = errors.slice(0, MAX_NAMED_ERRORS).map(formatProblem);
    throw new ToolweftError("invalid-typespec", `It does not compile:\n${lines.join("\n")}`, { file });
  }

  const ofService = all.filter((found) => service === undefined || found.service === service);
  const services = [...new Set(all.map((found) => found.service))];
  if (ofService.length === 0 || (service === undefined && services.length > 1)) {
    const fix = `Choose one, as in ${file}#${services[0]}.`;
    throw new ToolweftError("unknown-service", `Its services are: ${services.join(", ")}.`, { file, fix });
  }
  const [chosen] = inVersion(ofService, version ?? options.version ?? "latest");
  if (!chosen) {
    throw new ToolweftError("unknown-version", `Its versions are: ${versionsOf(ofService).join(", ")}.`, { file });
  }

  const targets = new Targets(program, chosen);
  const isOurs = (problem: Problem): boolean => problem.file === file && problem.line === undefined;
  return {
    document: withOnlyTagged(chosen.document, options.tags),
    location: file,
    problems,
    curation: curationFor(options),
    locate: async (found) =>
      found.map((problem) => (isOurs(problem) ? { ...problem, ...placeOf(targets.at(problem.pointer)) } : problem)),
  };
}

function asProblem({ code, severity, message, target }: Diagnostic): Problem {
  return { code: code.slice(code.lastIndexOf("/") + 1), severity, message, ...placeOf(target) };
}
