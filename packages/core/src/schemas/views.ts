import { type JsonSchema, memo } from "@toolweft/manifest";
import { asList } from "../loose.ts";
import type { FlatSchema, SchemaReader, Shape, SourceSchema } from "./flat-schema.ts";
import { withOverlapsAllowed } from "./overlaps.ts";
import { branchesOf, mapSubschemas, propertiesOf, UNIONS } from "./subschemas.ts";
import { settleEnum, statedType } from "./types.ts";

/** A shape as a request or a response has it. */
export interface View {
  /** Final 2020-12 keywords, except that each subschema is a `FlatSchema`. */
  keywords: JsonSchema;
  subschemas: FlatSchema[];
  /** The fields that travel only in the other direction. */
  withheld: string[];
}

export type Direction = "request" | "response";

/** Keywords whose subschemas apply to the same value, so that a cycle through them would never end. */
const IN_PLACE = ["oneOf", "anyOf", "allOf", "not", "if", "then", "else"];

export function viewer(
  schemas: Pick<SchemaReader, "read" | "withSubtypes">,
  direction: Direction,
  withSubtypes = direction === "request",
): (shape: Shape) => View {
  const { read } = schemas;
  const hidden = direction === "request" ? "readOnly" : "writeOnly";
  const keywordsOf = withSubtypes ? schemas.withSubtypes : (shape: Shape) => shape.keywords;

  /** Every shape that applies to the same value as `source` does. */
  function shapesInPlace(source: SourceSchema): Set<Shape> {
    const shapes = new Set([read(source).shape]);
    for (const shape of shapes) {
      const keywords = keywordsOf(shape);
      for (const keyword of IN_PLACE) for (const inner of asList(keywords[keyword])) shapes.add(read(inner).shape);
    }
    return shapes;
  }

  /** A branch that leads back to its own union gives way to the branches that it adds. */
  function withoutLoops(shape: Shape, keywords: JsonSchema): JsonSchema {
    if (!IN_PLACE.some((keyword) => keyword in keywords)) return keywords;
    const loops = (source: SourceSchema): boolean => shapesInPlace(source).has(shape);
    const looping = IN_PLACE.filter((keyword) => asList(keywords[keyword]).some(loops));
    if (looping.length === 0) return keywords;
    const sound = { ...keywords };
    for (const keyword of looping) {
      const branches = new Set(UNIONS.some((union) => union === keyword) ? asList(keywords[keyword]) : []);
      for (const branch of branches) {
        const inner = keywordsOf(read(branch).shape);
        if (loops(branch)) for (const added of asList(inner.oneOf ?? inner.anyOf)) branches.add(added);
      }
      sound[keyword] = [...branches].filter((branch) => !loops(branch));
      if (asList(sound[keyword]).length === 0) delete sound[keyword];
    }
    return sound;
  }

  /** A closed object that leaves its fields to the branches of a union would refuse every one of them. */
  function withBranchFields(keywords: JsonSchema): JsonSchema {
    if (keywords.additionalProperties !== false || direction === "response") return keywords;
    const declared = propertiesOf(keywords);
    const further = branchesOf(keywords)
      .flatMap((branch) => [...shapesInPlace(branch)])
      .flatMap((shape) => Object.entries(propertiesOf(keywordsOf(shape))))
      .filter(([name, field]) => !Object.hasOwn(declared, name) && !read(field).notes[hidden]);
    if (further.length === 0) return keywords;
    return { ...keywords, properties: { ...declared, ...Object.fromEntries(further.map(([name]) => [name, true])) } };
  }

  return memo((shape: Shape): View => {
    const whole = withBranchFields(keywordsOf(shape));
    const all = propertiesOf(whole);
    const withheld = Object.keys(all).filter((name) => read(all[name]).notes[hidden]);
    const sound = withoutLoops(shape, satisfiable(withoutFields(whole, withheld)));
    const sources = direction === "request" ? withOverlapsAllowed(sound, read) : sound;
    const subschemas: FlatSchema[] = [];
    const type = statedType(sources, read);
    const keywords = mapSubschemas(type === undefined ? sources : { type, ...sources }, (source) => {
      const flat = read(source);
      subschemas.push(flat);
      return flat;
    });
    if (keywords.enum || "const" in keywords) settleEnum(keywords);
    return { keywords, subschemas, withheld };
  });
}

function withoutFields(keywords: JsonSchema, names: string[]): JsonSchema {
  if (names.length === 0) return keywords;
  const kept = Object.entries(propertiesOf(keywords)).filter(([name]) => !names.includes(name));
  const required = asList(keywords.required).filter((name) => !names.includes(name as string));
  const shown: JsonSchema = { ...keywords, properties: Object.fromEntries(kept), required };
  if (required.length === 0) delete shown.required;
  return shown;
}

/** A closed object may require a field that it does not declare. Either may be the slip, so the field is optional. */
function satisfiable(keywords: JsonSchema): JsonSchema {
  if (keywords.additionalProperties !== false || keywords.patternProperties) return keywords;
  const declared = propertiesOf(keywords);
  const missing = (asList(keywords.required) as string[]).filter((name) => !Object.hasOwn(declared, name));
  if (missing.length === 0) return keywords;
  const properties = { ...declared, ...Object.fromEntries(missing.map((name) => [name, true])) };
  return { ...withoutFields(keywords, missing), properties };
}

/** Handlers drop the fields that are named so. One that is just left out could pass as a further field. */
export function namingWithheld(schema: JsonSchema, { withheld }: View, mark: "readOnly" | "writeOnly"): JsonSchema {
  if (withheld.length === 0) return schema;
  const named = Object.fromEntries(withheld.map((name) => [name, { [mark]: true }]));
  return { ...schema, properties: { ...propertiesOf(schema), ...named } };
}
