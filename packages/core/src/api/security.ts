import {
  compact,
  didYouMean,
  mapValues,
  memo,
  messageOf,
  type PlainObject,
  type Problem,
  type SecurityRequirement,
  type SecurityScheme,
  setOwn,
} from "@toolweft/manifest";
import { asList, asObject, asText, asTexts } from "../loose.ts";
import type { References } from "./references.ts";

export const KEY_PLACES = ["header", "query", "cookie"] as const;

export function readSecuritySchemes(
  written: PlainObject,
  references: References,
  problems: Problem[],
): Record<string, SecurityScheme> {
  const schemes: Record<string, SecurityScheme> = {};
  for (const [name, fields] of Object.entries(written)) {
    try {
      setOwn(schemes, name, readScheme(references.follow(fields), name));
    } catch (error) {
      const message = `The security scheme "${name}" is ignored. ${messageOf(error)}`;
      problems.push({ code: "invalid-security", severity: "warning", message, pointer: references.pointerOf(fields) });
    }
  }
  return schemes;
}

function readScheme(fields: PlainObject, key: string): SecurityScheme {
  const type = asText(fields.type)?.toLowerCase();
  switch (type) {
    case "apikey": {
      const place = KEY_PLACES.find((known) => known === asText(fields.in)?.toLowerCase());
      const name = asText(fields.name)?.trim();
      if (place === "header" && name?.includes(" ")) {
        // Its author has swapped the header's name and the scheme's.
        if (/^\w+(-\w+)+$/.test(key)) return { type: "apiKey", in: place, name: key };
        throw new Error(`No header can have the name "${name}".`);
      }
      if (place && name) return { type: "apiKey", in: place, name };
      throw new Error(`Give it a "name", and an "in" that is one of ${KEY_PLACES.join(", ")}.`);
    }
    case "basic":
    case "bearer":
      return { type: "http", scheme: type };
    case "http":
      return { type: "http", scheme: asText(fields.scheme)?.toLowerCase() ?? "bearer" };
    case "oauth2": {
      // Swagger 2.0 has one flow, written on the scheme itself.
      const { clientCredentials, authorizationCode, ...others } = asObject(fields.flows);
      const flows = [clientCredentials, authorizationCode, ...Object.values(others), fields].map(asObject);
      const first = (key: string): string | undefined => flows.flatMap((flow) => asTexts(flow[key]))[0];
      return compact({ type: "oauth2", tokenUrl: first("tokenUrl"), refreshUrl: first("refreshUrl") });
    }
    case "openidconnect":
      return compact({ type: "openIdConnect", openIdConnectUrl: asText(fields.openIdConnectUrl) });
    case "mutualtls":
      return { type: "mutualTLS" };
    default:
      throw new Error('Give it a "type" of apiKey, http, oauth2, openIdConnect or mutualTLS.');
  }
}

/** Reads a `security` list. A scheme that is not declared is reported once, and no longer required. */
export function requirementReader(
  schemes: Record<string, SecurityScheme>,
  references: References,
  problems: Problem[],
): (written: unknown) => SecurityRequirement[] {
  const reported = new Set<string>();

  function isDeclared(name: string, requirement: unknown): boolean {
    if (Object.hasOwn(schemes, name)) return true;
    if (!reported.has(name)) {
      const message = `The security scheme "${name}" is required, but not declared.`;
      const fix = didYouMean(name, Object.keys(schemes)) ?? "Declare it.";
      const pointer = references.pointerOf(requirement);
      problems.push({ code: "invalid-security", severity: "warning", message, fix, pointer });
    }
    reported.add(name);
    return false;
  }

  return memo((written) =>
    asList(written).flatMap((requirement) => {
      const named = Object.entries(typeof requirement === "string" ? { [requirement]: [] } : asObject(requirement));
      const declared = named.filter(([name]) => isDeclared(name, requirement));
      return declared.length === 0 && named.length > 0 ? [] : [mapValues(Object.fromEntries(declared), asTexts)];
    }),
  );
}
