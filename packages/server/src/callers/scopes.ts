import { allOperations, type Catalogue } from "@toolweft/manifest";
import type { Permits } from "./caller.ts";

/** Allows an operation when the caller's token has all the scopes of one of its security requirements. */
export const permitByScopes: Permits = ({ scopes = [] }, { security }) => {
  if (security.some((requirement) => Object.keys(requirement).length === 0)) return true;
  // An API key names no scopes. As an alternative to OAuth, it must not open the operation to everyone.
  const scoped = security.map((requirement) => Object.values(requirement).flat()).filter((needed) => needed.length > 0);
  return scoped.length === 0 || scoped.some((needed) => needed.every((scope) => scopes.includes(scope)));
};

export function describedScopes(catalogue: Catalogue): string[] {
  const operations = allOperations(catalogue);
  return [
    ...new Set(
      operations.flatMap(({ security }) => security.flatMap((requirement) => Object.values(requirement).flat())),
    ),
  ].sort();
}
