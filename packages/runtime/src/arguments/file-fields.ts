import { isObject, type JsonSchema, mapValues, mediaKind, own, type PlainObject, type Tool } from "@toolweft/manifest";
import { isFileArgument } from "../request/bytes.ts";

/** Descriptions often call an upload a plain string, so a multipart field that is given a file is not held to its schema. */
export function schemaAllowingFiles({ inputSchema, operation }: Tool, given: PlainObject): JsonSchema {
  const { argument, encoding } =
    operation.params.find((param) => param.in === "body" && mediaKind(param.mediaType ?? "") === "multipart") ?? {};
  const body = argument === undefined ? undefined : own(given, argument);
  if (!isObject(body)) return inputSchema;
  const files = Object.keys(body).filter(
    (field) => !own(encoding, field)?.binary && [body[field]].flat().some(isFileArgument),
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
  return {
    ...inputSchema,
    properties: mapValues(inputSchema.properties as PlainObject, (schema, name) =>
      name === argument ? freed(schema) : schema,
    ),
    $defs: isObject(inputSchema.$defs) ? mapValues(inputSchema.$defs, freed) : undefined,
  };
}
