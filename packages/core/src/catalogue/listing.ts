import type { CatalogueEntry, OnProblem, Outline, Resource, Tool } from "@toolweft/manifest";
import { type ApiOperation, routeOf } from "../api/model.ts";
import { once } from "../memo.ts";
import { leftOutBy, unlessBroken } from "../problems.ts";
import { Names } from "../text/names.ts";
import { type Converter, identityOf } from "../tools/converter.ts";
import { operationHeading, wantedName } from "../tools/heading.ts";
import { annotationsOf } from "../tools/hints.ts";
import { reasonToHide } from "./curation.ts";
import { type ListedOperation, withInputs } from "./listed.ts";
import type { CatalogueOptions } from "./options.ts";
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

interface Shown {
  converter: Converter;
  operation: ApiOperation;
  name: string;
}

/** Sorts every operation into a tool, a resource or a problem. `taken` holds the names that are spoken for. */
export function listOperations(converters: Converter[], options: CatalogueOptions, taken: Names): Listing {
  const listing: Listing = { entries: [], resources: [], tools: new Map(), outlines: new Map(), listed: [] };
  const uris = new Names();
  for (const { converter, operation, name } of named(curated(converters, options), taken)) {
    const leaveOut: OnProblem = (problem) =>
      converter.report(leftOutBy(problem, routeOf(operation), operation.pointer));
    const { title, description } = operationHeading(name, operation);
    const annotations = annotationsOf(operation);
    const entry = { name, title, description, annotations, operation: identityOf(converter.name, operation) };
    const convert = () => unlessBroken(() => withInputs(converter.convert(operation)), leaveOut);
    const listed: ListedOperation = { entry, api: converter.api, declared: operation, convert };
    if (readsReferenceData(entry)) {
      const converted = unlessBroken(() => converter.convert(operation), leaveOut);
      if (!converted) continue;
      const isResource = !converted.args.some(({ required }) => required);
      if (isResource) listing.resources.push(resourceFor(entry, converted.operation, converter.prefix, uris));
      if (converted.args.length === 0) listed.resourceUri = listing.resources.at(-1)?.uri;
    }
    listing.listed.push(listed);
    if (listed.resourceUri) continue;
    const build = (): Tool => {
      const inputSchema = converter.inputSchema(operation);
      return { name, title, description, inputSchema, annotations, operation: converter.convert(operation).operation };
    };
    listing.entries.push(entry);
    listing.outlines.set(name, () => outlineOf(operation, converter.api.schemas));
    listing.tools.set(
      name,
      once(() => unlessBroken(build, leaveOut)),
    );
  }
  return listing;
}

function curated(converters: Converter[], options: CatalogueOptions): Shown[] {
  const shown: Shown[] = [];
  for (const converter of converters) {
    for (const operation of converter.api.operations) {
      const reason = reasonToHide(operation, options);
      if (reason) converter.report(reason);
      else shown.push({ converter, operation, name: converter.prefix + wantedName(operation) });
    }
  }
  return shown;
}

/** Duplicates are numbered last, so that none takes `list_2` from the operation whose own name that is. */
function named(all: Shown[], taken: Names): Shown[] {
  const duplicates: Shown[] = [];
  for (const shown of all) {
    const name = taken.claim(shown.name);
    if (name) shown.name = name;
    else duplicates.push(shown);
  }
  for (const shown of duplicates) shown.name = taken.take(shown.name);
  return all;
}
