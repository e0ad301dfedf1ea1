import { type ApiOperation, type FlatSchema, type Input, unlessBroken } from "@toolweft/core";
import { type BoundParam, isObject, mediaKind, type Param, setOwn } from "@toolweft/manifest";
import { type Sampling, sampleValue } from "./sample-value.ts";

/** Values for an operation's required inputs, for `limit`, and for a body that has something to show. */
export function exampleValues(declared: ApiOperation, inputs: Input[], sampling: Sampling): BoundParam[] {
  return inputs.flatMap(({ param, schema }) => {
    const isWanted = param.required || param.in === "body" || (param.in === "query" && param.name === "limit");
    if (!schema || !isWanted || param.value !== undefined) return [];
    const examples = unlessBroken(() => examplesFor(declared, param)) ?? [];
    const value =
      param.in === "body"
        ? sampleBody(param, schema, examples, sampling)
        : sampleValue(param.name, schema, examples, sampling);
    return value === undefined ? [] : [{ param, value }];
  });
}

function examplesFor(declared: ApiOperation, { in: place, name, mediaType = "", binary }: Param): unknown[] {
  if (place !== "body") {
    const parameter = declared.parameters().find((found) => found.in === place && found.name === name);
    return parameter?.examples() ?? [];
  }
  const contents = binary ? [] : (declared.body()?.contents ?? []);
  const sent = contents.find((content) => content.mediaType === mediaType) ?? contents[0];
  return sent?.examples() ?? [];
}

function sampleBody(param: Param, schema: FlatSchema, examples: unknown[], sampling: Sampling): unknown {
  const kind = mediaKind(param.mediaType ?? "");
  const isForm = kind === "form" || kind === "multipart";
  const value = sampleValue("body", schema, kind === "json" ? examples.map(parsed) : examples, sampling);
  if (isForm && !isObject(value))
    return kind === "form" && typeof value === "string" && value.includes("=") ? value : withAField({});
  if (!isObject(value) || Object.keys(value).length > 0) return value;
  if (kind === "multipart") return withAField(value);
  return param.required ? value : undefined;

  /** A multipart body cannot be empty, and is there for its file. */
  function withAField(form: Record<string, unknown>): unknown {
    const { fields } = sampling.schemas.summarise([schema]);
    const file = fields.find((field) => sampling.schemas.summarise(field.schemas).holder.isFile);
    const { name, schemas: [first] = [] } = file ?? fields[0] ?? { name: "field" };
    setOwn(form, name, first ? sampleValue(name, first, [], sampling) : "VALUE");
    return form;
  }
}

/** Authors often write a JSON example as a string. */
function parsed(example: unknown): unknown {
  return typeof example === "string" && /^\s*[[{]/.test(example)
    ? (unlessBroken(() => JSON.parse(example)) ?? example)
    : example;
}
