import type { CatalogueOptions, Curation } from "@toolweft/core";
import type { EmitterOptions } from "./library.ts";

/** A tool's name is its operation id as it is published, its title is `@summary`, and its description is `@doc`. */
export const TYPESPEC_CURATION: Curation = {
  naming: "preserve",
  title: ({ summary }) => summary,
  description: ({ description }) => description,
};

export const curationFor = (options: EmitterOptions): CatalogueOptions => ({
  ...TYPESPEC_CURATION,
  serverName: options["server-name"],
  includeDeprecated: options["include-deprecated"],
});
