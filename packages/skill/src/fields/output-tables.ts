import { type FlatSchema, memo, type SchemaReader } from "@toolweft/core";
import { firstSentence } from "../markdown/prose.ts";
import { cellCode, table } from "../markdown/syntax.ts";
import { deprecation, descriptionOf, innerFields, joinSentences, MOST_ROWS } from "./cells.ts";
import { allowedValues } from "./constraints.ts";
import { type Field, type Summarise, schemaSummaries } from "./schema-summary.ts";
import { typeName } from "./type-name.ts";

/** A response's fields are listed a level down only while its table stays this short. */
const SHORT_RESPONSE = 60;
/** An object with no more fields than this may only wrap what was asked for. */
const ENVELOPE_FIELDS = 6;

export interface OutputTables {
  summarise: Summarise;
  /** Empty for a schema without fields. The same schema gives the same string at no cost. */
  table(schema: FlatSchema): string;
}

export function outputTables(reader: SchemaReader): OutputTables {
  const summarise = schemaSummaries(reader, "response");
  const brief = memo(firstSentence);
  const cells = memo(({ schemas }: Field): string => {
    const about = [deprecation(schemas), brief(descriptionOf(schemas)), allowedValues(schemas, summarise, 12)];
    return `${typeName(schemas, summarise)} | ${joinSentences(about)} |`;
  });

  const tableOf = memo((fields: Field[]): string => {
    const inner = fields.map((field) => ({ field, ...innerFields(field.schemas, summarise) }));
    const total = inner.reduce((sum, { fields }) => sum + 1 + fields.length, 0);
    const isEnvelope = fields.length <= ENVELOPE_FIELDS;
    const rows = inner.flatMap(({ field, path, fields: below }) => [
      `| ${cellCode(field.name)} | ${cells(field)}`,
      ...(total <= SHORT_RESPONSE || (isEnvelope && (path === "[]." || fields.length < 3)) ? below : []).map(
        (child) => `| ${cellCode(field.name + path + child.name)} | ${cells(child)}`,
      ),
    ]);
    return rows.length > 0 ? limitedTable(["Field", "Type", "Description"], rows) : "";
  });

  return { summarise, table: (schema) => tableOf(innerFields([schema], summarise).fields) };
}

function limitedTable(titles: string[], rows: string[]): string {
  const more = rows.length - MOST_ROWS;
  return table(titles, rows.slice(0, MOST_ROWS)) + (more > 0 ? `\n\n${more} more fields are not listed.` : "");
}
