import type { BuildOptions, Description } from "@toolweft/core";
import type { Catalogue, Problem, Workflow } from "@toolweft/manifest";
import type { ArazzoState, DocumentInput } from "../tie.ts";
import { catalogueOf } from "./catalogue-of.ts";
import { locationOf, type Shelf } from "./shelf.ts";
import { type Outcome, outcomeOf, problemOf, sortDocuments } from "./sort-documents.ts";

export interface Opened {
  /** Absent when no description could be read. */
  catalogue?: Catalogue;
  /** The location of the first description that was opened itself, and not as a workflow's source. */
  main?: string;
  arazzo: ArazzoState[];
  /** It grows as tools are converted. */
  problems: Problem[];
  /** Gives problems their lines, which takes a pass over each file that has one. */
  locate(problems: Problem[]): Promise<Problem[]>;
}

/** Turns the documents on a shelf, and the `added` Arazzo documents, into one catalogue. It never rejects. */
export async function openShelf(shelf: Shelf, added: readonly DocumentInput[], options: BuildOptions): Promise<Opened> {
  const problems: Problem[] = [];
  const onProblem = (problem: Problem): void => {
    problems.push(problem);
    options.onProblem?.(problem);
  };
  const [own, others] = await Promise.all([
    sortDocuments(shelf),
    Promise.all(added.map((one) => arazzoOf(one, shelf))),
  ]);
  const outcomes = [...own, ...others];
  for (const outcome of outcomes) if (!outcome.kind) onProblem(outcome.problem);

  const documents = new Set(outcomes.flatMap((outcome) => (outcome.kind ? outcome.description : [])));
  const load = async (location: string): Promise<Description> => {
    const description = await shelf.loadSource(location);
    documents.add(description);
    return description;
  };
  const locate = async (given: Problem[]): Promise<Problem[]> => {
    let located = given;
    for (const document of documents) located = await document.locate(located).catch(() => located);
    return located;
  };

  const compiled = new Map<Description, Workflow[]>();
  let catalogue: Catalogue | undefined;
  // An added document's own sources must not pass for a description that could not be read.
  if (own.length === 0 || own.some(({ kind }) => kind)) {
    try {
      catalogue = await catalogueOf(
        outcomes,
        { load, allowRemote: shelf.allowRemote, compiled },
        { ...options, onProblem },
      );
    } catch (error) {
      onProblem(problemOf(error));
    }
  }

  const arazzoState = async (outcome: Outcome): Promise<ArazzoState> => {
    const { input } = outcome;
    if (!outcome.kind) return { input, location: locationOf(input), workflows: [], problems: [outcome.problem] };
    const { description } = outcome;
    const isOwn = ({ flows }: Workflow): boolean =>
      compiled.get(description)?.some((one) => one.flows === flows) ?? false;
    const { location } = description;
    const found = await locate(problems.filter(({ file }) => file === location));
    return { input, location, workflows: catalogue?.workflows.filter(isOwn) ?? [], problems: found };
  };
  const arazzo = await Promise.all([...own.filter(({ kind }) => kind === "arazzo"), ...others].map(arazzoState));
  const [main] = own.flatMap((outcome) => (outcome.kind === "openapi" ? outcome.description.location : []));
  return { catalogue, main, arazzo, problems, locate };
}

async function arazzoOf(input: DocumentInput, shelf: Shelf): Promise<Outcome> {
  const outcome = await outcomeOf(input, shelf);
  if (!outcome.kind || outcome.kind === "arazzo") return outcome;
  const message = 'This is no Arazzo document: it has no "arazzo" field.';
  return {
    input,
    problem: { code: "not-arazzo", severity: "error", message, file: outcome.description.location, line: 1 },
  };
}
