import type { ApiConfig, Config } from "@toolweft/core";
import { isObject, mapValues } from "@toolweft/manifest";

/** A flag adds to these, so that it never opens what the file has shut. */
const ADDED_TO = ["exclude", "redact", "errorWhen", "operations", "overlay"];
const MERGED = ["fixed", "defaults", "headers", "extras", "hints", "toolName", "serverVariables"];

/** The file's settings under those of the flags, which win over what it says of single APIs too. */
export function mergeSettings(file: Config, flags: Config): Config {
  const merged: Record<string, unknown> = { ...file };
  for (const [key, value] of Object.entries(flags)) {
    if (ADDED_TO.includes(key)) merged[key] = [merged[key] ?? [], value].flat();
    else merged[key] = MERGED.includes(key) ? { ...(merged[key] as object), ...value } : value;
  }
  return file.apis ? { ...merged, apis: mapValues(file.apis, (api) => withoutOverridden(api, flags)) } : merged;
}

function withoutOverridden(api: ApiConfig, flags: Config): ApiConfig {
  const given = new Map<string, unknown>(Object.entries(flags));
  const kept = Object.entries(api).flatMap(([key, value]) => {
    const flag = given.get(key);
    // An API's own prefix keeps its names apart from the others'.
    if (flag === undefined || key === "prefix" || ADDED_TO.includes(key)) return [[key, value]];
    if (!MERGED.includes(key) || !isObject(flag)) return [];
    return [[key, Object.fromEntries(Object.entries(value).filter(([name]) => !Object.hasOwn(flag, name)))]];
  });
  return Object.fromEntries(kept);
}
