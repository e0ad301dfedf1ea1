import {
  type BoundParam,
  type Exchange,
  type HttpResponse,
  mediaKind,
  own,
  parseJson,
  responseText,
  type SendFailure,
} from "@toolweft/manifest";
import { fromUint8Array } from "js-base64";
import { valueAt } from "./paths.ts";
import { structureIn } from "./text.ts";

/** How a request went, as plain data. A host that must keep it small may drop what no expression reads. */
export interface Observation {
  request?: { method: string; url: string; headers: Record<string, string>; body?: string };
  response?: ObservedResponse;
  failure?: SendFailure;
  /** What to change after a 401 or 403. */
  advice?: string;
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
  const { status, headers } = exchange.response;
  return { request, response: { status, headers, ...decode(exchange.response) }, advice: exchange.advice };
}

function decode(response: HttpResponse): Pick<ObservedResponse, "body" | "text"> {
  if (response.body.length === 0) return {};
  const type = response.headers["content-type"] ?? "";
  const kind = mediaKind(type);
  const text = responseText(response);
  const isFile = response.status < 400 && /^(image|audio|video|font)\/|\/(octet-stream|pdf|zip|gzip)/i.test(type);
  if (kind === "binary" && (isFile || /[\0\ufffd]/.test(text))) return { body: fromUint8Array(response.body) };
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
