export type * from "./api/model.ts";
export { readApi } from "./api/read-api.ts";
export { allTools } from "./catalogue/all-tools.ts";
export { budgetOf, getMcpBudget, type McpBudget, type ToolCost } from "./catalogue/budget.ts";
export { buildMcpManifest, openDescriptions } from "./catalogue/build-manifest.ts";
export { type LeftOut, leftOutOf } from "./catalogue/left-out.ts";
export { type ApiCatalogue, type Converted, isApiCatalogue, type ListedOperation } from "./catalogue/listed.ts";
export { openCatalogue } from "./catalogue/open-catalogue.ts";
export type { BuildOptions, CatalogueOptions } from "./catalogue/options.ts";
export { SourceTable } from "./catalogue/source-table.ts";
export { writeManifest } from "./catalogue/write-manifest.ts";
export { type Change, compareTools } from "./changes/compare-tools.ts";
export type { ApiConfig, ApiSettings, Config } from "./config/format.ts";
export { parseConfig } from "./config/parse-config.ts";
export { variablesNamed } from "./curation/check-options.ts";
export type {
  Filter,
  FilterFields,
  Filters,
  OperationFunction,
} from "./curation/filters.ts";
export type { Curation, Hints, OperationRule, PresetValue, ToolSettings } from "./curation/options.ts";
export { asJsonPath } from "./curation/settings.ts";
export { type HostObjection, hostObjections } from "./hosts/objections.ts";
export { LIMITS } from "./limits.ts";
export { type Description, type DocumentKind, documentKind, type LoadOptions } from "./load/description.ts";
export { loadDescription, parseDescription } from "./load/load-description.ts";
export type { Overlay } from "./overlay/types.ts";
export { withOverlays } from "./overlay/with-overlays.ts";
export { unlessBroken } from "./problems.ts";
export type * from "./schemas/flat-schema.ts";
export { defaultOf } from "./schemas/notes.ts";
export { settleEnum, statedType } from "./schemas/types.ts";
export { inType, literal } from "./schemas/values.ts";
export { viewer } from "./schemas/views.ts";
export { isSecretName } from "./shaping/inputs/presets.ts";
export { fitTogether } from "./size-limit.ts";
export { Names } from "./text/names.ts";
export { plainText } from "./text/plain-text.ts";
export { summarise, summariseArgument } from "./text/summarise.ts";
export type { Input } from "./tools/input.ts";
