import type { JsonSchema, PlainObject } from "@toolweft/manifest";

/** A schema as a description writes it, in any dialect and any state of repair. */
export type SourceSchema = unknown;

/** What one use of a schema says about its value, apart from what the value must look like. */
export interface Notes {
  description?: string;
  default?: unknown;
  /** The first one, as it is written. */
  example?: unknown;
  nullable?: boolean;
  deprecated?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  /** It says outright that it takes further fields, which matters where undeclared ones are dropped. */
  open?: boolean;
  xmlName?: string;
  xmlWrapped?: boolean;
}

/** Constraints. All uses of one definition share its shape, whatever notes they add. */
export interface Shape {
  /** Valid 2020-12 keywords, except that each subschema is still a `SourceSchema`. */
  keywords: JsonSchema;
  discriminator?: Discriminator;
}

export interface Discriminator {
  property: string;
  /** The schema that declares it. */
  owner: PlainObject;
  mapping: PlainObject;
}

/** The top level of a schema, with its `$ref` followed and its `allOf` merged. */
export interface FlatSchema {
  shape: Shape;
  notes: Notes;
  /** The named schema that the shape comes from. */
  definition?: Definition;
}

export interface Definition {
  name: string;
  source: SourceSchema;
}

/** Reads the schemas of one description a level at a time, so that cycles and unused parts cost nothing. */
export interface SchemaReader {
  /** The description's reusable schemas. */
  named: PlainObject;
  /** It throws a `ToolweftError` for a broken reference. */
  read(source: SourceSchema): FlatSchema;
  /** What a value may be: the branches of a union, or the subtypes that a discriminator tells apart. */
  withSubtypes(shape: Shape): JsonSchema;
  examples(source: SourceSchema): unknown[];
}
