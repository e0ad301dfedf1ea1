import { type McpManifest, type Operation, own } from "@toolweft/manifest";
import { addRoute, createRouter, findAllRoutes } from "rou3";
import { templateOf } from "../../request/path.ts";
import { httpUrl } from "../../request/servers.ts";
import { type HandledOperation, handledOperations } from "../contract/operations.ts";
import { matchPath, spansSegments } from "../decode/path.ts";

export interface Route {
  handled: HandledOperation;
  /** What comes before the operation's own path. */
  basePath: string;
  /** A digit for each segment. The route with the greater one first is the more specific. */
  rank: string;
}

const VALUE = "\0";
const SPAN = "\x01";

/** Gives the routes that a path fits, whatever their method, the most specific first. */
export function routerFor(manifest: McpManifest, givenBase: string | undefined): (path: string) => Route[] {
  const router = createRouter<Route>();
  for (const handled of handledOperations(manifest)) {
    const { operation } = handled;
    const basePath = `/${givenBase ?? serverPath(manifest, operation)}`.replace(/^\/+/, "/").replace(/\/+$/, "");
    const marked = templateOf(operation).route.map((part, index) =>
      index % 2 === 0 ? part : spansSegments(operation, part) ? SPAN : VALUE,
    );
    const segments = (basePath + marked.join("")).split("/").slice(1);
    addRoute(router, "", patternOf(segments), { handled, basePath, rank: segments.map(rankOf).join("") });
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

function rankOf(segment: string): number {
  if (segment.includes(SPAN)) return segment === SPAN ? 0 : 1;
  if (segment === VALUE) return 2;
  return segment.includes(VALUE) ? 3 : 4;
}
