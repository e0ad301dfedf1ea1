import { mapValues, type Operation, own } from "@toolweft/manifest";
import { type FilledSlot, takesBearerFallback } from "./choose.ts";
import { fallbackVariable } from "./from-env.ts";
import { declaresNoScheme, type Sources } from "./lookup.ts";
import { FALLBACK } from "./types.ts";
import { howToSupply } from "./variables.ts";

const MAX_ALTERNATIVES = 4;

/** What to change after a 401 or 403. */
export function authAdvice({ source, security }: Operation, sent: FilledSlot[], sources: Sources): string {
  if (sent.length > 0) {
    const scopes = sent.flatMap((slot) => slot.scopes);
    const needs = scopes.length > 0 ? ` The operation names the scopes ${scopes.join(", ")}.` : "";
    return `The credential for ${sent.map(({ name }) => name).join(" and ")} was sent: it may be wrong, expired or lack rights.${needs}`;
  }

  const { fetchedFrom } = own(sources, source) ?? {};
  const fallback = fallbackVariable(sources, source);
  const ways = security
    .map((requirement) =>
      Object.keys(requirement)
        .map((scheme) => howToSupply(sources, source, scheme))
        .join(" and "),
    )
    .filter(Boolean);
  if (takesBearerFallback({ source, security }, sources)) {
    ways.splice(0, ways.length, fallback ? `set ${fallback}` : `pass --credential ${source}.${FALLBACK}=VARIABLE`);
  } else if (ways.length === 0) {
    return "No credential was sent, as the description says that this operation needs none. --header adds one.";
  } else if (fetchedFrom && fallback) {
    ways.unshift(`set ${fallback}`);
  }
  return `No credential was sent. Whoever runs this server can ${[...new Set(ways)].slice(0, MAX_ALTERNATIVES).join(", or ")}.`;
}

/** How to supply each credential of a source, by scheme. */
export function credentialHints(sources: Sources, source: string): Record<string, string> {
  const hints = mapValues(own(sources, source)?.securitySchemes ?? {}, (_, scheme) =>
    howToSupply(sources, source, scheme),
  );
  const fallback = fallbackVariable(sources, source);
  if (!fallback) return hints;
  return { ...hints, [declaresNoScheme(sources, source) ? "(a bearer token)" : "(any one scheme)"]: `set ${fallback}` };
}
