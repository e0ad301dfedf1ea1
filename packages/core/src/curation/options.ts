// `config.schema.json` is generated from these types: run `pnpm schema` after a change.
import type { ErrorCondition } from "@toolweft/manifest";
import type { Filters, OperationFunction } from "./filters.ts";

/** A value, or `{ env: NAME }` for the variable that holds it when the server starts. */
export type PresetValue = string | number | boolean | null | unknown[] | { [key: string]: unknown };

/** Each is true or false for all, or true for what a filter matches. A function may also say false. */
export interface Hints {
  readOnly?: boolean | Filters;
  destructive?: boolean | Filters;
  idempotent?: boolean | Filters;
  openWorld?: boolean | Filters;
}

/** How an operation becomes a tool. */
export interface ToolSettings {
  /** Text in which `{name}`, `{summary}`, `{method}` and `{path}` are filled in. */
  title?: string | OperationFunction<string | undefined>;
  /** In place of the operation's own text, with the placeholders of `title`. */
  description?: string | OperationFunction<string | undefined>;
  /**
   * The longest description. 300 unless it is set.
   * @asType integer
   * @minimum 1
   */
  descriptionChars?: number;
  /** `sentence` is the first sentence, and then the method and path. */
  descriptionStyle?: "summary" | "sentence";
  /** Where the parameters and the body stand among the arguments. */
  layout?: "body" | "flat" | "grouped";
  /**
   * The levels of objects that are listed in full.
   * @asType integer
   * @minimum 1
   */
  maxDepth?: number;
  /**
   * The largest page size.
   * @asType integer
   * @minimum 1
   */
  limitCap?: number;
  /** Keeps the description's examples of arguments. */
  examples?: boolean;
  /** Advertises the schema of each tool's result. */
  outputSchemas?: boolean;
  hints?: Hints;
  /** Your own data, which is listed as each tool's `_meta`. */
  extras?: { [key: string]: unknown } | OperationFunction<Record<string, unknown> | undefined>;
  /** Arguments that the model never sees, by name or as `place.name`. */
  fixed?: { [name: string]: PresetValue };
  /** Values for the arguments that the model leaves out. */
  defaults?: { [name: string]: PresetValue };
  /** Headers for each request. One that is a credential must name a variable. */
  headers?: { [name: string]: string | number | boolean | { env: string } };
  /** Field names or JSONPath queries for what must not leave in a response. */
  redact?: string | string[];
  /** What makes a response with a successful status a failure. */
  errorWhen?: string | ErrorCondition | (string | ErrorCondition)[];
}

/** Settings for the operations that `match` picks. */
export interface OperationRule extends ToolSettings {
  match: Filters;
}

/** Which operations become tools, and how. */
export interface Curation extends ToolSettings {
  /** Lists only these. Workflows still reach the others. */
  include?: Filters;
  /** Nothing can call these. */
  exclude?: Filters;
  /** Excludes whatever is not read-only. */
  readOnly?: boolean;
  /** These stay listed in search mode. */
  pin?: Filters;
  /** Keeps operations that are marked `x-internal`, `x-hidden` or `x-mcp: false`. */
  includeInternal?: boolean;
  includeDeprecated?: boolean;
  /** `preserve` keeps the spelling of each `operationId`. */
  naming?: "snake" | "preserve";
  /** Starts each tool's name. */
  prefix?: string;
  /** New names, each under a filter that picks its operation. */
  toolName?: { [filter: string]: string } | OperationFunction<string | undefined>;
  /** Of several rules that match, the later wins. */
  operations?: OperationRule[];
}
