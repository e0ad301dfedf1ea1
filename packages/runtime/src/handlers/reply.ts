import {
  isObject,
  type McpManifest,
  mediaEssence,
  mediaKind,
  messageOf,
  parseJson,
  type ResponseSpec,
  stringifyJson,
} from "@toolweft/manifest";
import { textOf } from "../request/encoding.ts";
import { FRAMING_HEADERS, headerName, writeHeader } from "../request/headers.ts";
import type { HandledOperation } from "./contract/operations.ts";
import { type BodyForm, bodyForms, needsMediaType, responseFor } from "./contract/responses.ts";
import { ResponseContractError, UndeclaredStatusError } from "./errors.ts";
import { Checker, describeMismatch } from "./schema/checker.ts";
import { declaredPart } from "./schema/declared-part.ts";
import type { Answer, HeaderValue } from "./types.ts";

/** An answer as it is sent. Header names are in lower case. */
export interface Reply {
  status: number;
  headers: [name: string, value: string][];
  body?: string | Uint8Array;
}

/** A refusal of our own, as RFC 9457 has it. */
export const problem = (status: number, detail: string, headers?: Answer["headers"]): Answer => ({
  status,
  headers,
  mediaType: "application/problem+json",
  body: { status, detail },
});

/** For an answer that no description covers. */
export function uncheckedReply({ status, headers, body, mediaType }: Answer): Reply {
  if (body === undefined) return { status, headers: headerPairs(headers) };
  const isRaw = typeof body === "string" || body instanceof Uint8Array;
  const type = mediaType ?? (isRaw ? "text/plain" : "application/json");
  return withBody(status, headers, type, isRaw ? body : stringifyJson(body));
}

/** A handler's answer, held to its contract and without what the contract does not declare. */
export function checkedReply({ schemas }: McpManifest, { key, operation }: HandledOperation, given: unknown): Reply {
  const answer = (isObject(given) ? given : {}) as unknown as Answer;
  const { status, body, mediaType } = answer;
  const spec = responseFor(operation, status);
  if (!spec) throw new UndeclaredStatusError(key, status, Object.keys(operation.responses));
  try {
    const checker = new Checker(schemas);
    const headers = checkedHeaders(spec, answer.headers, checker);
    const forms = bodyForms(operation, String(status), spec, schemas);
    if (forms.length === 0) {
      if (body !== undefined && body !== null) throw new Error("it has no body");
      return { status, headers: headerPairs(headers) };
    }
    const form = chosenForm(forms, mediaType);
    return withBody(status, headers, mediaType ?? form.mediaType, writeBody(form, body, checker));
  } catch (error) {
    throw new ResponseContractError(key, status, messageOf(error).replace(/\.$/, ""));
  }
}

function chosenForm(forms: BodyForm[], named: string | undefined): BodyForm {
  const essence = mediaEssence(named ?? "");
  const covers = ({ mediaType }: BodyForm): boolean => {
    const [start = "", end] = mediaEssence(mediaType).replace("*/*", "*").split("*");
    return end === undefined ? start === essence : essence.startsWith(start) && essence.endsWith(end);
  };
  const form =
    named === undefined
      ? forms.find(() => !needsMediaType(forms))
      : (forms.find(({ mediaType }) => mediaType === named) ?? forms.find(covers));
  if (form && !named?.includes("*")) return form;
  throw new Error(`its mediaType must be one of ${forms.map(({ mediaType }) => mediaType).join(", ")}`);
}

function writeBody({ as, schema }: BodyForm, body: unknown, checker: Checker): string | Uint8Array {
  if (body === undefined) throw new Error("body is required");
  if (as === "raw") {
    if (typeof body === "string" || body instanceof Uint8Array) return body;
    throw new Error("body must be a string or a Uint8Array");
  }
  const value = parsed(schema, body, "body", checker);
  return as === "json" ? stringifyJson(value) : textOf(value);
}

/** What is checked is what would be sent: a `Date` as its text, and no field that is undefined. */
function parsed(schema: unknown, given: unknown, label: string, checker: Checker): unknown {
  const value = parseJson(stringifyJson(given));
  const wrong = checker.mismatch(schema, value);
  if (wrong) throw new Error(describeMismatch(wrong, label));
  return declaredPart([schema], value, checker);
}

function checkedHeaders(
  { headers: declared }: ResponseSpec,
  given: Answer["headers"],
  checker: Checker,
): Answer["headers"] {
  if (!declared) return given;
  const headers = { ...given };
  for (const [name, { required, schema }] of Object.entries(declared)) {
    const spellings = Object.keys(headers).filter(
      (key) => key.toLowerCase() === name.toLowerCase() && (headers[key] ?? null) !== null,
    );
    if (required && spellings.length === 0) throw new Error(`the header ${name} is required`);
    for (const key of spellings)
      headers[key] = parsed(schema, headers[key], `the header ${name}`, checker) as HeaderValue;
  }
  return headers;
}

function withBody(status: number, headers: Answer["headers"], mediaType: string, body: string | Uint8Array): Reply {
  const needsCharset = typeof body === "string" && mediaKind(mediaType) === "text" && !mediaType.includes(";");
  const contentType = needsCharset ? `${mediaType}; charset=utf-8` : mediaType;
  const others = headerPairs(headers).filter(([name]) => name !== "content-type");
  return { status, headers: [...others, ...headerPairs({ "content-type": contentType })], body };
}

function headerPairs(headers: Answer["headers"] = {}): Reply["headers"] {
  return Object.entries(headers).flatMap(([given, value]) => {
    const name = headerName(given);
    if (value === undefined || value === null || FRAMING_HEADERS.has(name)) return [];
    // Cookies are the one list that commas cannot join.
    const values: unknown[] = name === "set-cookie" ? [value].flat() : [value instanceof Date ? value.toJSON() : value];
    return values.map((one): [string, string] => [name, writeHeader({ param: { in: "header", name }, value: one })]);
  });
}
