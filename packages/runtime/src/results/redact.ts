import {
  type Exchange,
  mapScalars,
  mediaEssence,
  type Operation,
  type PlainObject,
  parseJson,
  responseText,
  setOwn,
  stringifyJson,
} from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { compileQuery, type Query } from "./json-path.ts";

export const REDACTED = "[redacted]";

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
  const names = redact.map(lastNameIn);

  return (exchange, onHidden = () => {}) => {
    const { response } = exchange;
    if (!response || response.body.length === 0) return exchange;
    const text = responseText(response);
    const mentionsField = (rest: string): boolean => names.some((name) => rest.toLowerCase().includes(name));
    const isMedia = /^(image|audio|video|font)\//.test(response.headers["content-type"] ?? "");
    const redacted = isMedia ? text : redactText(text, queries, mentionsField, onHidden);
    if (redacted === text) return exchange;
    const isWithheld = redacted === WITHHELD;
    const type = isWithheld ? "text/plain" : mediaEssence(response.headers["content-type"] ?? "");
    const headers = { ...response.headers, "content-type": type };
    return { ...exchange, isWithheld, response: { ...response, headers, body: new TextEncoder().encode(redacted) } };
  };
});

function redactText(
  text: string,
  queries: Query[],
  mentionsField: (text: string) => boolean,
  onHidden: (scalar: unknown) => void,
): string {
  const whole = redactJson(text, queries, onHidden);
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

/** The field that a query ends in. A query that names none gives "", which every text holds. */
function lastNameIn(path: string): string {
  return (
    path
      .replace(/\[\?.*\]/, "")
      .match(/[\p{L}_][\p{L}\p{N}_-]*/gu)
      ?.at(-1)
      ?.toLowerCase() ?? ""
  );
}
