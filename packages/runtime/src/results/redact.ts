import {
  type Exchange,
  type HttpResponse,
  mapValues,
  mediaEssence,
  messageOf,
  type Operation,
  parseJson,
  responseText,
  stringifyJson,
} from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { compileQuery } from "./json-path.ts";
import { headerRedactor } from "./redact-headers.ts";
import { jsonRedactor, type RedactJson } from "./redact-json.ts";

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
    const plain = text
      .replaceAll("\0", "")
      .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
      .toLowerCase();
    return words.some((word) => plain.includes(word));
  };

  return (exchange, onHidden = () => {}) => {
    const { request, response } = exchange;
    if (!response) return exchange;
    const values: unknown[] = [];
    const text = responseText(response);
    let redacted = text;
    let isWithheld = false;
    try {
      const redactJson = jsonRedactor(queries, (scalar) => values.push(scalar));
      if (!isMedia(response, text)) redacted = redactText(text, response.body, redactJson, mentionsField);
      for (const value of values) onHidden(value);
      // An answer without a body may still point to what was sent.
      if (typeof request.body === "string") redactJson(request.body);
    } catch (error) {
      isWithheld = true;
      redacted = `The answer is withheld, since the fields that are redacted cannot be taken out of it: ${messageOf(error)}.`;
    }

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

/** It throws where a field may be left in. */
function redactText(
  text: string,
  bytes: Uint8Array,
  redactJson: RedactJson,
  mentionsField: (text: string) => boolean,
): string {
  const whole = redactJson(text);
  // Written anew, JSON loses what stood under the first of two equal keys, where no query looks.
  const withoutShadowed = (json: string): string => (mentionsField(json) ? stringifyJson(parseJson(json)) : json);
  if (whole !== undefined) return whole === text ? withoutShadowed(text) : whole;
  // Read in a wrong charset, the fields turn into other characters, from which they can be had again.
  if (text.length < bytes.length && !mentionsField(text) && mentionsField(new TextDecoder().decode(bytes))) {
    throw new Error("it is not in the charset that it states");
  }
  // Another format, such as XML, may hold the same fields where no query reaches them.
  let rest = text.replace(JSON_LINE, "");
  const byLine = text.replace(JSON_LINE, (line, lead: string, json: string) => {
    const redacted = redactJson(json);
    if (redacted !== undefined) return lead + (redacted === json ? withoutShadowed(json) : redacted);
    rest += line;
    return line;
  });
  if (rest.trim() && mentionsField(rest)) throw new Error("it cannot be read as JSON");
  return byLine;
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
