import { type McpManifest, own, type PlainObject, ToolweftError } from "@toolweft/manifest";
import type { Draft } from "../request/draft.ts";
import type { HandledOperation } from "./contract/operations.ts";
import { readInput } from "./decode/input.ts";
import { BadRequest } from "./errors.ts";
import { checkedReply, problem, type Reply, uncheckedReply } from "./reply.ts";
import type { Answer, Call, HandlerSource } from "./types.ts";

export interface FailureOptions {
  /** Hears what a handler threw, and of each broken contract. The caller learns only that the server failed. */
  onError?: (error: unknown) => void;
}

export interface Service extends FailureOptions {
  manifest: McpManifest;
  handlers: HandlerSource;
}

/** Reads a request, runs its handler and checks the answer. It never throws. */
export async function invoke(
  service: Service,
  handled: HandledOperation,
  draft: Draft,
  { caller, stop }: { caller: unknown; stop: Pick<Call, "signal"> },
): Promise<Reply> {
  try {
    const input = readInput(service.manifest, handled, draft);
    const handlers = await service.handlers();
    const call: Call = {
      // A signal is costly to make, and few handlers ask for one.
      get signal() {
        return stop.signal;
      },
      accept: own(draft.headers, "accept"),
      contentType: own(draft.headers, "content-type"),
    };
    const answer: unknown = await handlerIn(handlers, handled.key).call(handlers, caller, input, call);
    return checkedReply(service.manifest, handled, answer);
  } catch (error) {
    return uncheckedReply(answerToError(error, service));
  }
}

export function answerToError(error: unknown, { onError = console.error }: FailureOptions): Answer {
  if (error instanceof BadRequest) return problem(error.status, error.message);
  // A logger that throws or rejects must not end the process.
  Promise.try(onError, error).catch((failure) => console.error(error, failure));
  return problem(500, "The server failed.");
}

/** A class's methods count, and what every object inherits does not. */
function handlerIn(handlers: object, key: string): (...args: unknown[]) => unknown {
  const handler = (handlers as PlainObject)[key];
  const isBuiltIn = !Object.hasOwn(handlers, key) && key in Object.prototype;
  if (typeof handler === "function" && !isBuiltIn) return handler as (...args: unknown[]) => unknown;
  throw new ToolweftError("missing-handler", `There is no handler "${key}".`);
}
