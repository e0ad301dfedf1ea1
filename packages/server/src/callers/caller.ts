import type { PlainObject, SecurityRequirement, ToolAnnotations } from "@toolweft/manifest";
import type { Credentials } from "@toolweft/runtime";

export interface Caller {
  /** Kept results, approvals and the rate limit go by it. */
  id: string;
  /** Several people may sign in under this id, so their credentials for the API tell them apart. */
  isShared?: boolean;
  scopes?: readonly string[];
  claims?: PlainObject;
  /** What the caller signed in with. It is never sent to the API. */
  token?: string;
}

/** A tool, a resource, a workflow, or an operation that a workflow uses. */
export interface ToolFacts {
  /** A resource's is its URI, and an operation that is no tool goes by its id. */
  name: string;
  annotations: ToolAnnotations;
  /** Absent for a workflow. */
  operation?: { source: string; id: string; tags: string[]; method: string; path: string };
  /** The operation's alternatives. A workflow has none of its own. */
  readonly security: SecurityRequirement[];
}

export type Permits = (caller: Caller, tool: ToolFacts) => boolean;

export interface RequestHeaders {
  get(name: string): string | null | undefined;
}

/** The credentials that a caller's requests carry, in place of the server's own. */
export type CredentialsHook = (
  caller: Caller,
  headers: RequestHeaders,
) => Credentials | undefined | Promise<Credentials | undefined>;
