import type { Catalogue, CatalogueEntry, Operation } from "@toolweft/manifest";
import type { Api, ApiOperation } from "../api/model.ts";
import type { Argument } from "../tools/arguments.ts";
import type { Input } from "../tools/input.ts";

/** A catalogue that still has its descriptions, for whoever writes about its operations. */
export interface ApiCatalogue extends Catalogue {
  apis: Readonly<Record<string, Api>>;
  /** Each operation that is a tool or a resource. */
  listed: readonly ListedOperation[];
}

export interface ListedOperation {
  entry: CatalogueEntry;
  api: Api;
  declared: ApiOperation;
  /** Where the tool has its parameters and its body. `convert` gives them as `body` does. */
  layout: "body" | "flat" | "grouped";
  /** Set for a resource that is no tool. */
  resourceUri?: string;
  /** Far cheaper than the tool. Undefined for a broken operation, which is reported as a problem. */
  convert(): Converted | undefined;
}

export interface Converted {
  operation: Operation;
  /** The operation's `params`, each with its schema as the description has it. */
  inputs: Input[];
}

export function isApiCatalogue(catalogue: Catalogue): catalogue is ApiCatalogue {
  return "listed" in catalogue;
}

export function withInputs({ operation, args }: { operation: Operation; args: Argument[] }): Converted {
  const schemas = new Map<string | undefined, Input["schema"]>(args.map(({ key, schema }) => [key, schema]));
  return { operation, inputs: operation.params.map((param) => ({ param, schema: schemas.get(param.argument) })) };
}
