import { resolve } from "node:path";
import type { Curation, Description } from "@toolweft/core";
import { formatProblem, type Problem, ToolweftError } from "@toolweft/manifest";
import { compile, type Diagnostic, NodeHost, normalizePath, resolveCompilerOptions } from "@typespec/compiler";
import { TYPESPEC_CURATION } from "./curation.ts";
import { inVersion, serviceDocuments, versionsOf } from "./documents.ts";
import { placeOf } from "./report.ts";
import { Targets } from "./targets.ts";

const MAX_NAMED_ERRORS = 10;

export interface TypeSpecChoice {
  /** The namespace of a service, where there are several. */
  service?: string;
  /** Default: the latest. */
  version?: string;
}

/** Compiles a TypeSpec file to a description, and writes nothing. `curation` gives its tools the emitter's names. */
export async function loadTypeSpec(
  file: string,
  { service, version = "latest" }: TypeSpecChoice = {},
): Promise<Description & { curation: Curation }> {
  const entrypoint = normalizePath(resolve(file));
  const [configured] = await resolveCompilerOptions(NodeHost, { entrypoint, cwd: normalizePath(process.cwd()) });
  const program = await compile(NodeHost, entrypoint, { ...configured, emit: [], noEmit: true });
  const all = program.hasError() ? [] : await serviceDocuments(program);
  const problems = program.diagnostics.map(asProblem);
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
  const [chosen] = inVersion(ofService, version);
  if (!chosen) {
    throw new ToolweftError("unknown-version", `Its versions are: ${versionsOf(ofService).join(", ")}.`, { file });
  }

  const targets = new Targets(program, chosen);
  const isOurs = (problem: Problem): boolean => problem.file === file && problem.line === undefined;
  return {
    document: chosen.document,
    location: file,
    problems,
    curation: TYPESPEC_CURATION,
    locate: async (found) =>
      found.map((problem) => (isOurs(problem) ? { ...problem, ...placeOf(targets.at(problem.pointer)) } : problem)),
  };
}

function asProblem({ code, severity, message, target }: Diagnostic): Problem {
  return { code: code.slice(code.lastIndexOf("/") + 1), severity, message, ...placeOf(target) };
}
