export type * from "./api/model.ts";
export { readApi } from "./api/read-api.ts";
export { getMcpBudget, type McpBudget } from "./catalogue/budget.ts";
export { buildMcpManifest, openDescriptions } from "./catalogue/build-manifest.ts";
export { type ApiCatalogue, type Converted, isApiCatalogue, type ListedOperation } from "./catalogue/listed.ts";
export { openCatalogue } from "./catalogue/open-catalogue.ts";
export type { BuildOptions, CatalogueOptions } from "./catalogue/options.ts";
export { writeManifest } from "./catalogue/write-manifest.ts";
export {
  compileFilter,
  type Filter,
  type FilterFields,
  type Filters,
  matchesFilter,
  type OperationFunction,
} from "./curation/filters.ts";
export { LIMITS } from "./limits.ts";
export { type Description, type DocumentKind, documentKind, type LoadOptions } from "./load/description.ts";
export { loadDescription, parseDescription } from "./load/load-description.ts";
export { memo } from "./memo.ts";
export { unlessBroken } from "./problems.ts";
export type * from "./schemas/flat-schema.ts";
export { defaultOf } from "./schemas/notes.ts";
export { inType, literal } from "./schemas/values.ts";
export { viewer } from "./schemas/views.ts";
export { Names } from "./text/names.ts";
export { plainText } from "./text/plain-text.ts";
export { summarise, summariseArgument } from "./text/summarise.ts";
export type { Input } from "./tools/input.ts";
