import { messageOf, type SendFailure, ToolweftError } from "@toolweft/manifest";

/** A request that got no whole response. */
export class SendError extends Error implements SendFailure {
  constructor(
    readonly code: string,
    message: string,
    readonly mayHaveArrived: boolean,
  ) {
    super(message);
  }
}

const BEFORE_CONNECTING =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENOENT|EACCES|UND_ERR_CONNECT_TIMEOUT|UND_ERR_INVALID_ARG)$|CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;

export function networkError(error: unknown, url: string, unsent = false): SendError {
  // `fetch` says only "fetch failed", and a host with two addresses gives an error for each.
  const cause = (error as Error | undefined)?.cause ?? error;
  const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
  const code = String((first as { code?: unknown } | undefined)?.code);
  const message = `The request to ${new URL(url).origin} failed: ${messageOf(first).trim() || code}.`;
  return new SendError("network", message, !unsent && !BEFORE_CONNECTING.test(code));
}

/** Any error but a `SendError` was thrown while no request was under way. */
export function toFailure(error: unknown): SendFailure {
  if (error instanceof SendError)
    return { code: error.code, message: error.message, mayHaveArrived: error.mayHaveArrived };
  return {
    code: error instanceof ToolweftError ? error.code : "internal",
    message: messageOf(error),
    mayHaveArrived: false,
  };
}
