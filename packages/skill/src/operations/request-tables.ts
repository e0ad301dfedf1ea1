import type { FlatSchema, Input } from "@toolweft/core";
import { mediaKind, type Param, type ParamPlace } from "@toolweft/manifest";
import { spreadArgument } from "../examples/tool-call.ts";
import { innerFields, joinSentences } from "../fields/cells.ts";
import { allowedValues } from "../fields/constraints.ts";
import type { InputTables } from "../fields/input-tables.ts";
import { type Field, requiredIn } from "../fields/schema-summary.ts";
import { typeName } from "../fields/type-name.ts";
import { paragraph, sentences } from "../markdown/prose.ts";
import { type Blocks, code } from "../markdown/syntax.ts";

const HEADINGS: [heading: string, ...places: ParamPlace[]][] = [
  ["Path parameters", "path"],
  ["Query parameters", "query", "querystring"],
  ["Header parameters", "header"],
  ["Cookie parameters", "cookie"],
];

/** A table for each place of a request, by the names on the wire. */
export function requestTables(inputs: Input[], tables: InputTables, terse: boolean): Blocks {
  const parameters = HEADINGS.flatMap(([heading, ...places]) => {
    const fields = inputs
      .filter(({ param }) => places.includes(param.in))
      .flatMap((input) => wireFields(input, tables));
    return fields.length > 0 ? [`### ${heading}`, tables.table(fields, terse)] : [];
  });
  const { param, schema } = inputs.find((input) => input.param.in === "body") ?? {};
  return param && schema ? [...parameters, ...bodyBlocks(param, schema, tables, terse)] : parameters;
}

function wireFields({ param, schema }: Input, { summarise }: InputTables): Field[] {
  const { name, value, required = false } = param;
  if (schema && param.in === "querystring" && summarise([schema]).fields.length > 0) return summarise([schema]).fields;
  if (schema) return [{ name, schemas: [schema], required }];
  // The runtime fills this one in, and curl doesn't.
  return value === undefined
    ? []
    : [{ name, schemas: [{ shape: { keywords: { const: value } }, notes: {} }], required }];
}

function bodyBlocks(param: Param, schema: FlatSchema, tables: InputTables, terse: boolean): Blocks {
  const { mediaType = "application/json", required, binary } = param;
  const { summarise } = tables;
  // XML is sent as a string, whose structure is described apart.
  const structure = (summarise([schema]).variants[0]?.contentSchema as FlatSchema | undefined) ?? schema;
  const { path, fields } = innerFields([structure], summarise);
  const what = binary ? "the bytes of a file" : typeName([structure], summarise);
  const about = joinSentences([
    `${required ? "Required" : "Optional"}, as ${code(mediaType)}${what === "object" ? "" : `: ${what}`}.`,
    sentences(schema.notes.description ?? "", 700),
    allowedValues([schema], summarise, 60),
    alternatives(structure, tables),
    fields.length > 0 && path !== "." ? "Each item has these fields:" : "",
    mediaKind(mediaType) === "form" && Object.values(param.encoding ?? {}).some(({ style }) => style === "deepObject")
      ? "Write a nested field as `parent[child]`."
      : "",
  ]);
  return ["### Body", paragraph(about), fields.length > 0 && tables.table(fields, terse)];
}

/** A union's fields share one table, so this says which of them go together. */
function alternatives(schema: FlatSchema, { summarise }: InputTables): string {
  const { leaves, fields } = summarise([schema]);
  const always = new Set(fields.filter(({ required }) => required).map(({ name }) => name));
  const needs = leaves.map((keywords) => requiredIn(keywords).filter((name) => !always.has(name)));
  const sets = new Set(needs.map((names) => names.map(code).join(" + ") || "no further field"));
  return sets.size > 1 ? `It takes one of several forms, which need: ${[...sets].slice(0, 12).join("; or ")}.` : "";
}

/** One table of a tool's arguments, by the keys that the tool takes. */
export function argumentTable(inputs: Input[], tables: InputTables, terse: boolean): Blocks {
  const fields = inputs.flatMap(({ param, schema }): Field[] => {
    const keyed = (key: string): string => (param.group === undefined ? key : `${param.group}.${key}`);
    const required = param.required === true && param.value === undefined;
    if (!schema) return [];
    if (param.argument !== undefined) return [{ name: keyed(param.argument), schemas: [schema], required }];
    return tables.summarise([schema]).fields.flatMap((field) => {
      const key = spreadArgument(param, field.name);
      return key === undefined ? [] : [{ ...field, name: keyed(key), required: required && field.required }];
    });
  });
  return fields.length > 0 ? ["### Arguments", tables.table(fields, terse)] : [];
}
