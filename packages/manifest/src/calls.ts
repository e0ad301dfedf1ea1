import type { Operation, Param } from "./format.ts";
import type { PlainObject } from "./objects.ts";

export type ContentBlock =
  | { type: "text"; text: string }
  | { type: "image" | "audio"; data: string; mimeType: string }
  | { type: "resource"; resource: { uri: string; mimeType: string; blob: string } };

/** The answer to a tool call, in MCP's shape. A failed call is a value too. */
export type ToolResult = {
  content: ContentBlock[];
  structuredContent?: PlainObject;
  isError?: boolean;
  _meta?: PlainObject;
};

/** A value for one input of a request. An integer beyond 2^53 is a bigint. */
export interface BoundParam {
  param: Param;
  value: unknown;
  /** The value is a string that is sent as it is, as the body or as the whole query. */
  verbatim?: boolean;
}

/** An operation with its values: what the request builder takes. */
export interface BoundCall {
  operation: Operation;
  values: BoundParam[];
}

export interface HttpRequest {
  method: string;
  url: string;
  /** With lower-case names. */
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

export interface HttpResponse {
  status: number;
  /** With lower-case names. */
  headers: Record<string, string>;
  /** Decompressed. */
  body: Uint8Array;
  /** Says why an event stream was left before its end. */
  cutShort?: string;
}

/** How one call to the API went. */
export type Exchange =
  | {
      request: HttpRequest;
      response: HttpResponse;
      /** What to change after a 401 or 403. */
      advice?: string;
      /** The API took a write and redirected, so `response` is that of another address. */
      applied?: boolean;
    }
  | { request?: HttpRequest; response?: undefined; failure: SendFailure };

export interface SendFailure {
  /** Such as `invalid-arguments`, `network`, `timeout` or `cancelled`. */
  code: string;
  message: string;
  /** False when it is certain that the API never got the request. */
  mayHaveArrived: boolean;
}

export interface SendOptions {
  signal?: AbortSignal;
  /** For the whole call, with its retries and redirects. */
  timeoutMs?: number;
  /** True unless it is set. */
  followRedirects?: boolean;
}
