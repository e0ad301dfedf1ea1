import { type Description, type DocumentKind, documentKind } from "@toolweft/core";
import { messageOf, type Problem, ToolweftError } from "@toolweft/manifest";
import type { DocumentInput } from "../tie.ts";
import { locationOf, roleOf, type Shelf } from "./shelf.ts";

export type Outcome = { input: DocumentInput } & (
  | { kind: DocumentKind; description: Description }
  | { kind?: undefined; problem: Problem }
);

const JSON_OR_YAML = /\.(json|ya?ml)$/i;

export function problemOf(error: unknown, file?: string): Problem {
  if (error instanceof ToolweftError) return { ...error.problem, file: error.problem.file ?? file };
  return { code: "internal", severity: "error", message: messageOf(error), file };
}

export function outcomeOf(input: DocumentInput, shelf: Shelf): Promise<Outcome> {
  return shelf.load(input).then(
    (description) => ({ input, description, kind: documentKind(description.document) as DocumentKind }),
    (error: unknown) => ({ input, problem: problemOf(error, locationOf(input)) }),
  );
}

/** What each document on the shelf is, leaving out the files that are only parts of another. */
export async function sortDocuments(shelf: Shelf): Promise<Outcome[]> {
  const { inputs, referred } = shelf;
  if (inputs.every(roleOf)) {
    return Promise.all(
      inputs.filter((input) => roleOf(input)?.kind !== "part").map((input) => outcomeOf(input, shelf)),
    );
  }
  const isInFolder = (input: DocumentInput): boolean => typeof input !== "string" && locationOf(input).includes("/");
  // A folder holds much else.
  const likely = inputs.filter((input) => !isInFolder(input) || JSON_OR_YAML.test(locationOf(input)));
  const all = await Promise.all((likely.length > 0 ? likely : inputs).map((input) => outcomeOf(input, shelf)));
  const isUnused = (outcome: Outcome): boolean => !outcome.kind && outcome.problem.code === "not-a-description";

  const whole = all.filter(({ input }) => !referred.has(input));
  // Descriptions that refer to each other are all wanted.
  const kept = whole.some(({ kind }) => kind === "openapi")
    ? whole
    : all.filter((one) => one.kind || whole.includes(one));
  const others = kept.filter((outcome) => !isUnused(outcome));
  const unused = kept.filter(isUnused);
  // Beside a broken description, its parts would only be noise.
  if (!others.some(({ kind }) => kind)) return others.length > 0 ? others : unused;
  return [...others, ...unused.map(({ input }) => ({ input, problem: unusedFile(locationOf(input)) }))];
}

function unusedFile(file: string): Problem {
  const message = "This file is not used: it is no OpenAPI or Arazzo document, and none refers to it.";
  return { code: "unused-file", severity: "warning", message, file };
}
