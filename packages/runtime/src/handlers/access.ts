import {
  type McpManifest,
  type Operation,
  own,
  type SecurityRequirement,
  type ToolResult,
  ToolweftError,
} from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { handledOperations } from "./contract/operations.ts";
import type { FailureOptions } from "./invoke.ts";
import { problem } from "./reply.ts";
import type { Answer, Awaitable } from "./types.ts";

/** Where a call came from. Over stdio there is no request. */
export interface Incoming {
  request?: Request;
}

export type Permits<Caller> = (requirements: readonly SecurityRequirement[], caller: Caller | undefined) => boolean;

/** Who is calling and what they may use. One such object can serve both HTTP and MCP. */
export interface Access<Caller, From extends Incoming = Incoming, Refusal = Answer> extends FailureOptions {
  context(from: From): Awaitable<Caller | null | undefined>;
  /** Gets an operation's alternatives. It is needed when the description names scopes. */
  permits?: Permits<NoInfer<Caller>>;
  /** Answers when `context` gives no caller. Default: status 401. */
  noContext?(from: From): Awaitable<Refusal>;
  /** Stands in for a missing caller, in the operations that need no credentials. */
  anonymous?: NoInfer<Caller>;
}

export type McpRefusal = Answer | ToolResult;

export const NO_CALLER: Answer = problem(401, "The call has no valid credentials.");

/** Whether the scopes that a caller holds, by scheme, meet one of an operation's requirements. */
export function grants(
  requirements: readonly SecurityRequirement[],
  held: Readonly<Record<string, readonly string[] | undefined>> = {},
): boolean {
  const isMet = ([scheme, scopes]: [string, string[]]): boolean => {
    const has = own(held, scheme);
    return has !== undefined && scopes.every((scope) => has.includes(scope));
  };
  return requirements.length === 0 || requirements.some((requirement) => Object.entries(requirement).every(isMet));
}

export const isPublic = ({ security }: Operation): boolean => grants(security);

/** Only `true` permits, so that a promise or a missing `return` opens nothing. */
export const isPermitted = <Caller>(
  permits: Permits<Caller> | undefined,
  security: readonly SecurityRequirement[],
  caller: Caller | undefined,
): boolean => !permits || permits(security, caller) === true;

const needingScopes = memoize((manifest: McpManifest) =>
  handledOperations(manifest).find(({ operation }) =>
    operation.security.some((requirement) => Object.values(requirement).some((scopes) => scopes.length > 0)),
  ),
);

/** Refuses a set-up in which a scope would go unchecked. */
export function checkAccess(manifest: McpManifest, access: { context: unknown; permits?: unknown } | undefined): void {
  if (typeof access?.context !== "function") {
    throw new ToolweftError("invalid-option", 'Handlers need a "context" function that gives the caller.');
  }
  const scoped = needingScopes(manifest);
  if (!scoped || access.permits) return;
  throw new ToolweftError("invalid-option", `"${scoped.key}" needs a scope, and nothing would check it.`, {
    fix: 'Pass a "permits" function.',
  });
}
