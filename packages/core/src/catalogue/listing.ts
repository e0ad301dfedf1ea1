import {
  type CatalogueEntry,
  type HostName,
  type OnProblem,
  type Outline,
  once,
  type Resource,
  type Tool,
} from "@toolweft/manifest";
import { routeOf } from "../api/model.ts";
import type { Curated } from "../curation/curate.ts";
import { curatedHeading } from "../curation/heading.ts";
import { leftOutAs, leftOutBy, unlessBroken } from "../problems.ts";
import { givenValues } from "../shaping/inputs/presets.ts";
import { shapeOperation, shapeTool } from "../shaping/shape-tool.ts";
import { Names } from "../text/names.ts";
import { identityOf } from "../tools/converter.ts";
import { type ListedOperation, withInputs } from "./listed.ts";
import { outlineOf } from "./outline.ts";
import { readsReferenceData, resourceFor } from "./resources.ts";

export interface Listing {
  entries: CatalogueEntry[];
  resources: Resource[];
  /** Builds each tool when it is first asked for. */
  tools: Map<string, () => Tool | undefined>;
  outlines: Map<string, () => Outline>;
  listed: ListedOperation[];
}

/** Sorts every operation into a tool, a resource or a problem. */
export function listOperations(all: Curated[], host: HostName | undefined): Listing {
  const listing: Listing = { entries: [], resources: [], tools: new Map(), outlines: new Map(), listed: [] };
  const uris = new Names();
  for (const curated of all) {
    const { converter, operation, name, annotations, selection } = curated;
    if (selection.hidden) {
      converter.report(
        leftOutAs(selection.hidden.code, selection.hidden.reason, routeOf(operation), operation.pointer),
      );
      continue;
    }
    const leaveOut: OnProblem = (problem) =>
      converter.report(leftOutBy(problem, routeOf(operation), operation.pointer));
    const heading = curatedHeading(curated, host);
    const { title, description } = heading;
    const entry: CatalogueEntry = {
      name,
      title,
      description,
      annotations,
      operation: identityOf(converter.name, operation),
    };
    if (selection.pinned) entry.pinned = true;
    const shaped = () => ({ args: converter.convert(operation).args, operation: shapeOperation(curated) });
    const convert = () => unlessBroken(() => withInputs(shaped()), leaveOut);
    const { layout = "body" } = curated.settings;
    const listed: ListedOperation = { entry, api: converter.api, declared: operation, layout, convert };
    if (readsReferenceData(entry)) {
      const sent = convert()?.operation;
      if (!sent) continue;
      const args = sent.params.filter(({ argument }) => argument !== undefined);
      const isResource = !args.some(({ required, value }) => required && value === undefined);
      if (isResource) listing.resources.push(resourceFor(entry, sent, curated.prefix, uris));
      if (args.length === 0 && !selection.pinned) listed.resourceUri = listing.resources.at(-1)?.uri;
    }
    listing.listed.push(listed);
    if (listed.resourceUri) continue;
    listing.entries.push(entry);
    listing.outlines.set(name, () => outlineOf(operation, converter.api.schemas, givenValues(curated.settings.layers)));
    listing.tools.set(
      name,
      once(() => unlessBroken(() => shapeTool(curated, heading, host), leaveOut)),
    );
  }
  return listing;
}
