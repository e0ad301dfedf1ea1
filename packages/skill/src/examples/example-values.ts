import {
  type ApiOperation,
  type ApiParameter,
  type FlatSchema,
  type Input,
  type Shape,
  unlessBroken,
} from "@toolweft/core";
import { type BoundParam, isObject, mediaKind, type Param, setOwn } from "@toolweft/manifest";
import { type Sampling, sampleValue } from "./sample-value.ts";

/** Values for an operation's required inputs, for `limit`, and for a body that has something to show. */
export type ExampleValues = (declared: ApiOperation, inputs: Input[]) => BoundParam[];

export function exampleValues(sampling: Sampling): ExampleValues {
  // Operations share their parameters.
  const known = new Map<ApiParameter | undefined, { shape: Shape; value: unknown }>();

  function parameterValue(declared: ApiOperation, { in: place, name }: Param, schema: FlatSchema): unknown {
    const parameter = declared.parameters().find((found) => found.name === name && found.in === place);
    const examples = (): unknown[] => (parameter && unlessBroken(parameter.examples)) ?? [];
    const earlier = parameter && known.get(parameter);
    // A cap gives one operation's parameter another shape.
    const value = earlier?.shape === schema.shape ? earlier.value : sampleValue(name, schema, examples(), sampling);
    known.set(parameter, { shape: schema.shape, value });
    return value;
  }

  return (declared, inputs) => {
    const values: BoundParam[] = [];
    for (const { param, schema } of inputs) {
      const isWanted = param.required || param.in === "body" || (param.in === "query" && param.name === "limit");
      if (!schema || !isWanted || param.value !== undefined) continue;
      const value =
        param.in === "body"
          ? sampleBody(param, schema, bodyExamples(declared, param), sampling)
          : parameterValue(declared, param, schema);
      if (value !== undefined) values.push({ param, value });
    }
    return values;
  };
}

function bodyExamples(declared: ApiOperation, { mediaType, binary }: Param): unknown[] {
  const contents = binary ? [] : (declared.body()?.contents ?? []);
  const sent = contents.find((content) => content.mediaType === mediaType) ?? contents[0];
  return (sent && unlessBroken(sent.examples))?.slice(0, 1) ?? [];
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
