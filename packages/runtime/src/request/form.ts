import { type FieldEncoding, isObject, mapValues, own, type Param, type PlainObject } from "@toolweft/manifest";
import { invalidArguments } from "../arguments/check.ts";
import { textIn, textOf } from "./encoding.ts";
import { labelOf } from "./path.ts";
import { writeQuery } from "./styles.ts";

export interface Field {
  name: string;
  value: unknown;
  encoding: FieldEncoding;
}

export function fieldsOf(value: unknown, param: Param): Field[] {
  if (!isObject(value)) throw invalidArguments(`${labelOf(param)} is sent as a form, so it must be an object.`);
  return Object.entries(value as PlainObject)
    .filter(([, item]) => item !== undefined)
    .map(([name, item]) => {
      const encoding = own(param.encoding, name) ?? {};
      const clears = param.in === "body" && encoding.style === "deepObject";
      return { name, value: clears ? withEmptyListsBlank(item) : item, encoding };
    });
}

/** An empty list has no pairs, so it would leave the stored list as it is. Stripe reads `key=` as "clear it". */
function withEmptyListsBlank(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(withEmptyListsBlank) : "";
  return isObject(value) ? mapValues(value, withEmptyListsBlank) : value;
}

/** OpenAPI writes a field by its media type unless the encoding says something of its style. */
export function hasStyle({ style, explode, allowReserved, dotted }: FieldEncoding): boolean {
  return style !== undefined || explode !== undefined || allowReserved !== undefined || dotted !== undefined;
}

/** A field's values when it has no style: a list repeats, unless it is written whole in a media type. */
export function valuesOf({ value, encoding }: Field): unknown[] {
  return Array.isArray(value) && (encoding.binary || !encoding.mediaType?.includes("json")) ? value : [value];
}

/** A string is taken to be in its media type already, since descriptions declare JSON fields as strings. */
export function fieldText(value: unknown, { mediaType }: FieldEncoding): string {
  return mediaType && typeof value !== "string" ? textIn(mediaType, value) : textOf(value);
}

/** `application/x-www-form-urlencoded` */
export function writeForm(value: unknown, param: Param): string {
  if (typeof value === "string") return value;
  return fieldsOf(value, param)
    .flatMap((field) => {
      const { name, encoding } = field;
      if (hasStyle(encoding)) return writeQuery(name, field.value, { ...encoding, mediaType: undefined });
      return valuesOf(field).flatMap((item) => writeQuery(name, fieldText(item, encoding), {}));
    })
    .join("&");
}
