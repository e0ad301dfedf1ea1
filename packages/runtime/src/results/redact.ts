import {
  type Exchange,
  type HttpResponse,
  mapScalars,
  mapValues,
  mediaEssence,
  type Operation,
  type PlainObject,
  parseJson,
  responseText,
  setOwn,
  stringifyJson,
} from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { REDACTED } from "./hidden-values.ts";
import { compileQuery, type Query } from "./json-path.ts";
import { headerRedactor } from "./redact-headers.ts";

const WITHHELD = "The answer is withheld, since the fields that are redacted cannot be taken out of it.";
/** A line of NDJSON, or an event's data. */
const JSON_LINE = /^(\W?|data: ?)([[{].*)$/gm;

/** Gives an exchange without the redacted parts of its response. `onHidden` hears of each value in them. */
export type Redactor = (
  exchange: Exchange,
  onHidden?: (scalar: unknown) => void,
) => Exchange & { isWithheld?: boolean };

/** It is made before the request goes out, so that a broken query costs no write. */
export const redactorFor = memoize(async ({ redact = [] }: Operation): Promise<Redactor> => {
  const queries = await Promise.all(redact.map((path) => compileQuery(path, "redact")));
  const fields = queries.flatMap((query) => query.fields);
  const words = queries.flatMap((query) => (query.fields.length > 0 ? query.fields.map(lastWordIn) : ""));
  const mentionsField = (text: string): boolean => {
    // Text in UTF-16 or UTF-32 that does not say so has NULs between its letters.
    const plain = text.replaceAll("\0", "").toLowerCase();
    return words.some((word) => plain.includes(word));
  };

  return (exchange, onHidden = () => {}) => {
    const { request, response } = exchange;
    if (!response) return exchange;
    const values: unknown[] = [];
    const text = responseText(response);
    const redacted = isMedia(response, text)
      ? text
      : redactText(text, queries, mentionsField, (scalar) => values.push(scalar));
    for (const value of values) onHidden(value);
    // An answer without a body may still point to what was sent.
    if (typeof request.body === "string") redactJson(request.body, queries, (scalar) => values.push(scalar));

    const isWithheld = redacted === WITHHELD;
    const hide = headerRedactor(values, fields, isWithheld, onHidden);
    const headers = mapValues(response.headers, hide);
    const shown = { ...exchange, isWithheld, advice: exchange.advice && hide(exchange.advice, "") };
    if (redacted === text) return { ...shown, response: { ...response, headers } };
    headers["content-type"] = isWithheld ? "text/plain" : mediaEssence(response.headers["content-type"] ?? "");
    return { ...shown, response: { ...response, headers, body: new TextEncoder().encode(redacted) } };
  };
});

/** A picture's bytes may spell a name by chance. SVG is text, and so is whatever decodes as such or reports an error. */
function isMedia({ status, headers }: HttpResponse, text: string): boolean {
  const type = mediaEssence(headers["content-type"] ?? "");
  return status < 400 && /^(image|audio|video|font)\/(?!svg)/.test(type) && text.includes("\uFFFD");
}

function redactText(
  text: string,
  queries: Query[],
  mentionsField: (text: string) => boolean,
  onHidden: (scalar: unknown) => void,
): string {
  const whole = redactJson(text, queries, onHidden);
  // Written anew, JSON loses what stood under the first of two equal keys, where no query looks.
  if (whole === text && mentionsField(text)) return stringifyJson(parseJson(text));
  if (whole !== undefined) return whole;
  // Another format, such as XML, may hold the same fields where no query reaches them.
  let rest = text.replace(JSON_LINE, "");
  const byLine = text.replace(JSON_LINE, (line, lead: string, json: string) => {
    const redacted = redactJson(json, queries, onHidden);
    if (redacted === undefined) rest += line;
    return redacted === undefined ? line : lead + redacted;
  });
  return rest.trim() && mentionsField(rest) ? WITHHELD : byLine;
}

/** Undefined for a text that is no JSON, or that is nested too deep to search. */
function redactJson(text: string, queries: Query[], onHidden: (scalar: unknown) => void): string | undefined {
  try {
    const holder = { json: parseJson(text) };
    const selected = queries.flatMap((query) => query(holder.json));
    for (const { value } of selected) mapScalars(value, onHidden);
    // The innermost go first, while their parents still stand.
    for (const { location } of selected.sort((a, b) => b.location.length - a.location.length)) {
      const keys = ["json", ...location.map(String)];
      const parent = keys.slice(0, -1).reduce((value: PlainObject, key) => value[key] as PlainObject, holder);
      setOwn<unknown>(parent, keys.at(-1) as string, REDACTED);
    }
    return selected.length > 0 ? stringifyJson(holder.json) : text;
  } catch {
    return undefined;
  }
}

/** Another format may spell `@odata.id` otherwise. A field with no word gives "", which every text holds. */
function lastWordIn(field: string): string {
  return (
    field
      .toLowerCase()
      .match(/[\p{L}_][\p{L}\p{N}_-]*/gu)
      ?.at(-1) ?? ""
  );
}
