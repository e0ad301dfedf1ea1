import { memo, type SchemaReader } from "@toolweft/core";
import { firstSentence, sentences } from "../markdown/prose.ts";
import { cellCode, someOf, table } from "../markdown/syntax.ts";
import { deprecation, descriptionOf, innerFields, joinSentences, MOST_ROWS } from "./cells.ts";
import { allowedValues, limitsAndDefault } from "./constraints.ts";
import { type Field, type Summarise, schemaSummaries } from "./schema-summary.ts";
import { typeName } from "./type-name.ts";

export interface InputTables {
  summarise: Summarise;
  /** Each field, and one level down. A `terse` table has only the first sentence of each. */
  table(fields: Field[], terse: boolean): string;
}

export function inputTables(reader: SchemaReader): InputTables {
  const summarise = schemaSummaries(reader, "request");
  const whole = memo((markup: string) => sentences(markup, 700));
  const brief = memo(firstSentence);

  function cells({ schemas, required }: Field, describe: (markup: string) => string, namesFields: boolean): string {
    const inner = namesFields ? innerFields(schemas, summarise).fields : [];
    const nameOf = (field: Field): string => cellCode(field.name) + (field.required ? " (required)" : "");
    const about = joinSentences([
      deprecation(schemas),
      describe(descriptionOf(schemas)),
      allowedValues(schemas, summarise, describe === whole ? 60 : 20),
      ...limitsAndDefault(schemas, summarise(schemas).variants[0] ?? {}),
      inner.length > 0 ? `Fields: ${someOf(requiredFirst(inner), 12, nameOf)}.` : "",
    ]);
    return `${typeName(schemas, summarise)} | ${required ? "yes" : "no"} | ${about} |`;
  }

  function rowsOf(field: Field, terse: boolean, hasRoom: boolean): string[] {
    const { path, fields } = innerFields(field.schemas, summarise);
    const describe = terse ? brief : whole;
    const below = (hasRoom ? fields : []).map(
      (child) => `| ${cellCode(field.name + path + child.name)} | ${cells(child, describe, true)}`,
    );
    return [`| ${cellCode(field.name)} | ${cells(field, describe, !hasRoom)}`, ...below];
  }

  return {
    summarise,
    table(fields, terse) {
      // Every top-level field is listed, and those below while there is room.
      let room = MOST_ROWS - fields.length;
      const rows = fields.flatMap((field) => {
        const below = innerFields(field.schemas, summarise).fields.length;
        const hasRoom = below <= room;
        if (hasRoom) room -= below;
        return rowsOf(field, terse, hasRoom);
      });
      return table(["Name", "Type", "Required", "Description"], rows);
    },
  };
}

const requiredFirst = (fields: Field[]): Field[] => fields.toSorted((a, b) => Number(b.required) - Number(a.required));
