import type { FlatSchema, SchemaReader } from "@toolweft/core";
import { memo } from "@toolweft/manifest";
import { firstSentence, sentences } from "../markdown/prose.ts";
import { cellCode, someOf, table } from "../markdown/syntax.ts";
import { andThen, descriptionOf, joinSentences, MOST_ROWS, separatorBelow } from "./cells.ts";
import { allowedValues, limitsAndDefault } from "./constraints.ts";
import { Schemas } from "./schemas.ts";
import type { Field, Summary } from "./summary.ts";
import { typeName } from "./type-name.ts";

const COLUMNS = ["Name", "Type", "Required", "Description"];

export interface InputTables {
  schemas: Schemas;
  /** Each field, and one level down. A `terse` table has only the first sentence of each. `keyOf` renames those below. */
  table(fields: Field[], terse: boolean, keyOf?: (key: string) => string): string;
}

export function inputTables(reader: SchemaReader): InputTables {
  const schemas = new Schemas(reader, "request");
  const whole = cellWriter(schemas, (markup) => sentences(markup, 700), 60);
  const brief = cellWriter(schemas, firstSentence, 20);

  return {
    schemas,
    table(fields, terse, keyOf = (key) => key) {
      const rows: string[] = [];
      const addRow = (name: string, field: Field, fieldsBelow: Field[]): void => {
        const { type, about } = (terse ? brief : whole)(field.schemas);
        const ending = andThen(namesOf(fieldsBelow, keyOf), field.note ?? "");
        rows.push(`| ${cellCode(name)} | ${type} | ${field.required ? "yes" : "no"} | ${andThen(about, ending)} |`);
      };
      // Every top-level field is listed, and those below while there is room.
      let room = MOST_ROWS - fields.length;
      for (const field of fields) {
        const summary = schemas.summarise(field.schemas);
        const below = summary.holder.fields;
        const hasRoom = below.length <= room;
        addRow(field.name, field, hasRoom ? [] : below);
        if (!hasRoom) continue;
        room -= below.length;
        for (const child of below) {
          addRow(
            field.name + separatorBelow(summary) + keyOf(child.name),
            child,
            schemas.summarise(child.schemas).holder.fields,
          );
        }
      }
      return table(COLUMNS, rows);
    },
  };
}

/** Operations share their parameters, so the cells of each are written once. */
function cellWriter(
  schemas: Schemas,
  shorten: (markup: string) => string,
  mostValues: number,
): (alternatives: FlatSchema[]) => { type: string; about: string } {
  const describe = memo(shorten);
  const write = (alternatives: FlatSchema[], summary: Summary = schemas.summarise(alternatives)) => ({
    type: typeName(summary, alternatives),
    about: joinSentences([
      descriptionOf(summary, alternatives, describe),
      allowedValues(summary, mostValues),
      ...limitsAndDefault(alternatives, summary.variants[0] ?? {}),
    ]),
  });
  const ofOne = memo((schema: FlatSchema) => write([schema]));
  return (alternatives) => (alternatives.length === 1 ? ofOne(alternatives[0] as FlatSchema) : write(alternatives));
}

/** What lies deeper than the table goes is at least named. */
function namesOf(fields: Field[], keyOf: (key: string) => string): string {
  if (fields.length === 0) return "";
  const requiredFirst = fields.toSorted((a, b) => Number(b.required) - Number(a.required));
  return `Fields: ${someOf(requiredFirst, 12, ({ name, required }) => cellCode(keyOf(name)) + (required ? " (required)" : ""))}.`;
}
