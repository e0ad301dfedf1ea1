import {
  type BoundCall,
  type BoundParam,
  isObject,
  mediaKind,
  type Param,
  percentDecoded,
  setOwn,
} from "@toolweft/manifest";
import { invalidArguments } from "../arguments/check.ts";
import { withTrueCharset, writeBody } from "./body.ts";
import { encodeQueryKeepingReserved, encodeStrictly, textIn, textOf } from "./encoding.ts";
import { writeForm } from "./form.ts";
import { acceptHeader, FRAMING_HEADERS, headerName, headerValue, writeCookies, writeHeader } from "./headers.ts";
import { expandPath, expandPathQuery, labelOf } from "./path.ts";
import { writeQuery } from "./styles.ts";

/** A request before it has a server and credentials. Every text in it is encoded for the wire. */
export interface Draft {
  method: string;
  path: string;
  /** `name=value` each. */
  query: string[];
  cookies: string[];
  /** The pairs of `query` and `cookies` whose key a value chose. They give way to a credential. */
  yielding?: Set<string>;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  /** What `body` was written from. */
  payload?: BoundParam;
}

/** The one request builder, for tools, resources, workflow steps and dry runs. */
export function draftRequest(call: BoundCall): Draft {
  const { operation } = call;
  const { method } = operation;
  const values = withKnownValues(call);
  const path = expandPath(operation, values);
  const draft: Draft = { method, path, query: [], cookies: [], headers: { accept: acceptHeader(operation) } };

  for (const bound of values) {
    const { param, value } = bound;
    if (param.in === "body") {
      if (method !== "GET" && method !== "HEAD") addBody(draft, bound);
    } else if (value !== null || param.mediaType) {
      addParam(draft, bound);
    }
  }
  draft.query = mergeQuery(expandPathQuery(operation, values), draft.query);
  return draft;
}

function addParam(draft: Draft, bound: BoundParam): void {
  const { param, value, verbatim } = bound;
  const joined = (earlier: string[], pairs: string[]): string[] => {
    const choosesKeys = param.in === "querystring" ? !verbatim : isObject(value);
    if (choosesKeys) draft.yielding = new Set([...(draft.yielding ?? []), ...pairs]);
    return earlier.concat(draft.yielding ? withoutRepeats(earlier, pairs, draft.yielding, param) : pairs);
  };
  if (param.in === "query") draft.query = joined(draft.query, writeQuery(param.name, value, param));
  else if (param.in === "querystring") draft.query = joined(draft.query, writeWholeQuery(bound).filter(Boolean));
  else if (param.in === "cookie") draft.cookies = joined(draft.cookies, writeCookies(bound));
  else if (param.in === "header") {
    const name = headerName(param.name);
    const isChunked = name === "transfer-encoding" && value === "chunked";
    if (FRAMING_HEADERS.has(name) && !isChunked) return;
    const text = writeHeader(bound);
    // RFC 6570 takes an object none of whose fields has a value for no value.
    if (text !== "" || !isObject(value) || param.required) setOwn(draft.headers, name, text);
  }
}

/** An object's fields go under their own names, which another input may use too. A server would read only one value. */
function withoutRepeats(earlier: string[], pairs: string[], fields: Set<string>, param: Param): string[] {
  const taken = Map.groupBy(earlier, keyOf);
  const repeated = new Set<string>();
  for (const [key, given] of Map.groupBy(pairs, keyOf)) {
    const before = taken.get(key);
    if (!before || ![...before, ...given].some((pair) => fields.has(pair))) continue;
    if (before.join("&") !== given.join("&")) {
      const clash = `${labelOf(param)} and another argument both set "${percentDecoded(key)}" in the ${param.in}`;
      throw invalidArguments(`Nothing was sent: ${clash}, to different values. Leave one of them out.`);
    }
    repeated.add(key);
  }
  return pairs.filter((pair) => !repeated.has(keyOf(pair)));
}

function addBody(draft: Draft, bound: BoundParam): void {
  const { contentType, body } = writeBody(bound);
  draft.body = body;
  draft.payload = bound;
  // A multipart body cannot be read without the boundary in its own type.
  if (!draft.headers["content-type"] || contentType.includes("boundary=")) {
    draft.headers["content-type"] = headerValue(withTrueCharset(contentType, body), "The body's content type");
  }
}

function writeWholeQuery({ param, value, verbatim }: BoundParam): string[] {
  const { mediaType = "application/x-www-form-urlencoded" } = param;
  if (!verbatim && mediaKind(mediaType) !== "form") return [encodeStrictly(textIn(mediaType, value))];
  const query = verbatim ? textOf(value) : writeForm(value, param);
  return query
    .replace(/^\?/, "")
    .split("&")
    .map((pair) => pair.replace(/[^+]+/g, encodeQueryKeepingReserved));
}

const isSameInput = (a: Param, b: Param): boolean =>
  a === b ||
  (a.in === b.in && (a.in === "header" ? a.name.toLowerCase() === b.name.toLowerCase() : a.name === b.name)) ||
  (a.in === "querystring" && b.in.startsWith("query"));

export function withKnownValues({ operation, values }: BoundCall): BoundParam[] {
  // Null can be sent only in a media type, so elsewhere it leaves a default standing.
  const all = values.filter(
    ({ param, value }) => value !== undefined && (value !== null || param.mediaType || param.value === undefined),
  );
  for (const param of operation.params) {
    if (param.value === undefined && !param.required) continue;
    if (all.some((bound) => isSameInput(bound.param, param))) continue;
    if (param.value === undefined) throw invalidArguments(`${labelOf(param)} is required.`);
    all.push({ param, value: param.value });
  }
  return all;
}

export const keyOf = (pair: string): string => pair.split("=", 1)[0] as string;

/** Both lists of pairs, without those of `weak` whose key is in `strong`. */
export function mergeQuery(weak: readonly string[], strong: string[]): string[] {
  if (weak.length === 0) return strong;
  const taken = new Set(strong.map(keyOf));
  return [...weak.filter((pair) => !taken.has(keyOf(pair))), ...strong];
}
