import { type Operation, own, type SecurityRequirement, type SecurityScheme } from "@toolweft/manifest";
import { declaresNoScheme, fallbackSetting, type Sources, settingFor } from "./lookup.ts";
import { type Credential, type Credentials, FALLBACK } from "./types.ts";
import { isOAuth } from "./variables.ts";

export interface Place {
  in: "header" | "query" | "cookie";
  name: string;
}

/** A scheme of an operation's requirement, and the credential given for it. */
export interface Slot {
  name: string;
  scheme: SecurityScheme;
  scopes: string[];
  place: Place;
  credential: Credential | undefined;
}

export type FilledSlot = Slot & { credential: Credential };

const BEARER: SecurityScheme = { type: "http", scheme: "bearer" };

export const isBearer = (scheme: SecurityScheme): boolean =>
  isOAuth(scheme) || (scheme.type === "http" && scheme.scheme === "bearer");

const fallbackRank = ({ scheme }: Slot): number =>
  isBearer(scheme) ? 0 : scheme.type === "apiKey" && scheme.in === "header" ? 1 : 2;

const isFilled = (slot: Slot): slot is FilledSlot => Boolean(slot.credential);

function toSlot(name: string, scheme: SecurityScheme, scopes: string[], credential: Credential | undefined): Slot {
  const place: Place =
    scheme.type === "apiKey" ? { in: scheme.in, name: scheme.name } : { in: "header", name: "Authorization" };
  return { name, scheme, scopes, place, credential };
}

/** Whether nothing says where an operation's credential goes. */
export function takesBearerFallback(
  { source, security }: Pick<Operation, "source" | "security">,
  sources: Sources,
): boolean {
  const schemes = own(sources, source)?.securitySchemes;
  return declaresNoScheme(sources, source) && !security.flatMap(Object.keys).some((name) => own(schemes, name));
}

/** The credentials that an operation is sent with: none, when no requirement can be met. */
export function chooseCredentials(
  { source, security }: Operation,
  sources: Sources,
  credentials: Credentials,
): FilledSlot[] {
  const schemes = own(sources, source)?.securitySchemes ?? {};
  const fallback = fallbackSetting(credentials, sources, source);
  if (takesBearerFallback({ source, security }, sources))
    return [toSlot(FALLBACK, BEARER, [], fallback)].filter(isFilled);

  const slotsOf = (requirement: SecurityRequirement): Slot[] => {
    const byPlace = new Map<string, Slot>();
    for (const [name, scopes] of Object.entries(requirement)) {
      const scheme = own(schemes, name) ?? BEARER;
      if (scheme.type === "mutualTLS") continue;
      const slot = toSlot(name, scheme, scopes, settingFor(credentials, sources, source, name));
      // Schemes that write the same header need one credential between them.
      const key = `${slot.place.in} ${slot.place.name.toLowerCase()}`;
      if (!byPlace.get(key)?.credential) byPlace.set(key, slot);
    }
    return [...byPlace.values()];
  };
  const alternatives = security.map(slotsOf).filter((slots) => slots.length > 0);
  const met = alternatives.find((slots) => slots.every(isFilled)) ?? completeWith(fallback, alternatives);
  return met.filter(isFilled);
}

/** The alternative that lacks only one credential, with the fallback in its place. */
function completeWith(fallback: Credential | undefined, alternatives: Slot[][]): Slot[] {
  const [best] = alternatives
    // A scheme called `api_key` reads the fallback's variable, and that value is not meant for a second scheme too.
    .filter((slots) => fallback && !slots.some(({ credential }) => credential === fallback))
    .map((slots) => ({ slots, missing: slots.filter((slot) => !isFilled(slot)) }))
    .filter(({ missing }) => missing.length === 1)
    .sort((a, b) => fallbackRank(a.missing[0] as Slot) - fallbackRank(b.missing[0] as Slot));
  return best?.slots.map((slot) => ({ ...slot, credential: slot.credential || fallback })) ?? [];
}
