import type { ApiConfig, Config, Hints } from "@toolweft/core";
import { UsageError } from "@toolweft/server/command";

/** These go by the description's tags, paths and names, which an overlay can change. */
const GUARDS = ["include", "exclude", "hints", "fixed", "limitCap", "operations"] as const;

/** Refuses the flags that could open, in passing, what a config file has shut. */
export function refuseLoosening(config: Config, flags: Config, file: string): void {
  const scopes = [config, ...Object.values(config.apis ?? {})];
  const [owned, given] = [scopes.flatMap(hintsIn), hintsIn(flags)];
  const refuse = (flag: string, guard: string): never => {
    throw new UsageError(`${flag} could undo "${guard}" in ${file}. Put it in that file instead.`);
  };

  const guard = GUARDS.find((key) => scopes.some((scope) => scope[key]));
  if (flags.overlay && guard) refuse("--overlay", guard);
  const guardsWrites = owned.some(({ readOnly, destructive }) => readOnly === false || destructive);
  if (given.some(({ readOnly }) => readOnly)) {
    if (scopes.some(({ readOnly }) => readOnly)) refuse("A readOnly hint", "readOnly");
    if (guardsWrites) refuse("A readOnly hint", "hints");
  }
  if (guardsWrites && given.some(({ destructive }) => destructive === false)) refuse("destructive=false", "hints");
}

const hintsIn = (scope: Config | ApiConfig): Hints[] =>
  [scope, ...(scope.operations ?? [])].flatMap(({ hints }) => hints ?? []);
