import { ToolweftError } from "@toolweft/manifest";
import type { Credentials, McpRuntime } from "@toolweft/runtime";
import { LRUCache } from "lru-cache";
import type { Access } from "../built-in.ts";
import { digest, shortForm } from "../digest.ts";
import { SERVER_LIMITS } from "../limits.ts";
import type { Caller, CredentialsHook, Permits, RequestHeaders } from "./caller.ts";
import { factsByName } from "./facts.ts";
import { permittedRuntime } from "./permitted-runtime.ts";

export interface AccessOptions {
  /** Decides what a caller can list, find, describe, read and call. A workflow needs every operation that it can reach. */
  permits?: Permits;
  credentials?: CredentialsHook;
}

/** Gives each request the runtime as its caller may use it. */
export function accessFor(
  shared: McpRuntime,
  { permits, credentials: hook }: AccessOptions,
): (caller: Caller, headers: RequestHeaders) => Promise<Access> {
  // A runtime that cannot keep callers apart says so now, rather than at the first call.
  if (hook) shared.withCredentials({});
  const facts = permits && factsByName(shared.catalogue);
  // A caller's runtime holds the tokens that were granted for it, so it outlives one request.
  const known = new LRUCache<string, Access>({ max: SERVER_LIMITS.callers });

  async function withCredentials(credentials: Credentials, { id, token, isShared }: Caller): Promise<Access> {
    const values = Object.values(credentials);
    if (token && values.some((value) => typeof value === "string" && value.includes(token))) {
      throw new ToolweftError(
        "token-passthrough",
        "The token that signs you in to this server is not passed on to the API.",
      );
    }
    if (values.some((value) => typeof value === "function"))
      return { runtime: shared.withCredentials(credentials), owner: id };
    const key = JSON.stringify([id, credentials]);
    let access = known.get(key);
    if (!access) {
      const credentialsId = await digest(key);
      // Another request may have come first meanwhile, and the two must share their tokens.
      access = known.get(key) ?? {
        runtime: shared.withCredentials(credentials),
        owner: isShared ? `${id}:${shortForm(credentialsId)}` : id,
        credentialsId,
      };
      known.set(key, access);
    }
    return access;
  }

  return async (caller, headers) => {
    const access: Access = hook
      ? await withCredentials((await hook(caller, headers)) ?? {}, caller)
      : { runtime: shared, owner: caller.id };
    if (!permits) return { ...access };
    // Only `true` counts: an async policy's promise must not pass for a yes.
    const allows = (name: string): boolean =>
      facts?.get(name)?.every((tool) => permits(caller, tool) === true) ?? false;
    return { ...access, runtime: permittedRuntime(access.runtime, allows), allows };
  };
}
