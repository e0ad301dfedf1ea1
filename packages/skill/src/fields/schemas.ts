import {
  type FlatSchema,
  type SchemaReader,
  type Shape,
  type SourceSchema,
  settleEnum,
  statedType,
  unlessBroken,
  viewer,
} from "@toolweft/core";
import { type JsonSchema, memo } from "@toolweft/manifest";
import { Summary } from "./summary.ts";

/** The schemas of one description as its requests or its responses have them. A broken one takes anything. */
export class Schemas {
  readonly #summaryOf = memo((shape: Shape) => new Summary([shape], this));
  readonly #viewOf: ReturnType<typeof viewer>;

  constructor(
    private readonly reader: SchemaReader,
    private readonly direction: "request" | "response",
  ) {
    this.#viewOf = viewer({ ...reader, read: this.read }, direction);
  }

  readonly read = (source: SourceSchema): FlatSchema => {
    try {
      return this.reader.read(source);
    } catch {
      return this.reader.read(true);
    }
  };

  /** Of one schema, or of several that are alternatives. */
  summarise(schemas: FlatSchema[]): Summary {
    const only = schemas.length === 1 && schemas[0];
    return only
      ? this.#summaryOf(only.shape)
      : new Summary(
          schemas.map(({ shape }) => shape),
          this,
        );
  }

  isHidden({ notes }: FlatSchema): boolean {
    return (this.direction === "request" ? notes.readOnly : notes.writeOnly) === true;
  }

  /** A shape's keywords with their type stated. No subschema is read, since most are never shown. */
  levelOf(shape: Shape): JsonSchema {
    const hasSubtypes = shape.discriminator && this.direction === "request";
    const keywords = (hasSubtypes && unlessBroken(() => this.reader.withSubtypes(shape))) || shape.keywords;
    const hasValues = keywords.enum !== undefined || keywords.const !== undefined;
    if (keywords.type && !hasValues) return keywords;
    const stated = { ...keywords, type: unlessBroken(() => statedType(keywords, this.read)) };
    if (hasValues) settleEnum(stated);
    return stated;
  }

  /** The same with each subschema read as a `FlatSchema`, and without hidden properties. */
  viewOf({ shape }: FlatSchema): JsonSchema {
    return unlessBroken(() => this.#viewOf(shape).keywords) ?? {};
  }
}
