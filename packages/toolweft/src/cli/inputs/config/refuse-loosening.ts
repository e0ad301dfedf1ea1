import type { ApiConfig, Config, Hints } from "@toolweft/core";
import { isObject } from "@toolweft/manifest";
import { UsageError } from "@toolweft/server/command";

/** These go by the description's tags, paths and names, which an overlay can change. */
const GUARDS = ["include", "exclude", "hints", "fixed", "limitCap", "operations"] as const;

const RENAMING = { toolName: "--tool-name", prefix: "--prefix", naming: "--naming" } as const;

/** Refuses the flags that could open, in passing, what a config file has shut. */
export function refuseLoosening(config: Config, flags: Config, file: string): void {
  const scopes = [config, ...Object.values(config.apis ?? {})];
  const [owned, given] = [scopes.flatMap(hintsIn), hintsIn(flags)];
  const refuse = (flag: string, guard: string): never => {
    throw new UsageError(`${flag} could undo "${guard}" in ${file}. Put it in that file instead.`);
  };

  const guard = GUARDS.find((key) => scopes.some((scope) => scope[key]));
  if (flags.overlay && guard) refuse("--overlay", guard);
  const pattern = scopes.flatMap(filtersIn).flatMap(namePatternsOf).at(0);
  for (const [key, flag] of Object.entries(RENAMING)) if (pattern && key in flags) refuse(flag, pattern);
  const guardsWrites = owned.some(({ readOnly, destructive }) => readOnly === false || destructive);
  if (given.some(({ readOnly }) => readOnly)) {
    if (scopes.some(({ readOnly }) => readOnly)) refuse("A readOnly hint", "readOnly");
    if (guardsWrites) refuse("A readOnly hint", "hints");
  }
  if (guardsWrites && given.some(({ destructive }) => destructive === false)) refuse("destructive=false", "hints");
}

const hintsIn = (scope: Config | ApiConfig): Hints[] =>
  [scope, ...(scope.operations ?? [])].flatMap(({ hints }) => hints ?? []);

const filtersIn = (scope: Config | ApiConfig): unknown[] =>
  [
    scope.include,
    scope.exclude,
    ...(scope.operations ?? []).map(({ match }) => match),
    ...hintsIn(scope).flatMap(Object.values),
  ].flat();

/** A whole name that stops matching is an error. A pattern goes on matching, but other tools. */
function namePatternsOf(filter: unknown): string[] {
  const names = [isObject(filter) ? filter.name : filter].flat().filter((name) => typeof name === "string");
  return names.filter((name) => name.includes("*") && !/^\s*(tag|path|method):|\//.test(name));
}
