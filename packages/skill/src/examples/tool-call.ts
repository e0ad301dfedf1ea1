import {
  type BoundParam,
  isObject,
  own,
  type Param,
  type PlainObject,
  setOwn,
  stringifyJson,
} from "@toolweft/manifest";
import { fenced } from "../markdown/syntax.ts";

const ONE_LINE = 110;

/** The argument that holds a top-level field of a body whose fields are arguments of their own. */
export function spreadArgument({ spread }: Param, field: string): string | undefined {
  const listed = Object.entries(spread?.fields ?? {}).find(([, name]) => name === field);
  return listed?.[0] ?? (spread?.open ? field : undefined);
}

/** The values as the tool takes them. */
export function argumentsFor(values: BoundParam[]): PlainObject {
  const args: PlainObject = {};
  for (const { param, value } of values) {
    const { argument, group } = param;
    if (group !== undefined && !own(args, group)) setOwn<unknown>(args, group, {});
    const holder = group === undefined ? args : (args[group] as PlainObject);
    if (argument !== undefined) setOwn(holder, argument, value);
    for (const [field, item] of Object.entries(param.spread && isObject(value) ? value : {})) {
      const key = spreadArgument(param, field);
      if (key !== undefined) setOwn(holder, key, item);
    }
  }
  return args;
}

export function jsonBlock(value: unknown): string {
  const compact = stringifyJson(value);
  return fenced("json", compact.length <= ONE_LINE ? compact : stringifyJson(value, 2));
}

export const toolCall = (name: string, args: PlainObject): string => jsonBlock({ name, arguments: args });
