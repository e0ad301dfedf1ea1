import type { Curation } from "@toolweft/core";

/** A tool's name is its operation id as it is published, its title is `@summary`, and its description is `@doc`. */
export const TYPESPEC_CURATION: Curation = {
  naming: "preserve",
  title: ({ summary }) => summary,
  description: ({ description }) => description,
};
