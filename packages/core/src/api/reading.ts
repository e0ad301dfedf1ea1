import type { PlainObject, SecurityRequirement } from "@toolweft/manifest";
import type { ApiBody, ApiParameter, ApiResponse } from "./model.ts";
import type { References } from "./references.ts";

/** An operation as it is written, with the path item around it. */
export interface WrittenOperation {
  fields: PlainObject;
  pathItem: PlainObject;
}

/** The parts in which Swagger 2.0 and OpenAPI 3 differ. */
export interface Dialect {
  namedSchemas: PlainObject;
  securitySchemes: PlainObject;
  baseUrl?: string;
  ownBaseUrl(operation: WrittenOperation): string | undefined;
  /** Undefined for one that is part of the body. */
  parameter(fields: PlainObject): ApiParameter | undefined;
  body(operation: WrittenOperation): ApiBody | undefined;
  response(fields: PlainObject, operation: WrittenOperation): ApiResponse;
}

/** What the readers of one document share. */
export interface Reading {
  references: References;
  dialect: Dialect;
  security(operation: PlainObject): SecurityRequirement[];
}
