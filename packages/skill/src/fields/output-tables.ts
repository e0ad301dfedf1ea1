import type { SchemaReader } from "@toolweft/core";
import { memo } from "@toolweft/manifest";
import { firstSentence } from "../markdown/prose.ts";
import { cellCode, table } from "../markdown/syntax.ts";
import { andThen, descriptionOf, MOST_ROWS, separatorBelow } from "./cells.ts";
import { allowedValues } from "./constraints.ts";
import { Schemas } from "./schemas.ts";
import type { Field, Summary } from "./summary.ts";
import { typeName } from "./type-name.ts";

const COLUMNS = ["Field", "Type", "Description"];
/** A response's fields are listed a level down only while its table stays this short. */
const SHORT_RESPONSE = 60;
/** An object with no more fields than this may only wrap what was asked for. */
const ENVELOPE_FIELDS = 6;

export interface OutputTables {
  schemas: Schemas;
  /** Empty for a schema without fields. The same schema gives the same string at no cost. */
  table(summary: Summary): string;
}

export function outputTables(reader: SchemaReader): OutputTables {
  const schemas = new Schemas(reader, "response");
  const describe = memo(firstSentence);
  const cells = memo((field: Field): string => {
    const summary = schemas.summarise(field.schemas);
    const about = andThen(descriptionOf(summary, field.schemas, describe), allowedValues(summary, 12));
    return `${typeName(summary, field.schemas)} | ${about} |`;
  });

  const tableOf = memo(({ fields }: Summary): string => {
    const summaries = fields.map((field) => schemas.summarise(field.schemas));
    const isShort = summaries.reduce((rows, { holder }) => rows + 1 + holder.size, 0) <= SHORT_RESPONSE;
    const rows: string[] = [];
    for (const [index, field] of fields.entries()) {
      const summary = summaries[index] as Summary;
      const separator = separatorBelow(summary);
      const isWrapped = fields.length <= (separator === "." ? 2 : ENVELOPE_FIELDS);
      rows.push(`| ${cellCode(field.name)} | ${cells(field)}`);
      if (!isShort && !isWrapped) continue;
      for (const child of summary.holder.fields)
        rows.push(`| ${cellCode(field.name + separator + child.name)} | ${cells(child)}`);
    }
    if (rows.length <= MOST_ROWS) return rows.length > 0 ? table(COLUMNS, rows) : "";
    return `${table(COLUMNS, rows.slice(0, MOST_ROWS))}\n\n${rows.length - MOST_ROWS} more fields are not listed.`;
  });

  return { schemas, table: (summary) => tableOf(summary.holder) };
}
