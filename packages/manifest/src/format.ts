// The stored format. `manifest.schema.json` is generated from these types: run `pnpm schema` after a change.

import type { Accepts, Cap, ErrorCondition, ExcludedRoute, Preset, Spread } from "./curation-format.ts";
import type { HostName } from "./hosts.ts";
import type { Workflow } from "./workflow-format.ts";

export type { Workflow };

/** A JSON Schema 2020-12 object. */
export type JsonSchema = { [keyword: string]: unknown };

/** Everything that a runtime needs to offer an API as tools. It is plain JSON and never holds a secret. */
export interface McpManifest {
  manifestVersion: 1;
  server: ServerInfo;
  /** By name; a lone description is `api`. */
  sources: Record<string, Source>;
  tools: Tool[];
  resources: Resource[];
  workflows: Workflow[];
  /** What responses refer to, as `#/schemas/NAME`. */
  schemas: Record<string, JsonSchema>;
  /** Only in a manifest for handlers: the operations that `tools` leave out or reshape. */
  declared?: DeclaredOperation[];
}

/** An operation as its description has it, before any curation. */
export interface DeclaredOperation {
  operation: Operation;
  inputSchema: JsonSchema;
}

export interface ServerInfo {
  name: string;
  version: string;
  description: string;
  /** The host profile that names and schemas were fitted to. */
  host?: HostName;
}

export interface Source {
  /** Absent, relative or holding a `{variable}` when the description names no usable server. */
  baseUrl?: string;
  securitySchemes: Record<string, SecurityScheme>;
  /** Where the description was fetched from, without user, password or query. Such a source is not trusted. */
  fetchedFrom?: string;
  /** The environment variables that its operations' presets name. */
  variables?: string[];
}

export type SecurityScheme =
  | {
      type: "apiKey";
      in: "header" | "query" | "cookie";
      name: string;
      /** A value of one word is sent as a bearer token. */
      bearer?: boolean;
      /** The description does not declare it: it stands for a parameter that is a credential. */
      inferred?: boolean;
    }
  | {
      type: "http";
      /** In lower case, such as `basic` or `bearer`. */
      scheme: string;
    }
  | { type: "oauth2"; tokenUrl?: string; refreshUrl?: string }
  | { type: "openIdConnect"; openIdConnectUrl?: string }
  | { type: "mutualTLS" };

/** Scopes by scheme name. Every scheme of one requirement applies; an empty requirement allows anonymous calls. */
export type SecurityRequirement = Record<string, string[]>;

export interface ToolAnnotations {
  readOnlyHint: boolean;
  idempotentHint: boolean;
  destructiveHint?: boolean;
  openWorldHint?: boolean;
}

/** A tool as hosts see it. */
export interface ToolDefinition {
  name: string;
  title: string;
  description: string;
  /** Self-contained, with an object at its root. */
  inputSchema: JsonSchema;
  /** What `structuredContent` satisfies in every successful result. */
  outputSchema?: JsonSchema;
  annotations: ToolAnnotations;
  /** A tool's `extras`, as MCP carries them. */
  _meta?: Record<string, unknown>;
}

export interface Tool extends Omit<ToolDefinition, "_meta"> {
  /** It stays listed in search mode. */
  pinned?: boolean;
  /** The owner's own data. */
  extras?: Record<string, unknown>;
  accepts?: Accepts;
  operation: Operation;
  outline?: Outline;
}

/** The words that search knows a tool by, besides its name, route and description. Hosts never see it. */
export interface Outline {
  /** The start of the operation's long description and of its inputs' own, as plain text. */
  about?: string;
  /** The names of its query parameters and of its body's top-level fields. */
  inputs?: string[];
  /** Those of `inputs` that must be given. */
  required?: string[];
  /** The placeholders of its path that have a fixed or default value. */
  supplied?: string[];
  /** The values that `inputs` allow, where they are few. */
  choices?: string[];
  /** The names of the fields that it returns. */
  outputs?: string[];
}

