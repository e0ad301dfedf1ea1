import { own, type SecurityScheme, snakeCase } from "@toolweft/manifest";
import { isLone, isOnlyDeclarer, type Sources } from "./lookup.ts";

// A scheme called `user` must not send the name of whoever is logged in.
const SET_BY_THE_SYSTEM = new Set("HOME HOSTNAME LANG LOGNAME PATH PWD SHELL TERM USER USERNAME".split(" "));

export const variableName = (name: string): string => snakeCase(name).toUpperCase();

/** The environment variables of a scheme, the preferred one first. A fetched description chooses none. */
export function variablesOf(sources: Sources, source: string, scheme: string): string[] {
  if (own(sources, source)?.fetchedFrom) return [];
  const bare = variableName(scheme);
  const qualified = `${variableName(source)}_${bare}`;
  if (SET_BY_THE_SYSTEM.has(bare)) return [qualified];
  // For the source `api`, a scheme called `key` would claim the fallback's variable.
  if (isLone(sources)) return source === "api" ? [bare] : [bare, qualified];

  const namesakes = Object.values(sources).filter(({ securitySchemes }) =>
    Object.keys(securitySchemes).some((other) => variableName(other) === bare),
  );
  return namesakes.length <= 1 && isOnlyDeclarer(sources, scheme) ? [qualified, bare] : [qualified];
}

export const isBasic = (scheme: SecurityScheme): boolean => scheme.type === "http" && scheme.scheme === "basic";

export const isOAuth = ({ type }: SecurityScheme): boolean => type === "oauth2" || type === "openIdConnect";

/** How a person supplies a scheme's credential. */
export function howToSupply(sources: Sources, source: string, name: string): string {
  const scheme = own(own(sources, source)?.securitySchemes, name);
  if (scheme?.type === "mutualTLS") return "pass --cert and --key";
  const [variable] = variablesOf(sources, source, name);
  if (!scheme || !variable) return `pass --credential ${isLone(sources) ? name : `${source}.${name}`}=VARIABLE`;
  if (isBasic(scheme)) return `set ${variable}_USERNAME and ${variable}_PASSWORD`;
  return isOAuth(scheme)
    ? `set ${variable} to a token (or ${variable}_CLIENT_ID and ${variable}_CLIENT_SECRET)`
    : `set ${variable}`;
}
