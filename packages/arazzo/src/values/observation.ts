import {
  type BoundParam,
  type Exchange,
  type HttpResponse,
  mediaKind,
  own,
  parseJson,
  readableText,
  type SendFailure,
  structureIn,
} from "@toolweft/manifest";
import { valueAt } from "./paths.ts";

/** How a request went, as plain data. A host that must keep it small may drop what no expression reads. */
export interface Observation {
  request?: { method: string; url: string; headers: Record<string, string>; body?: string };
  response?: ObservedResponse;
  failure?: SendFailure;
  /** What to change after a 401 or 403. */
  advice?: string;
  /** The API took a write and redirected, so `response` is that of another address. */
  applied?: boolean;
}

export interface ObservedResponse {
  status: number;
  headers: Record<string, string>;
  /** Parsed JSON, text, or bytes as base64. */
  body?: unknown;
  /** What `body` was parsed from, for a regex to search. */
  text?: string;
}

/** An observation with the values that the request was built from. */
export interface StepExchange extends Observation {
  values: BoundParam[];
}

export function observe(exchange: Exchange): Observation {
  const sent = exchange.request;
  const request = sent && { ...sent, body: typeof sent.body === "object" ? `(${sent.body.length} bytes)` : sent.body };
  if (!exchange.response) return { request, failure: exchange.failure };
  const { response, advice, applied } = exchange;
  return {
    request,
    response: { status: response.status, headers: response.headers, ...decode(response) },
    advice,
    applied,
  };
}

function decode(response: HttpResponse): Pick<ObservedResponse, "body" | "text"> {
  if (response.body.length === 0) return {};
  const text = readableText(response);
  if (text === undefined) return { body: response.body.toBase64() };
  const kind = mediaKind(response.headers["content-type"] ?? "");
  try {
    // Servers often send JSON under another type, or none.
    return { body: kind === "json" ? parseJson(text) : (structureIn(text) ?? text), text };
  } catch {
    return { body: text };
  }
}

export function readResponse({ response }: Observation, [place, ...path]: readonly string[]): unknown {
  if (!response) return undefined;
  return place === "body" ? valueAt(response.body, path) : readWithin(response.headers, path);
}

export function readRequest({ request, values }: StepExchange, [place, ...path]: readonly string[]): unknown {
  if (place === "body") return readInside(values.find(({ param }) => param.in === "body")?.value, path);
  const [name, ...rest] = path;
  const bound = values.find(
    ({ param }) => param.in === place && (place === "header" ? param.name.toLowerCase() : param.name) === name,
  );
  if (bound) return valueAt(bound.value, rest);
  if (!request) return undefined;
  if (place === "header") return readWithin(request.headers, path);
  return place === "query" ? readWithin(Object.fromEntries(new URL(request.url).searchParams), path) : undefined;
}

function readWithin(fields: Record<string, string>, [name = "", ...path]: readonly string[]): unknown {
  return readInside(own(fields, name), path);
}

/** A path may lead into JSON that travelled as text. */
function readInside(value: unknown, path: readonly string[]): unknown {
  return valueAt((path.length > 0 && typeof value === "string" && structureIn(value)) || value, path);
}