/** A resource as hosts see it. */
export interface ResourceDefinition {
  uri: string;
  name: string;
  title: string;
  description: string;
  mimeType?: string;
}

export interface Resource extends ResourceDefinition {
  operation: Operation;
}

export interface Operation {
  source: string;
  /** The description's `operationId`, else `METHOD /path`. */
  id: string;
  tags: string[];
  /** As it is sent, such as `GET`. */
  method: string;
  /** A template with `{name}` placeholders. It may end in a `?query`, which is merged, or a `#fragment`, which is not sent. */
  path: string;
  /** The operation's or its path's own server. */
  baseUrl?: string;
  /** True for a safe method that changes things all the same, so that it is never repeated. */
  writes?: boolean;
  params: Param[];
  presets?: Preset[];
  caps?: Cap[];
  excludedRoutes?: ExcludedRoute[];
  /** JSONPath queries for the parts of a response that must not leave the runtime. */
  redact?: string[];
  errorWhen?: ErrorCondition[];
  /** Alternatives. */
  security: SecurityRequirement[];
  /** By status: `200`, `4XX` or `default`. */
  responses: Record<string, ResponseSpec>;
}

export type ParamPlace = "path" | "query" | "querystring" | "header" | "cookie" | "body";

export type ParamStyle =
  | "simple"
  | "label"
  | "matrix"
  | "form"
  | "cookie"
  | "spaceDelimited"
  | "pipeDelimited"
  | "tabDelimited"
  | "deepObject";

/** How a value becomes text. Whatever is absent takes OpenAPI's default for the place. */
export interface Serialisation {
  style?: ParamStyle;
  explode?: boolean;
  allowReserved?: boolean;
  /** Writes the value in this media type, in place of a style. */
  mediaType?: string;
  /** Writes the value as AWS's query APIs read it, in place of a style. */
  dotted?: DottedKeys;
}

/** How the parts of a value are named, as in `Filters.member.1.Name`. Items and entries count from 1. */
export interface DottedKeys {
  /** In place of its own name. */
  key?: string;
  /** What stands before an item's or an entry's number. With it, an empty list is sent as an empty value. */
  member?: string;
  /** Makes an object a map, and names each entry's key and value. */
  entry?: { key: string; value: string };
  /** For a list's items, or a map's values. */
  items?: DottedKeys;
  /** The fields that need more than their name. */
  fields?: Record<string, DottedKeys>;
}

/** One input of a request. The request body is the one with the place `body`. */
export interface Param extends Serialisation {
  /** The key among the tool's arguments; absent when the value is always filled in. */
  argument?: string;
  /** The object among the arguments that holds `argument`. */
  group?: string;
  /** In place of `argument`, for a body. */
  spread?: Spread;
  in: ParamPlace;
  /** The name on the wire. */
  name: string;
  required?: boolean;
  /** Sent when no argument gives a value. */
  value?: unknown;
  /** A path value that keeps its slashes. */
  multiSegment?: boolean;
  /** A body that is given as base64 and sent as bytes. */
  binary?: boolean;
  /** For such a body, the media types that it may state, where there is a choice. They may be wildcards. */
  offered?: string[];
  /** For a form or multipart value, the fields that differ from the defaults. */
  encoding?: Record<string, FieldEncoding>;
}

export interface FieldEncoding extends Serialisation {
  /** A file, or a list of files, given as base64. */
  binary?: boolean;
}

export interface ResponseSpec {
  /** The declared media types. */
  mediaTypes?: string[];
  /** The body's schema, for the JSON media type if there is one. */
  schema?: JsonSchema;
  /** For handlers: the schemas of the media types that `schema` is not for. */
  otherSchemas?: Record<string, JsonSchema>;
  /** For handlers: by name on the wire. */
  headers?: Record<string, { schema: JsonSchema; required?: boolean }>;
  /** Top-level booleans that the schema pins. A successful status with another value is a failure. */
  flags?: Record<string, boolean>;
}
