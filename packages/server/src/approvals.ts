import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import {
  messageOf,
  type PlainObject,
  stringifyJson,
  type ToolAnnotations,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
import { errorResult } from "@toolweft/runtime";
import type { Asking, CallContext } from "./built-in.ts";
import { digest } from "./digest.ts";
import { SERVER_LIMITS } from "./limits.ts";
import { questionFor } from "./question.ts";
import type { Store } from "./store.ts";

export type Confirm = "writes" | "destructive";

/** MCP reads an absent `destructiveHint` as true. */
export const needsApproval = (confirm: Confirm, { readOnlyHint, destructiveHint }: ToolAnnotations): boolean =>
  !readOnlyHint && (confirm === "writes" || destructiveHint !== false);

const refusal = (why: string): ToolResult => errorResult(`Nothing was sent: ${why}`);

/** Gives nothing once the user has approved this very call, and otherwise the answer that stands in for its result. */
export async function withoutApproval(
  name: string,
  args: PlainObject,
  { runtime, owner, credentialsId, asking, signal }: CallContext,
  { store, log }: { store: Store; log?: (message: string) => void },
): Promise<ToolResult | undefined> {
  if (!asking || !canAsk(asking))
    return refusal(`${name} needs the user's approval, and this client cannot ask for it.`);
  const { request } = asking;
  const verdict = (action: string | undefined): ToolResult | undefined =>
    action === "accept"
      ? undefined
      : refusal("the user did not approve this call. Do not try it again unless they ask.");

  try {
    const form = {
      message: await questionFor(name, args, runtime),
      requestedSchema: { type: "object" as const, properties: {} },
    };
    if (!request.envelope) {
      const question = { method: "elicitation/create", params: form } as const;
      return verdict((await request.send(question, { signal, timeout: SERVER_LIMITS.approvalMs })).action);
    }

    // The state is only a random key to our own record, so there is nothing in it to forge.
    const call = await digest(stringifyJson([owner, credentialsId, args, form.message]));
    const state = request.requestState();
    if (state === undefined) {
      const inputRequests = { approval: inputRequired.elicit(form) };
      const requestState = crypto.randomUUID();
      await store.set(`approval:${requestState}:${call}`, "asked", SERVER_LIMITS.approvalMs);
      return inputRequired({ inputRequests, requestState }) as unknown as ToolResult;
    }
    if (!(await store.take(`approval:${state}:${call}`))) {
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        "Nothing was sent: that approval has expired, was used, or is for another call.",
      );
    }
    const answer = inputResponse(request.inputResponses, "approval");
    return verdict(answer.kind === "elicit" ? answer.action : undefined);
  } catch (error) {
    if (error instanceof ProtocolError && request.envelope) throw error;
    if (error instanceof ToolweftError) return errorResult(error.message);
    log?.(`An approval of ${name} was refused: ${messageOf(error)}`);
    return refusal("the user's approval could not be had. The server's log says why.");
  }
}

function canAsk({ server, request }: Asking): boolean {
  const declared = request.envelope
    ? (request.envelope as PlainObject)[CLIENT_CAPABILITIES_META_KEY]
    : server.getClientCapabilities();
  const { elicitation } = (declared ?? {}) as { elicitation?: { form?: unknown; url?: unknown } };
  return Boolean(elicitation && (elicitation.form || !elicitation.url));
}
