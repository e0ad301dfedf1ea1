import { MAX_DOCUMENT_BYTES } from "@toolweft/manifest";

/** Every bound on what a description may cost. Microsoft Graph's beta has 22,361 operations in 47 MB. */
export const LIMITS = {
  /** Of a description, with the files that it refers to and each YAML alias written out. */
  bytes: MAX_DOCUMENT_BYTES,
  /** Of a config file or an overlay with its aliases written out, and of what an overlay adds. */
  settingsBytes: 32 * 1024 * 1024,
  /** Of all tools as compact JSON, or of a skill. Each holds its own copy of the schemas that it refers to. */
  toolBytes: MAX_DOCUMENT_BYTES,
  files: 10_000,
  operations: 200_000,
  /** Of all operations, each with those of its path. */
  parameters: 2_000_000,
  /** Levels of chained references and of schemas inside schemas. */
  nesting: 200,
  /** Schemas that `allOf` makes by merging what merged schemas hold. Their number can double with each level. */
  nestedMerges: 10_000,
  /** Values inside one `enum`, `const` or `default`. */
  literalValues: 100_000,
  /** Distinct schemas among one tool's arguments. Those farthest from the root are left open. */
  schemasPerTool: 5_000,
  redirects: 10,
  fetchMs: 60_000,
} as const;
