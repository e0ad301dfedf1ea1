import type { ParamPlace, Problem, SecurityRequirement, SecurityScheme, Serialisation } from "@toolweft/manifest";
import type { SchemaReader, SourceSchema } from "../schemas/flat-schema.ts";

/**
 * A description in one normalised form, whichever version it was written in. Texts keep their markup.
 * Its functions do their work on the first call, and throw a `ToolweftError` for a part that is broken.
 */
export interface Api {
  title: string;
  version: string;
  summary?: string;
  description?: string;
  /** Absent, relative or holding a `{variable}` when the description names no usable server. */
  baseUrl?: string;
  /** The description's file or URL, if it is known. */
  location?: string;
  fetchedFrom?: string;
  tags: ApiTag[];
  securitySchemes: Record<string, SecurityScheme>;
  operations: ApiOperation[];
  schemas: SchemaReader;
  /** What reading worked around, and what never became an operation, such as webhooks. */
  problems: Problem[];
}

export interface ApiTag {
  name: string;
  summary?: string;
  description?: string;
  parent?: string;
}

export interface ApiOperation {
  operationId?: string;
  /** As it is sent, such as `GET`. */
  method: string;
  /** The key under `paths`, as it is written. */
  pathKey: string;
  /** The same with plain `{name}` placeholders. */
  path: string;
  pointer: string;
  summary?: string;
  description?: string;
  tags: string[];
  deprecated: boolean;
  /** The extension that hides it, such as `x-internal`. */
  hiddenBy?: string;
  /** Its own or its path's server. */
  baseUrl?: string;
  security: SecurityRequirement[];
  /** With one for each placeholder of the path. */
  parameters(): ApiParameter[];
  /** Whether one is declared under a name that passes the test. It is far cheaper than `parameters`. */
  hasParameter(test: (name: string) => boolean): boolean;
  body(): ApiBody | undefined;
  /** By status: `200`, `4XX` or `default`. Each is read by itself, so that a broken one spares the others. */
  responses(): Record<string, () => ApiResponse>;
  codeSamples(): CodeSample[];
}

/** `style` and `explode` are set only where they differ from the default for the place. */
export interface ApiParameter extends Serialisation {
  name: string;
  in: Exclude<ParamPlace, "body">;
  required: boolean;
  deprecated: boolean;
  description?: string;
  schema: SourceSchema;
  /** A path value that keeps its slashes. */
  multiSegment?: boolean;
  /** For a whole query that is a form. */
  encoding?: Record<string, Serialisation>;
  examples(): unknown[];
}

export interface ApiBody {
  required: boolean;
  description?: string;
  contents: ApiContent[];
}

export interface ApiResponse {
  description?: string;
  contents: ApiContent[];
  headers?(): ApiParameter[];
}

export interface ApiContent {
  /** As it is declared, so it may be a wildcard. */
  mediaType: string;
  schema?: SourceSchema;
  /** The fields of a form that differ from the defaults. */
  encoding: Record<string, Serialisation>;
  examples(): unknown[];
}

export interface CodeSample {
  lang: string;
  label?: string;
  source: string;
}

export interface ReadOptions {
  /** Values for the `{variables}` of server URLs, in place of their defaults. */
  serverVariables?: Readonly<Record<string, string>>;
}

/** `GET /pets/{id}`: how problems name an operation. */
export function routeOf({ method, pathKey }: Pick<ApiOperation, "method" | "pathKey">): string {
  return `${method} ${pathKey}`;
}
