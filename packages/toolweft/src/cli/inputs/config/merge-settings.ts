import type { ApiConfig, CatalogueOptions, Config, Hints } from "@toolweft/core";
import { isObject, mapValues } from "@toolweft/manifest";

/** A flag adds to these, so that it never opens what the file has shut. */
const ADDED_TO = ["exclude", "redact", "errorWhen", "operations", "overlay"];
const MERGED = ["fixed", "defaults", "headers", "extras", "hints", "toolName", "serverVariables"];
const VALUES = ["fixed", "defaults", "headers"] as const;

export type Settings = Config & Pick<CatalogueOptions, "narrow">;

/** The file's settings under those of the flags, which win over what it says of single APIs too. */
export function mergeSettings(file: Config, allFlags: Config): Settings {
  const { include, pin, ...otherFlags } = allFlags;
  const narrows = (include || pin) && [file, ...Object.values(file.apis ?? {})].some((scope) => scope.include);
  const flags = narrows ? otherFlags : allFlags;
  const merged: Record<string, unknown> = withRulesYielding(file, flags);
  for (const [key, value] of Object.entries(flags)) {
    if (ADDED_TO.includes(key)) merged[key] = [merged[key] ?? [], value].flat();
    else merged[key] = MERGED.includes(key) ? { ...(merged[key] as object), ...(value as object) } : value;
  }
  if (flags.hints) merged.hints = withDestructiveKept(merged.hints as Hints, file.hints);
  if (narrows) merged.narrow = { include, pin };
  if (file.limitCap && flags.limitCap) merged.limitCap = Math.min(file.limitCap, flags.limitCap);
  if (file.apis) merged.apis = mapValues(file.apis, (api) => withoutOverridden(withRulesYielding(api, flags), flags));
  return merged;
}

/** A copy whose rules leave to the flags the values that those give. */
function withRulesYielding(scope: Config | ApiConfig, flags: Config): Record<string, unknown> {
  const operations = scope.operations?.map((rule) => {
    const values = VALUES.flatMap((key) => (rule[key] ? [[key, withoutNames(rule[key], flags[key] ?? {})]] : []));
    return { ...rule, ...Object.fromEntries(values) };
  });
  return operations ? { ...scope, operations } : { ...scope };
}

/** A bare name covers the same name in any place. */
function withoutNames(values: object, flag: object): object {
  const isCovered = (name: string): boolean =>
    [name, name.replace(/^(path|query|header|cookie|body)\./, "")].some((key) => Object.hasOwn(flag, key));
  return Object.fromEntries(Object.entries(values).filter(([name]) => !isCovered(name)));
}

function withoutOverridden(api: ApiConfig, flags: Config): ApiConfig {
  const given = new Map<string, unknown>(Object.entries(flags));
  const kept = Object.entries(api).flatMap(([key, value]) => {
    const flag = given.get(key);
    // An API's own prefix keeps its names apart from the others', and the smallest cap holds.
    if (flag === undefined || key === "prefix" || key === "limitCap" || ADDED_TO.includes(key)) return [[key, value]];
    if (!MERGED.includes(key) || !isObject(flag)) return [];
    return [[key, withoutNames(value, flag)]];
  });
  const left: ApiConfig = Object.fromEntries(kept);
  return api.hints?.destructive ? { ...left, hints: { ...left.hints, destructive: api.hints.destructive } } : left;
}

/** What the file calls destructive stays so. */
function withDestructiveKept(hints: Hints, { destructive: earlier }: Hints = {}): Hints {
  const later = hints.destructive;
  if (!earlier || !later || earlier === later) return hints;
  return { ...hints, destructive: earlier === true || later === true || [earlier, later].flat() };
}
