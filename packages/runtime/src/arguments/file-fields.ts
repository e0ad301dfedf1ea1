import {
  isObject,
  type JsonSchema,
  mapValues,
  mediaKind,
  type Operation,
  own,
  type PlainObject,
} from "@toolweft/manifest";
import { isFileArgument, isRawBody } from "../request/bytes.ts";

/** Descriptions often call an upload a plain string, so a raw body or a multipart field that is given a file is not held to its schema. */
export function schemaAllowingFiles(inputSchema: JsonSchema, operation: Operation, given: PlainObject): JsonSchema {
  const raw = operation.params.find(isRawBody)?.argument;
  if (raw !== undefined && isFileArgument(own(given, raw))) {
    return { ...inputSchema, properties: { ...(inputSchema.properties as PlainObject), [raw]: true } };
  }
  const { argument, spread, encoding } =
    operation.params.find((param) => param.in === "body" && mediaKind(param.mediaType ?? "") === "multipart") ?? {};
  const body = spread ? given : argument && own(given, argument);
  if (!isObject(body)) return inputSchema;
  const files = Object.keys(body).filter(
    (field) => !own(encoding, own(spread?.fields, field) ?? field)?.binary && [body[field]].flat().some(isFileArgument),
  );
  if (files.length === 0) return inputSchema;

  const freed = (schema: unknown): unknown => {
    if (!isObject(schema)) return schema;
    return mapValues(schema, (value, keyword) => {
      if (keyword === "properties")
        return mapValues(value as PlainObject, (field, name) => files.includes(name) || field);
      return /^(all|any|one)Of$/.test(keyword) ? (value as unknown[]).map(freed) : value;
    });
  };
  if (spread) return freed(inputSchema) as JsonSchema;
  return {
    ...inputSchema,
    properties: mapValues(inputSchema.properties as PlainObject, (schema, name) =>
      name === argument ? freed(schema) : schema,
    ),
    $defs: isObject(inputSchema.$defs) ? mapValues(inputSchema.$defs, freed) : undefined,
  };
}
