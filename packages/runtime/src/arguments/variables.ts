import { ToolweftError } from "@toolweft/manifest";
import { type Environment, readVariable } from "../credentials/from-env.ts";
import type { Sources } from "../credentials/lookup.ts";
import type { Variables } from "./presets.ts";

/** Reads the variables that fixed and default arguments name. A fetched source gets only those that are `allowed`. */
export function variablesFromEnv(
  { sources }: { sources: Sources },
  env: Environment = globalThis.process?.env ?? {},
  { allowed = [] }: { allowed?: readonly string[] } = {},
): Variables {
  const entries = Object.values(sources).flatMap(({ variables = [], fetchedFrom }) =>
    variables.map((name) => {
      if (fetchedFrom && !allowed.includes(name)) {
        const message = `What came from ${fetchedFrom} asks for the variable ${name}, and never chooses one by itself.`;
        throw new ToolweftError("untrusted-variable", message, {
          fix: `If you trust it, pass --allow-variable ${name}.`,
        });
      }
      const value = readVariable(env, name);
      if (value) return [name, value];
      throw new ToolweftError(
        "unset-variable",
        `The variable ${name}, which holds an argument or a header, is not set.`,
      );
    }),
  );
  return Object.fromEntries(entries);
}
