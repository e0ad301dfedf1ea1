// What curation and host profiles add to the stored format.
import type { JsonSchema, ParamPlace } from "./format.ts";

/** How to read the arguments of a tool whose listed schema is not the whole truth. */
export interface Accepts {
  /** What the arguments are checked against, once the rest is undone. */
  schema: JsonSchema;
  /** The real key for each listed one that a host made us rename, at any depth. */
  keys?: Record<string, string>;
  /** What the listed schema cannot describe comes as JSON text. */
  jsonText?: boolean;
  /** The key whose JSON text holds an open object's undeclared fields. */
  otherFields?: string;
  /** Null for an optional property means that it is not given, and the text `<null>` means null. */
  nullMeansAbsent?: boolean;
}

/** A body whose fields are arguments of their own. */
export interface Spread {
  /** The name on the wire, by argument. */
  fields: Record<string, string>;
  /** The arguments that are needed once any field is sent. */
  required?: string[];
  /** Every undeclared argument is a field too. */
  open?: boolean;
}

/** A value that the owner gives to a parameter, or to a top-level field of the body. */
export interface Preset {
  in: ParamPlace;
  name: string;
  value?: unknown;
  /** The environment variable that holds the value. */
  variable?: string;
  /** The variable's text is read as JSON. */
  json?: boolean;
  /** The variable's text is treated as a credential. */
  secret?: boolean;
  /** It replaces whatever a caller gives. Otherwise it only fills a gap. */
  fixed?: boolean;
}

/** The largest page size that a query parameter, or a top-level field of the body, may ask for. */
export interface Cap {
  in: ParamPlace;
  name: string;
  maximum: number;
}

/** The path of an excluded operation, which another operation's values could spell. */
export interface ExcludedRoute {
  path: string;
  /** The placeholders that take several segments. */
  spans?: string[];
}

/** Marks a successful status as a failure. With no comparison, any value but null, false, 0 or an empty one does. */
export interface ErrorCondition {
  /** JSONPath into the response's body. */
  path: string;
  equals?: string | number | boolean | null;
  notEquals?: string | number | boolean | null;
}
