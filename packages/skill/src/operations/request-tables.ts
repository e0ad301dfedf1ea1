import { type FlatSchema, type Input, unlessBroken } from "@toolweft/core";
import { mediaKind, type Param } from "@toolweft/manifest";
import { writeQuery } from "@toolweft/runtime";
import type { ListedKeys } from "../examples/host-keys.ts";
import { spreadArgument } from "../examples/tool-call.ts";
import { joinSentences } from "../fields/cells.ts";
import { allowedValues } from "../fields/constraints.ts";
import type { InputTables } from "../fields/input-tables.ts";
import { requiredIn, typesIn } from "../fields/keywords.ts";
import type { Field, Summary } from "../fields/summary.ts";
import { typeName } from "../fields/type-name.ts";
import { paragraph, sentences } from "../markdown/prose.ts";
import { type Blocks, cellCode, code } from "../markdown/syntax.ts";

const HEADINGS = Object.entries({
  path: "### Path parameters",
  query: "### Query parameters",
  header: "### Header parameters",
  cookie: "### Cookie parameters",
});

/** A table for each place of a request, by the names on the wire. */
export function requestTables(inputs: Input[], tables: InputTables, terse: boolean): Blocks {
  const byPlace = Map.groupBy(inputs, ({ param }): string => (param.in === "querystring" ? "query" : param.in));
  const parameters: Blocks = [];
  for (const [place, heading] of HEADINGS) {
    const fields = byPlace.get(place)?.flatMap((input) => wireFields(input, tables));
    if (fields?.length) parameters.push(heading, tables.table(fields, terse));
  }
  const { param, schema } = byPlace.get("body")?.[0] ?? {};
  return param && schema ? [...parameters, ...bodyBlocks(param, schema, tables, terse)] : parameters;
}

function wireFields({ param, schema }: Input, { schemas }: InputTables): Field[] {
  const { name, value, required = false } = param;
  if (schema) {
    const summary = schemas.summarise([schema]);
    if (param.in === "querystring" && summary.size > 0) return summary.fields;
    return [{ name, schemas: [schema], required, note: wireForm(param, summary) }];
  }
  // The runtime fills this one in, and curl doesn't.
  return value === undefined
    ? []
    : [{ name, schemas: [{ shape: { keywords: { const: value } }, notes: {} }], required }];
}

/** How a list or an object is written, which an example shows only for a required one. */
function wireForm(param: Param, { leaves, fields }: Summary): string | undefined {
  if (param.mediaType) return `Sent as ${cellCode(param.mediaType)}.`;
  if (param.in !== "query") return undefined;
  const types = leaves.flatMap(typesIn);
  const value = types.includes("array") ? ["A", "B"] : types.includes("object") && { [fields[0]?.name ?? "KEY"]: "A" };
  const pairs = value && unlessBroken(() => writeQuery(param.name, value, param));
  return pairs ? `Sent as ${cellCode(pairs.join("&").replaceAll("%5B", "[").replaceAll("%5D", "]"))}.` : undefined;
}

function bodyBlocks(param: Param, schema: FlatSchema, tables: InputTables, terse: boolean): Blocks {
  const { mediaType = "application/json", required, binary } = param;
  const { schemas } = tables;
  // XML is sent as a string, whose structure is described apart.
  const { contentSchema } = schema.shape.keywords;
  const structure = contentSchema ? schemas.read(contentSchema) : schema;
  const summary = schemas.summarise([structure]);
  const { fields } = summary.holder;
  const what = binary ? "the bytes of a file" : typeName(summary, [structure]);
  // Many descriptions require fields and forget to require the body.
  const needsBody = required || fields.some((field) => field.required);
  const about = joinSentences([
    `${needsBody ? "Sent" : "Optional, sent"} as ${code(mediaType)}${what === "object" ? "" : `: ${what}`}.`,
    sentences(schema.notes.description ?? "", 700),
    allowedValues(summary, 60),
    alternatives(summary),
    fields.length > 0 && summary.holder !== summary ? "Each item has these fields:" : "",
    mediaKind(mediaType) === "form" && Object.values(param.encoding ?? {}).some(({ style }) => style === "deepObject")
      ? "Write a nested field as `parent[child]`, and a list as `name[]` or `name[0][child]`."
      : "",
  ]);
  return ["### Body", paragraph(about), fields.length > 0 && tables.table(fields, terse)];
}

/** A union's fields share one table, so this says which of them go together. */
function alternatives({ leaves, fields }: Summary): string {
  if (leaves.length < 2) return "";
  const always = new Set(fields.filter(({ required }) => required).map(({ name }) => name));
  const needs = leaves.map((keywords) => requiredIn(keywords).filter((name) => !always.has(name)));
  const sets = new Set(needs.map((names) => names.map(code).join(" + ") || "no further field"));
  return sets.size > 1 ? `It takes one of several forms, which need: ${[...sets].slice(0, 12).join("; or ")}.` : "";
}

/** One table of a tool's arguments, by the keys that the tool takes. */
export function argumentTable(
  inputs: Input[],
  tables: InputTables,
  terse: boolean,
  { top, below }: ListedKeys,
): Blocks {
  const fields = inputs.flatMap(({ param, schema }): Field[] => {
    const keyed = (...keys: string[]): string =>
      [param.group ?? [], keys]
        .flat()
        .map((key, depth) => (depth === 0 ? top(key) : below(key)))
        .join(".");
    const required = param.required === true && param.value === undefined;
    if (!schema) return [];
    const inBody = param.in === "body" ? tables.schemas.summarise([schema]).fields : [];
    if (param.argument !== undefined && inBody.length === 0)
      return [{ name: keyed(param.argument), schemas: [schema], required }];
    return inBody.flatMap((field) => {
      if (param.argument !== undefined) return [{ ...field, name: keyed(param.argument, field.name) }];
      const key = spreadArgument(param, field.name);
      return key === undefined ? [] : [{ ...field, name: keyed(key) }];
    });
  });
  return fields.length > 0 ? ["### Arguments", tables.table(fields, terse, below)] : [];
}
