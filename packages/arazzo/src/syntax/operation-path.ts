import { percentDecoded } from "@toolweft/manifest";
import { parsePointer } from "../values/paths.ts";

interface Route {
  path: string;
  method?: string;
}

/** Splits an `operationPath` into what names the source, which may be empty, and the operation's route. */
export function readOperationPath(text: string): { address: string; route?: Route } {
  // `GET /pets`, `/pets` or `GET {source}./pets`, as other runners write it.
  const [, method, source = "", path] = /^(?:([a-z]+) +)?(?:\{([^{}]+)\}\.?)?(\/[^\s#]*)$/i.exec(text) ?? [];
  if (path !== undefined) return { address: source, route: { path, method: method?.toUpperCase() } };
  const [head = "", fragment = ""] = text.split(/#(.*)/s);
  return { address: head.replace(/^\{(.*)\}$/s, "$1"), route: pointedRoute(percentDecoded(fragment)) };
}

function pointedRoute(pointer: string): Route | undefined {
  if (!pointer.startsWith("/paths/") || /~(?![01])/.test(pointer)) return undefined;
  const [, path, ...rest] = parsePointer(pointer);
  const method = rest[0] === "additionalOperations" ? rest.slice(1) : rest;
  return path && method.length <= 1 ? { path, method: method[0]?.toUpperCase() } : undefined;
}
