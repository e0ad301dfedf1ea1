import type { Serialisation } from "@toolweft/manifest";
import { DELIMITERS, type Pair } from "../../request/styles.ts";
import { BadRequest } from "../errors.ts";
import type { Values } from "./values.ts";

export type Decode = (raw: string) => string;

export const decodePercents: Decode = (raw) => {
  try {
    return raw.includes("%") ? decodeURIComponent(raw) : raw;
  } catch {
    throw new BadRequest("The request holds a percent sign that is no escape of UTF-8.");
  }
};

export const decodeQuery: Decode = (raw) => decodePercents(raw.replaceAll("+", " "));

const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function utf8In(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** A header comes as one character for each byte. */
export const decodeHeader: Decode = (raw) =>
  ((/[\x80-\xff]/.test(raw) && utf8In(Uint8Array.from(raw, (byte) => byte.charCodeAt(0)))) || raw).replace(
    /^[ \t]+|(?<![ \t])[ \t]+$/g,
    "",
  );

/** `name=value` gives the decoded name and the raw value. */
export function splitPair(text: string, decode: Decode): Pair {
  const at = text.indexOf("=");
  return at < 0 ? [decode(text), ""] : [decode(text.slice(0, at)), text.slice(at + 1)];
}

const inTwos = (items: string[]): Pair[] | undefined =>
  items.length % 2 ? undefined : items.flatMap((key, at): Pair[] => (at % 2 ? [] : [[key, items[at + 1] as string]]));

/** One text that may hold a list or an object: the styles simple and label, and the others when not exploded. */
export function readDelimited(
  values: Values,
  schema: unknown,
  raw: string,
  { style, explode }: Serialisation,
  decode: Decode,
): unknown {
  const whole = decode(raw);
  const one = values.scalar(schema, whole);
  if (!values.expects(schema, "array") && !values.expects(schema, "object")) return one;

  // A space or a bar is itself escaped, so it cannot be told from one inside an item.
  const escapedMark = style && DELIMITERS[style];
  const mark = style === "label" && explode ? "." : ",";
  const parts = raw === "" ? [] : raw.split(mark);
  const items = escapedMark && raw !== "" ? whole.split(escapedMark) : parts.map(decode);
  const pairs = explode
    ? parts.map((part) => splitPair(part, decode)).map(([key, text]): Pair => [key, decode(text)])
    : inTwos(items);
  const structures = [values.list(schema, items), values.object(schema, pairs)];
  // Many clients escape the commas between items too.
  const loosely = values.list(schema, whole.split(mark));
  const isOne = items.length < 2 && typeof one !== "object";
  return values.best(schema, ...(isOne ? [one, ...structures] : [...structures, one]), loosely);
}
