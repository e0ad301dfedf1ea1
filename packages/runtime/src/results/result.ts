import {
  brokenFlag,
  errorResult,
  type HttpResponse,
  isObject,
  isRead,
  type Operation,
  type PlainObject,
  type ToolResult,
  textBlock,
} from "@toolweft/manifest";
import type { JudgedExchange } from "../curated-client.ts";
import { type Body, type ReadingOptions, readBody, toContentBlock } from "./body.ts";
import { headerLines, usefulHeaders } from "./headers.ts";

export interface ResultOptions extends ReadingOptions {
  /** Whether the model could pass this operation's ETag back. */
  takesEtag(operation: Operation): boolean;
  /** A handler means each header that it sets, and each redirect that it answers with. */
  fromHandler?: boolean;
}

const OUTCOME_UNKNOWN = "The outcome is unknown: the change may have been applied. Check before you send it again.";

const BYTES_MASKED = "A credential in these bytes is masked with asterisks, so they differ from what the API sent.";

export function toToolResult(exchange: JudgedExchange, operation: Operation, options: ResultOptions): ToolResult {
  if (!exchange.response) {
    const { message, mayHaveArrived } = exchange.failure;
    return errorResult(mayHaveArrived && !isRead(operation) ? `${message} ${OUTCOME_UNKNOWN}` : message);
  }

  const { request, response, advice } = exchange;
  const { status, cutShort } = response;
  const body = response.body.length > 0 ? readBody(response, operation, options) : undefined;
  // The headers are the whole answer to a HEAD.
  const headers = usefulHeaders(response, options.fromHandler || operation.method === "HEAD", options.secrets);
  const _meta = { status, headers };
  const isMeant = options.fromHandler && status < 400;
  const failure = (isMeant ? undefined : failureOf(response, operation, body)) ?? exchange.verdict;
  const lines = headerLines(headers, failure !== undefined, () => options.takesEtag(operation));

  if (failure) {
    const unknown = status >= 500 && !isRead(operation) ? OUTCOME_UNKNOWN : undefined;
    const text = [failure, advice ?? unknown, ...lines, body?.text, cutShort].filter(Boolean).join("\n");
    return { ...errorResult(text), _meta };
  }
  if (advice) lines.unshift(advice);
  if (!body) {
    const shown = operation.method === "HEAD" ? Object.entries(headers).map((header) => header.join(": ")) : lines;
    const text = [`The API answered with status ${status} and no body.`, ...shown, cutShort].filter(Boolean).join("\n");
    return { content: [textBlock(text)], _meta };
  }

  const content = [toContentBlock(body, request.url)];
  if (status === 202) lines.unshift("Status 202: the API accepted the request, and may not have finished it.");
  if (body.text === undefined && body.isMasked) lines.push(BYTES_MASKED);
  if (cutShort) lines.push(cutShort);
  // Notes get a block of their own, so that the first one stays valid JSON.
  if (lines.length > 0) content.push(textBlock(lines.join("\n")));
  return isObject(body.value) ? { content, structuredContent: body.value, _meta } : { content, _meta };
}

function failureOf({ status }: HttpResponse, operation: Operation, body: Body | undefined): string | undefined {
  if (status >= 400) return `The API answered with status ${status}.`;
  if (status >= 300 && status !== 304) {
    return `The API answered with status ${status}, a redirect that was not followed. If it has moved, the base URL must change.`;
  }
  const flag = brokenFlag(operation, status, body?.value);
  const value = flag && (body?.value as PlainObject | undefined)?.[flag];
  return flag && `The API answered with status ${status}, but "${flag}" is ${value}: the call failed.`;
}
