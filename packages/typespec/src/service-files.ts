import { openCatalogue, readApi, writeManifest } from "@toolweft/core";
import { formatProblem, messageOf, type OnProblem, ToolweftError } from "@toolweft/manifest";
import { typeFiles } from "@toolweft/project/types";
import { catalogueSkillFiles, skillName } from "@toolweft/skill";
import type { Program } from "@typespec/compiler";
import { checkBodies } from "./check-bodies.ts";
import { curationFor } from "./curation.ts";
import type { ServiceDocument } from "./documents.ts";
import type { EmitterOptions } from "./library.ts";
import { report } from "./report.ts";
import { withOnlyTagged } from "./tags.ts";
import { Targets } from "./targets.ts";

/** The files of one version of one service, by path. They come from the same code as those of `toolweft types`. */
export function serviceFiles(program: Program, service: ServiceDocument, options: EmitterOptions): Map<string, string> {
  const targets = new Targets(program, service);
  try {
    return filesOf(program, service, options, targets);
  } catch (error) {
    const target = targets.at(error instanceof ToolweftError ? error.problem.pointer : undefined);
    report(program, "emit-failed", `This service cannot be written: ${messageOf(error)}`, target);
    return new Map();
  }
}

function filesOf(
  program: Program,
  service: ServiceDocument,
  options: EmitterOptions,
  targets: Targets,
): Map<string, string> {
  const onProblem: OnProblem = (problem) => {
    // A body that is ignored has a diagnostic of its own.
    if (problem.severity === "info" || problem.code === "body-ignored") return;
    const message = formatProblem({ ...problem, file: undefined });
    report(program, problem.severity === "error" ? "left-out" : "worked-around", message, targets.at(problem.pointer));
  };
  const api = readApi(withOnlyTagged(service.document, options.tags));
  const catalogue = openCatalogue(api, { ...curationFor(options), forHandlers: true, onProblem });
  const manifest = writeManifest(catalogue);
  checkBodies(program, manifest, targets);

  const files = typeFiles(manifest, { importExtension: options["import-extension"] });
  if (!options.skill) return files;
  const name = skillName(manifest.server.name);
  for (const [path, text] of catalogueSkillFiles(catalogue, { name })) files.set(`skills/${name}/${path}`, text);
  return files;
}
