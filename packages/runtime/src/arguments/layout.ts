import { isObject, mediaKind, own, type Param, type PlainObject, type Spread, setOwn } from "@toolweft/manifest";
import type { TextArguments } from "./adapt.ts";
import { invalidArguments } from "./check.ts";

/** What the arguments hold for one input of the request, in any layout. */
export function valueFor(param: Param, args: PlainObject, params: readonly Param[]): unknown {
  if (param.spread) {
    const body = spreadFields(param.spread, args, params);
    if (Object.keys(body).length === 0) return param.required ? body : undefined;
    const missing = param.spread.required?.find((key) => own(args, key) === undefined);
    if (missing)
      throw invalidArguments(`Nothing was sent: ${missing} is required once any field of the body is given.`);
    return body;
  }
  const holder = param.group === undefined ? args : own(args, param.group);
  return param.argument === undefined || !isObject(holder) ? undefined : own(holder, param.argument);
}

function spreadFields({ fields, open }: Spread, args: PlainObject, params: readonly Param[]): PlainObject {
  const body: PlainObject = {};
  for (const [key, value] of Object.entries(args)) {
    const isOther = open && !params.some(({ argument }) => argument === key);
    const name = own(fields, key) ?? (isOther ? key : undefined);
    if (name !== undefined && value !== undefined) setOwn<unknown>(body, name, value);
  }
  return body;
}

export function textArguments(params: readonly Param[]): TextArguments {
  const all = new Map<string, true | Map<string, true>>();
  for (const { mediaType, argument, group, spread } of params) {
    if (mediaType && mediaKind(mediaType) === "json") continue;
    for (const key of Object.keys(spread?.fields ?? {})) all.set(key, true);
    if (argument === undefined) continue;
    const members = group === undefined ? undefined : all.get(group);
    if (group === undefined) all.set(argument, true);
    else all.set(group, (members instanceof Map ? members : new Map()).set(argument, true));
  }
  return all;
}
