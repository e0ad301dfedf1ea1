import { mediaKind, own, type Param, type PlainObject, type Serialisation } from "@toolweft/manifest";
import { listOf } from "../../arguments/schema-view.ts";
import { hasStyle } from "../../request/form.ts";
import type { Pair } from "../../request/styles.ts";
import { BadRequest } from "../errors.ts";
import { readBrackets } from "./brackets.ts";
import { type Decode, readDelimited } from "./texts.ts";
import type { Values } from "./values.ts";

/** A parameter, or a field of a form. */
export interface Named extends Serialisation {
  name: string;
  schema: unknown;
  required?: boolean;
}

/** Reads the styles that are written as names with values: a query, cookies or a form. */
export class PairReader {
  private readonly raw = new Map<string, string[]>();
  private readonly taken = new Set<string>();

  /** `names` are spoken for, so that no exploded object takes one as a field. */
  constructor(
    private readonly values: Values,
    pairs: Pair[],
    private readonly decode: Decode,
    private readonly names: readonly Named[],
  ) {
    for (const [key, text] of pairs) this.raw.getOrInsert(key, []).push(text);
  }

  styled(named: Named): unknown {
    const { name, schema, style = "form", explode = style === "form" || style === "cookie", mediaType } = named;
    const { values, decode } = this;
    if (style === "deepObject" && !mediaType) return this.bracketed(named) ?? this.nothing(named);
    const [first, ...more] = this.take(name);
    if (mediaType) {
      if (more.length > 0) throw new BadRequest(`${name} must be given once.`);
      return first === undefined ? undefined : values.inMedia(schema, decode(first), mediaType, name);
    }
    const object = explode && values.expects(schema, "object") ? this.exploded(named) : undefined;
    if (first === undefined) return object ?? this.nothing(named);
    if (!explode && more.length === 0) return readDelimited(values, schema, first, { style }, decode);
    return values.best(schema, object, values.repeated(schema, [first, ...more].map(decode)));
  }

  /** A form's field that has no style: a list repeats, and an object is JSON. */
  plain(named: Named): unknown {
    const texts = this.take(named.name).map(this.decode);
    if (texts.length === 0) return this.nothing(named);
    return this.values.repeated(named.schema, texts, mediaKind(named.mediaType ?? "") === "json");
  }

  untaken(): string[] {
    return [...this.raw.keys()].filter((key) => !this.taken.has(key));
  }

  private take(key: string): string[] {
    this.taken.add(key);
    return this.raw.get(key) ?? [];
  }

  /** An empty list leaves no trace on the wire. */
  private nothing({ schema, required }: Named): [] | undefined {
    return required && this.values.expects(schema, "array") && this.values.checker.fits(schema, []) ? [] : undefined;
  }

  private bracketed({ name, schema }: Named): unknown {
    const pairs = [...this.raw.keys()]
      .filter((key) => isUnder(name, key))
      .flatMap((key) => this.take(key).map((text): Pair => [key.slice(name.length), this.decode(text)]));
    return pairs.length > 0 ? readBrackets(this.values, schema, pairs) : undefined;
  }

  private exploded(named: Named): PlainObject | undefined {
    const { values } = this;
    const { schema } = named;
    const declared = values.view.keys(schema);
    const others = this.names.filter((other) => other !== named);
    const theirFields = others.flatMap((other) => values.view.keys(other.schema));
    const isSpare = (key: string): boolean =>
      key !== named.name &&
      (declared.length === 0 || values.view.child(schema, key) !== undefined) &&
      !theirFields.includes(key);
    const keys = [...this.raw.keys()].filter(
      (key) => !others.some(({ name }) => isUnder(name, key)) && (declared.includes(key) || isSpare(key)),
    );
    const field = (key: string) => values.repeated(values.view.child(schema, key), this.take(key).map(this.decode));
    return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, field(key)])) : undefined;
  }
}

const isUnder = (name: string, key: string): boolean =>
  key === name || (key.startsWith(`${name}[`) && key.endsWith("]"));

/** The object that a form's pairs spell. `typeOf` gives the media type that a field came in, if it said. */
export function readForm(
  values: Values,
  schema: unknown,
  { encoding = {} }: Param,
  { pairs, decode, typeOf }: { pairs: Pair[]; decode: Decode; typeOf?: (name: string) => string | undefined },
): PlainObject {
  const required = listOf([...values.view.branches(schema)][0]?.required);
  const fieldFor = (name: string): Named => ({
    mediaType: typeOf?.(name),
    ...own(encoding, name),
    name,
    schema: values.view.child(schema, name),
    required: required.includes(name),
  });
  const fields = [...new Set([...values.view.keys(schema), ...Object.keys(encoding)])].map(fieldFor);
  const reader = new PairReader(values, pairs, decode, fields);
  const read = (field: Named): [string, unknown] => [
    field.name,
    hasStyle(field) ? reader.styled(Object.assign(field, { mediaType: undefined })) : reader.plain(field),
  ];
  const declared = fields.map(read);
  const all = [...declared, ...reader.untaken().map(fieldFor).map(read)];
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}
