import { type Operation, own, type SecurityScheme } from "@toolweft/manifest";
import { fallbackVariable } from "./credentials/from-env.ts";
import { declaresNoScheme, fallbackSetting, isLone, type Sources, settingFor } from "./credentials/lookup.ts";
import { isBasic, isOAuth, variablesOf } from "./credentials/variables.ts";
import { baseUrlVariable, SHARED_VARIABLE } from "./request/base-urls.ts";
import { serverResolver } from "./request/servers.ts";

export interface Variable {
  name: string;
  /** Plain text, which may quote a description. */
  purpose: string;
  secret: boolean;
  /** Ask for `required` and `usual` ones, and offer `optional` ones. An `alternative` stands in for another. */
  need: "required" | "usual" | "optional" | "alternative";
}

/** The variables that configure a runtime for these sources. `variables` is as for `credentialsFromEnv`. */
export function environmentVariables(
  { sources }: { sources: Sources },
  { variables = {} }: { variables?: Record<string, string> } = {},
): Variable[] {
  const names = Object.keys(sources);
  const all: Variable[] = [
    ...names.flatMap((source) => own(sources, source)?.variables ?? []).map(presetVariable),
    ...names.flatMap((source) => credentialVariables(sources, source, variables)),
    ...names.map((source) => addressVariable(sources, source)),
    { name: SHARED_VARIABLE, purpose: "The address of every API", secret: false, need: "alternative" },
  ];
  return all.filter(({ name }, index) => all.findIndex((first) => first.name === name) === index);
}

function credentialVariables(sources: Sources, source: string, chosen: Record<string, string>): Variable[] {
  const ofSchemes = Object.entries(own(sources, source)?.securitySchemes ?? {}).flatMap(([name, scheme]) => {
    if (scheme.type === "mutualTLS") return [];
    const given = settingFor(chosen, sources, source, name);
    const label = isLone(sources) ? name : `${source}.${name}`;
    return (given ? [given] : variablesOf(sources, source, name)).flatMap((stem, index) =>
      familyOf(stem, label, scheme).map(
        (variable): Variable => (index > 0 ? { ...variable, need: "alternative" } : variable),
      ),
    );
  });

  const given = fallbackSetting(chosen, sources, source);
  const name = given ?? fallbackVariable(sources, source);
  if (!name) return ofSchemes;
  const isBearer = declaresNoScheme(sources, source);
  const purpose = isBearer
    ? "A bearer token, if the API takes one"
    : "The credential for any one scheme that has none of its own";
  const isUsual = given || isBearer || ofSchemes.length === 0;
  return [...ofSchemes, { name, purpose, secret: true, need: isUsual ? "usual" : "alternative" }];
}

function familyOf(stem: string, label: string, scheme: SecurityScheme): Variable[] {
  const member = (suffix: string, what: string, need: Variable["need"], secret = true): Variable => ({
    name: stem + suffix,
    purpose: `${what} for ${label}`,
    secret,
    need,
  });
  if (isBasic(scheme)) {
    return [
      // An API key often stands as the user name.
      member("_USERNAME", "The user name", "usual"),
      member("_PASSWORD", "The password", "usual"),
      member("", "user:password", "alternative"),
    ];
  }
  if (!isOAuth(scheme)) return [member("", "The credential", "usual")];
  return [
    member("", "An access token", "usual"),
    member("_CLIENT_ID", "The OAuth client's id", "usual", false),
    member("_CLIENT_SECRET", "The OAuth client's secret", "usual"),
    member("_REFRESH_TOKEN", "A refresh token", "optional"),
    member("_SCOPES", "The scopes to request", "optional", false),
  ];
}

function presetVariable(name: string): Variable {
  return { name, purpose: "A value that requests carry", secret: true, need: "required" };
}

function addressVariable(sources: Sources, source: string): Variable {
  const name = baseUrlVariable(sources, source);
  const address = `The address of ${name === SHARED_VARIABLE ? "the API" : source}`;
  try {
    const { baseUrl } = serverResolver(sources, new Map())({ source } as Operation);
    return { name, purpose: `${address}, in place of ${baseUrl}`, secret: false, need: "optional" };
  } catch {
    return { name, purpose: `${address}, which its description does not give`, secret: false, need: "usual" };
  }
}
