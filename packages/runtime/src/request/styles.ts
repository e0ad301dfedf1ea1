import { isObject, type ParamStyle, type Serialisation } from "@toolweft/manifest";
import { dottedScalars } from "./dotted.ts";
import { type Encode, encodeQueryKeepingReserved, encodeStrictly, textIn, textOf } from "./encoding.ts";

export type Pair = [name: string, text: string];

export const DELIMITERS: Partial<Record<ParamStyle, string>> = {
  spaceDelimited: " ",
  pipeDelimited: "|",
  tabDelimited: "\t",
};

const entriesOf = (object: object): [string, unknown][] =>
  Object.entries(object).filter(([, value]) => value !== undefined);

/** The items of a list, the keys and values of an object in turn, or a scalar alone. */
const itemsOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : isObject(value) ? entriesOf(value).flat() : [value];

function delimiter(style: ParamStyle | undefined, encode: Encode): string {
  const mark = style && DELIMITERS[style];
  return mark ? encode(mark) : ",";
}

/** The styles that give one text: simple, label and matrix. */
export function writeText(name: string, value: unknown, how: Serialisation, encode: Encode): string {
  const { style, explode = false, mediaType } = how;
  if (mediaType) return encode(textIn(mediaType, value));
  if (style === "matrix") {
    const pairs = writePairs(name, value, { explode }, encode, encode);
    return pairs.map(([key, text]) => (text === "" ? `;${key}` : `;${key}=${text}`)).join("");
  }
  const write = (item: unknown): string => encode(textOf(item));
  // RFC 6570 leaves out a field that has no value.
  const fields = isObject(value) ? entriesOf(value).filter(([, item]) => item !== null) : undefined;
  const items =
    explode && fields
      ? fields.map(([key, item]) => `${write(key)}=${write(item)}`)
      : (fields?.flat() ?? itemsOf(value)).map(write);
  return style === "label" ? `.${items.join(explode ? "." : ",")}` : items.join(delimiter(style, encode));
}

/** The styles that give names with values: form, cookie, the delimited ones and deepObject. */
export function writePairs(
  name: string,
  value: unknown,
  { style = "form", explode = style === "form" || style === "cookie", mediaType, dotted }: Serialisation,
  encode: Encode,
  encodeName: Encode = encode,
): Pair[] {
  const pair = (key: string, item: unknown): Pair => [encodeName(key), encode(textOf(item))];
  const repeated = (key: string, item: unknown): Pair[] =>
    Array.isArray(item) ? item.map((each) => pair(key, each)) : [pair(key, item)];
  const nested = (key: string, item: unknown): Pair[] => {
    if (isObject(item)) return entriesOf(item).flatMap(([field, each]) => nested(`${key}[${field}]`, each));
    if (!Array.isArray(item)) return [pair(key, item)];
    // Only an index keeps one item's fields together; `[]` is what more servers read as a list.
    const indexed = item.some((each) => typeof each === "object" && each !== null);
    return item.flatMap((each, index) => nested(`${key}[${indexed ? index : ""}]`, each));
  };

  if (mediaType) return [pair(name, textIn(mediaType, value))];
  if (dotted) return dottedScalars(name, value, dotted).map(([key, item]) => pair(key, item));
  if (style === "deepObject") return nested(name, value);
  if (explode) return isObject(value) ? entriesOf(value).flatMap((entry) => repeated(...entry)) : repeated(name, value);
  const items = itemsOf(value).map((item) => encode(textOf(item)));
  return items.length > 0 ? [[encodeName(name), items.join(delimiter(style, encode))]] : [];
}

/** The percent-encoded `name=value` parts of a query or a form. */
export function writeQuery(name: string, value: unknown, how: Serialisation): string[] {
  const encode = how.allowReserved ? encodeQueryKeepingReserved : encodeStrictly;
  return writePairs(name, value, how, encode, encodeStrictly).map(([key, text]) => `${key}=${text}`);
}
