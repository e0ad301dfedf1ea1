import {
  hasLongNumber,
  isDeeperThan,
  type JsonSchema,
  mediaKind,
  type PlainObject,
  parseJson,
} from "@toolweft/manifest";
import { jsonTypeOf, SchemaView } from "../../arguments/schema-view.ts";
import { MAX_ARGUMENT_DEPTH } from "../../limits.ts";
import type { Pair } from "../../request/styles.ts";
import { definitionsOf } from "../contract/operations.ts";
import { BadRequest } from "../errors.ts";
import { Checker } from "../schema/checker.ts";

export const tooDeep = (): BadRequest =>
  new BadRequest(`The input is nested deeper than the limit of ${MAX_ARGUMENT_DEPTH} levels.`);

const MAY_BE_JSON = /^\s*([[{"\d-]|true|false|null)/;

/** Undefined for a text that is no JSON. */
function jsonIn(text: string): unknown {
  // Most texts are plain words, and a failed parse is slow.
  if (!MAY_BE_JSON.test(text)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (isDeeperThan(MAX_ARGUMENT_DEPTH, value)) throw tooDeep();
  // The parser that keeps every digit recurses, so it comes after the depth is known.
  return hasLongNumber(text) ? parseJson(text) : value;
}

/** On the wire every value is text. This gives it the type that its schema asks for. */
export class Values {
  readonly view: SchemaView;
  readonly checker: Checker;

  constructor(root: JsonSchema) {
    this.view = new SchemaView(root);
    this.checker = new Checker(definitionsOf(root));
  }

  /** The first reading that fits, or else the one whose mistake is the most useful to hear of. */
  best(schema: unknown, ...readings: unknown[]): unknown {
    const possible = readings.filter((reading) => reading !== undefined);
    const fitting = possible.findIndex((reading) => this.checker.fits(schema, reading));
    if (fitting >= 0) return possible[fitting];
    return possible.find((reading) => this.view.canTake(schema, jsonTypeOf(reading))) ?? possible[0];
  }

  /** Text as itself, or else as the JSON of a number, a flag or a structure. */
  scalar(schema: unknown, text: string, prefersJson = false): unknown {
    if (!prefersJson && this.checker.fits(schema, text)) return text;
    const parsed = text === "" ? null : jsonIn(text);
    const typed = typeof parsed === "string" ? undefined : parsed;
    return prefersJson && text !== "" ? this.best(schema, typed, text) : this.best(schema, text, typed);
  }

  /** A parameter that is written in a media type. */
  inMedia(schema: unknown, text: string, mediaType: string, name: string): unknown {
    if (mediaKind(mediaType) !== "json") return this.scalar(schema, text);
    const value = jsonIn(text);
    if (value === undefined) throw new BadRequest(`${name} must be JSON.`);
    return value;
  }

  list(schema: unknown, texts: string[], prefersJson = false): unknown[] | undefined {
    if (!this.view.canTake(schema, "array")) return undefined;
    return texts.map((text, index) => this.scalar(this.view.child(schema, index), text, prefersJson));
  }

  object(schema: unknown, pairs: Pair[] | undefined): PlainObject | undefined {
    if (!pairs || !this.view.canTake(schema, "object")) return undefined;
    return Object.fromEntries(pairs.map(([key, text]) => [key, this.scalar(this.view.child(schema, key), text)]));
  }

  /** The texts that came under one name. */
  repeated(schema: unknown, texts: string[], prefersJson = false): unknown {
    const list = this.list(schema, texts, prefersJson);
    if (texts.length > 1) return list ?? texts;
    const one = this.scalar(schema, texts[0] as string, prefersJson);
    return Array.isArray(one) && !prefersJson ? this.best(schema, list, one) : this.best(schema, one, list);
  }

  /** Whether a schema says that it takes a list or an object, rather than just allowing anything. */
  expects(schema: unknown, type: "array" | "object"): boolean {
    return [...this.view.branches(schema)].some((branch) => [branch.type].flat().includes(type));
  }
}
