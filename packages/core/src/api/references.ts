import {
  didYouMean,
  isObject,
  memo,
  once,
  type PlainObject,
  percentDecoded,
  ToolweftError,
  tokensOf,
  valueAt,
} from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { UNREAD_KEY } from "../load/description.ts";
import { asObject } from "../loose.ts";
import { type Place, placesIn, pointerTo } from "../places.ts";
import { unlessBroken } from "../problems.ts";

/** Follows the `$ref`s of one document. Only a reference that is no plain pointer makes it walk the whole. */
export interface References {
  /** What a reference names, if anything. `holder` is the object that it stands in. */
  find(reference: string, holder: PlainObject): unknown;
  /** What the `$ref` of an object names. */
  target(holder: PlainObject): unknown;
  /** The object at the end of a chain of references, with the fields beside each `$ref` laid over it. */
  follow(node: unknown): PlainObject;
  /** The same for a part that many operations share. When it is broken, each that needs it reports that. */
  followShared(node: unknown): PlainObject;
  pointerOf(node: unknown): string | undefined;
}

export function referencesIn(document: PlainObject): References {
  const places = once(() => placesIn(document));
  const identified = once(() => identifiersIn(places().values()));
  const atPointer = memo((reference: string) => inside(document, reference));

  function find(reference: string, holder: PlainObject): unknown {
    const direct = atPointer(reference);
    if (direct !== undefined) return direct;
    const [address = "", fragment = ""] = reference.split(/#(.*)/s);
    if (fragment !== "" && !fragment.startsWith("/")) return identified().get(`#${fragment}`);
    const passing = address === "" ? through(tokensOf(percentDecoded(fragment))) : undefined;
    if (passing !== undefined) return passing;
    // A schema with an `$id`, or one pasted from its own file, refers to its parts from its own root.
    for (let place = places().get(holder); place; place = place.parent) {
      const root = address === "" ? place.node : identified().get(absolute(address, place.node.$id));
      const found = inside(root, `#${fragment}`);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  /** A pointer may pass through references, as when `components.schemas` is a file of its own. */
  function through(tokens: string[]): unknown {
    let value: unknown = document;
    for (const token of tokens) {
      const { $ref } = asObject(value);
      value = valueAt(value, [token]) ?? (typeof $ref === "string" ? valueAt(atPointer($ref), [token]) : undefined);
    }
    return value;
  }

  function target(holder: PlainObject): unknown {
    const reference = String(holder.$ref);
    const unread = holder[UNREAD_KEY];
    const found = unread === undefined ? find(reference, holder) : undefined;
    if (found !== undefined && found !== null) return found;
    const message = `The reference "${reference}" leads nowhere.${unread === undefined ? "" : ` ${unread}`}`;
    const fix = unread === undefined ? adviceFor(reference, document) : "Mend the reference or its file.";
    throw new ToolweftError("unresolved-reference", message, { pointer: `${pointerOf(holder) ?? ""}/$ref`, fix });
  }

  function follow(node: unknown, hops = 0): PlainObject {
    if (!isObject(node) || node.$ref === undefined) return asObject(node);
    if (hops > LIMITS.nesting) {
      const message = `The reference "${node.$ref}" leads only to further references.`;
      throw new ToolweftError("circular-reference", message, { pointer: pointerOf(node), fix: "Break the circle." });
    }
    const found = follow(target(node), hops + 1);
    if (Object.keys(node).length === 1) return found;
    const { $ref: _, ...beside } = node;
    return { ...found, ...beside };
  }

  function pointerOf(node: unknown): string | undefined {
    const place = places().get(node);
    return place && pointerTo(place);
  }

  return {
    find,
    target,
    follow: (node) => follow(node),
    followShared: (node) => unlessBroken(() => follow(node)) ?? {},
    pointerOf,
  };
}

function inside(root: unknown, reference: string): unknown {
  if (reference !== "#" && !reference.startsWith("#/")) return undefined;
  const pointer = reference.slice(1);
  return valueAt(root, tokensOf(percentDecoded(pointer))) ?? valueAt(root, tokensOf(pointer));
}

function absolute(address: string, base: unknown): string {
  return typeof base === "string" && URL.canParse(address, base) ? new URL(address, base).href : address;
}

function identifiersIn(places: Iterable<Place>): Map<string, PlainObject> {
  const identified = new Map<string, PlainObject>();
  for (const { node } of places) {
    if (typeof node.$id === "string") identified.set(node.$id.replace(/#$/, ""), node);
    const anchor = node.$anchor ?? node.$dynamicAnchor;
    if (typeof anchor === "string") identified.set(`#${anchor}`, node);
  }
  return identified;
}

function adviceFor(reference: string, document: PlainObject): string {
  if (reference === "null") return "Quote it: YAML reads a bare # as a comment.";
  if (!reference.startsWith("#")) return "Read the description with loadDescription, which brings in other files.";
  const tokens = tokensOf(reference.slice(1));
  const neighbours = Object.keys(asObject(valueAt(document, tokens.slice(0, -1))));
  return didYouMean(tokens.at(-1) ?? "", neighbours) ?? "Define it, or correct the reference.";
}
