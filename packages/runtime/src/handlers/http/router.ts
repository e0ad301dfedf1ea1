import { type McpManifest, type Operation, own } from "@toolweft/manifest";
import { addRoute, createRouter, findAllRoutes } from "rou3";
import { markedSegments, matchPath, rankOf, SPAN } from "../../request/routes.ts";
import { httpUrl } from "../../request/servers.ts";
import { type HandledOperation, handledOperations } from "../contract/operations.ts";

export interface Route {
  handled: HandledOperation;
  /** What comes before the operation's own path. */
  basePath: string;
  /** The more specific of two routes has the rank that sorts later. */
  rank: string;
}

/** Gives the routes that a path fits, whatever their method, the most specific first. */
export function routerFor(manifest: McpManifest, givenBase: string | undefined): (path: string) => Route[] {
  const router = createRouter<Route>();
  for (const handled of handledOperations(manifest)) {
    const { operation } = handled;
    const basePath = `/${givenBase ?? serverPath(manifest, operation)}`.replace(/^\/+/, "/").replace(/(?<!\/)\/+$/, "");
    const segments = markedSegments(operation, basePath);
    addRoute(router, "", patternOf(segments), { handled, basePath, rank: rankOf(segments) });
  }
  return (path) =>
    findAllRoutes(router, "", path, { params: false })
      .map(({ data }) => data)
      .filter(
        ({ handled, basePath }) =>
          path.startsWith(basePath) && matchPath(handled.operation, path.slice(basePath.length) || "/"),
      )
      .sort((a, b) => Number(a.rank < b.rank) - Number(a.rank > b.rank));
}

function serverPath({ sources }: McpManifest, { source, baseUrl }: Operation): string {
  const server = (baseUrl ?? own(sources, source)?.baseUrl ?? "").replace(/^(\{[^}]*\}|[^/]*\/\/[^/]*)/, "");
  return httpUrl(server, "http://localhost")?.pathname ?? "";
}

/** The router narrows by whole segments. What is inside one, such as `{name}.{type}` or `:cancel`, is matched after. */
function patternOf(segments: string[]): string {
  const end = segments.findIndex(
    (segment, index) => segment.includes(SPAN) || (!segment && index < segments.length - 1),
  );
  const plain = (end < 0 ? segments : segments.slice(0, end)).map((segment, index) =>
    /^[\w.~-]*$/.test(segment) ? segment : `:s${index}`,
  );
  return `/${[...plain, ...(end < 0 ? [] : ["**"])].join("/")}`;
}
