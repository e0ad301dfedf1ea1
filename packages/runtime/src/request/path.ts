import { type BoundParam, isRead, type Operation, type Param } from "@toolweft/manifest";
import { invalidArguments } from "../arguments/check.ts";
import { memoize } from "../memoize.ts";
import { type Encode, encodePathKeepingReserved, encodeQueryKeepingReserved, encodeStrictly } from "./encoding.ts";
import { writeText } from "./styles.ts";

const PLACEHOLDER = /\{([^{}]+)\}/;
const DOT_SEGMENT = /\/(\.|%2e){1,2}(\/|;|$)/i;
// Some servers decode a slash before they resolve dots.
const ENCODED_CLIMB = /(^|\/|%2f|%5c)(\.|%2e){2}($|\/|%2f|%5c)/i;

/** Literal text at the even places and placeholder names at the odd ones. */
type Template = string[];

const parse = (text: string, encode: Encode): Template =>
  text.split(PLACEHOLDER).map((part, index) => (index % 2 ? part : encode(part)));

export const templateOf = memoize(({ path }: Operation) => {
  const [, route = "", query = ""] = /^\/?([^?#]*)\??([^#]*)/.exec(path) ?? [];
  const pairs = query.split("&").filter(Boolean);
  return {
    route: parse(`/${route}`, encodePathKeepingReserved),
    query: pairs.map((pair) => parse(pair, encodeQueryKeepingReserved)),
  };
});

export const labelOf = ({ argument, name }: Param): string => `"${argument ?? name}"`;

const encodeSegments: Encode = (text) => text.split("/").map(encodeStrictly).join("/");

const boundTo = (name: string | undefined, values: BoundParam[]): BoundParam | undefined =>
  values.find(({ param, value }) => param.in === "path" && param.name === name && value !== null);

/** Fills in the operation's path. No value can leave its place in it. */
export function expandPath(operation: Operation, values: BoundParam[]): string {
  const { route } = templateOf(operation);
  let path = route[0] as string;
  for (let index = 1; index < route.length; index += 2) {
    const bound = boundTo(route[index], values);
    if (!bound) throw invalidArguments(`The path ${operation.path} needs a value for "${route[index]}".`);
    const text = writePathValue(bound, operation);
    const after = route[index + 1] as string;
    // Azure's `/{scope}/…` takes an id that starts with a slash, or nothing.
    path += path === "/" ? text.replace(/^\/+/, "") : text;
    path += path.endsWith("/") && after.startsWith("/") ? after.slice(1) : after;
    if (DOT_SEGMENT.test(path.slice(0, index + 2 < route.length ? path.lastIndexOf("/") + 1 : undefined))) {
      throw climbs(bound.param);
    }
  }
  return path;
}

function writePathValue({ param, value }: BoundParam, operation: Operation): string {
  const spans = param.multiSegment || param.allowReserved;
  const encode = param.allowReserved ? encodePathKeepingReserved : spans ? encodeSegments : encodeStrictly;
  const text = writeText(param.name, value, param, encode);
  // Without its last segment, a write would reach the whole collection.
  if (/^\/*$/.test(text) && !(spans && isRead(operation))) {
    throw invalidArguments(`${labelOf(param)} is part of the path, so it cannot be empty.`);
  }
  if (ENCODED_CLIMB.test(text)) throw climbs(param);
  return text;
}

const climbs = (param: Param): Error =>
  invalidArguments(`${labelOf(param)} is part of the path, so it cannot hold the segments "." or "..".`);

/** The pairs that the path template itself carries. One whose placeholder is no path value is left out. */
export function expandPathQuery(operation: Operation, values: BoundParam[]): string[] {
  return templateOf(operation).query.flatMap((pair) => {
    const parts = pair.map((part, index) => {
      if (index % 2 === 0) return part;
      const bound = boundTo(part, values);
      return bound && writeText(part, bound.value, bound.param, encodeStrictly);
    });
    return parts.includes(undefined) ? [] : parts.join("");
  });
}
