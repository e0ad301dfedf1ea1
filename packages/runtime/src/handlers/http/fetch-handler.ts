import type { McpManifest } from "@toolweft/manifest";
import type { Draft } from "../../request/draft.ts";
import { type Access, checkAccess, isPermitted, isPublic, NO_CALLER } from "../access.ts";
import { BadRequest } from "../errors.ts";
import { answerToError, invoke } from "../invoke.ts";
import { problem, type Reply, uncheckedReply } from "../reply.ts";
import type { Answer, HandlerSource } from "../types.ts";
import { pinnedMatches } from "./pinned.ts";
import { boundedBody } from "./request-body.ts";
import { type Route, routerFor } from "./router.ts";

const MAX_BODY_BYTES = 8 * 1024 * 1024;

export interface FetchHandlerOptions<Caller> extends Access<Caller, { request: Request }, Answer | Response> {
  /** What comes before each operation's path. Default: the path of the description's server. */
  basePath?: string;
  /** Default: 8 MiB. */
  maxBodyBytes?: number;
}

export type FetchHandler = (request: Request) => Promise<Response>;

/** Serves every operation of a manifest from its handler. */
export function createFetchHandler<Caller>(
  manifest: McpManifest,
  handlers: HandlerSource,
  options: FetchHandlerOptions<Caller>,
): FetchHandler {
  checkAccess(manifest, options);
  const { permits, anonymous, onError, basePath, maxBodyBytes = MAX_BODY_BYTES } = options;
  const routesFor = routerFor(manifest, basePath);
  const service = { manifest, handlers, onError };

  async function answer(request: Request): Promise<Reply | Response> {
    const draft = draftOf(request);
    const routes = routesFor(draft.path);
    const route = chosenRoute(routes, draft);
    if (!route) return uncheckedReply(noRoute(routes, draft));
    const { handled } = route;
    const { operation } = handled;

    const known = (await options.context({ request })) ?? undefined;
    const caller = known ?? (isPublic(operation) ? anonymous : undefined);
    if (caller === undefined) {
      const refusal = (await options.noContext?.({ request })) ?? NO_CALLER;
      return refusal instanceof Response ? refusal : uncheckedReply(refusal);
    }
    if (!isPermitted(permits, operation.security, known)) {
      return uncheckedReply(problem(403, "These credentials do not allow this operation."));
    }

    draft.path = draft.path.slice(route.basePath.length) || "/";
    draft.body = await boundedBody(request, operation, maxBodyBytes);
    return invoke(service, handled, draft, { caller, stop: request });
  }

  return async (request) => {
    const reply = await answer(request).catch((error: unknown) => uncheckedReply(answerToError(error, options)));
    if (reply instanceof Response) return reply;
    const { status, headers, body } = reply;
    return new Response(request.method === "HEAD" ? null : (body as BodyInit | undefined), { status, headers });
  };
}

function draftOf({ method, url, headers }: Request): Draft {
  const { pathname: path, search } = new URL(url);
  const query = search.slice(1).split("&").filter(Boolean);
  return { method, path, query, cookies: [], headers: Object.fromEntries(headers) };
}

/** Operations that share a method and a path are told apart by the values that they pin. */
function chosenRoute(routes: Route[], draft: Draft): Route | undefined {
  const using = (method: string): Route[] => routes.filter(({ handled }) => handled.operation.method === method);
  const exact = using(draft.method);
  const candidates = exact.length === 0 && draft.method === "HEAD" ? using("GET") : exact;
  const [best] = candidates
    .filter(({ rank }) => rank === candidates[0]?.rank)
    .map((route) => ({ route, matches: pinnedMatches(route.handled.operation, draft) }))
    .sort(
      (a, b) => b.matches - a.matches || a.route.handled.operation.path.length - b.route.handled.operation.path.length,
    );
  if (best && best.matches < 0) throw new BadRequest("A parameter that has one allowed value is given another.");
  return best?.route;
}

function noRoute(routes: Route[], { method }: Draft): Answer {
  if (routes.length === 0) return problem(404, "No operation has this path.");
  const allow = [...new Set(routes.map(({ handled }) => handled.operation.method))].join(", ");
  return problem(405, `This path takes ${allow}, not ${method}.`, { allow });
}
