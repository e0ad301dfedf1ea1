import { didYouMean, own, type SecurityScheme, ToolweftError } from "@toolweft/manifest";
import { declaresNoScheme, fallbackSetting, isLone, type Sources, schemeKeys, settingFor } from "./lookup.ts";
import { type Credential, type Credentials, FALLBACK } from "./types.ts";
import { isBasic, isOAuth, variableName, variablesOf } from "./variables.ts";

export type Environment = Record<string, string | undefined>;

// Some hosts pass a reference to an unset variable on as it is written.
const UNFILLED_REFERENCE = /^\$\{[\w:.-]+\}$/;

export function readVariable(env: Environment, name: string): string | undefined {
  const value = own(env, name)?.trim();
  return value && !UNFILLED_REFERENCE.test(value) ? value : undefined;
}

/** Reads each scheme's variables. `variables` maps a scheme, or `source.scheme`, to a variable of the user's choice. */
export function credentialsFromEnv(
  { sources }: { sources: Sources },
  env: Environment = globalThis.process?.env ?? {},
  { variables = {} }: { variables?: Record<string, string> } = {},
): Credentials {
  for (const key of Object.keys(variables)) checkCredentialKey(sources, key);
  const credentials: Credentials = {};

  for (const [source, { securitySchemes }] of Object.entries(sources)) {
    const declared = Object.entries(securitySchemes);
    for (const [name, scheme] of declared) {
      const chosen = settingFor(variables, sources, source, name);
      const found = (chosen ? [chosen] : variablesOf(sources, source, name)).map((stem) => read(env, stem, scheme));
      const credential = found.find(Boolean);
      if (credential) credentials[`${source}.${name}`] = credential;
      else if (chosen) throw unset(chosen, name);
    }

    const chosen = fallbackSetting(variables, sources, source);
    const variable = chosen ?? fallbackVariable(sources, source);
    const fallback = variable && readVariable(env, variable);
    if (fallback) credentials[isLone(sources) ? FALLBACK : `${source}.${FALLBACK}`] ??= fallback;
    else if (chosen) throw unset(chosen, FALLBACK);
  }
  return credentials;
}

/** What was typed as a variable's name may be the secret itself. */
export const looksLikeVariable = (text: string): boolean => /^[A-Z_][A-Z\d]*(_[A-Z\d]+)+$|^[A-Z]{1,12}$/.test(text);

/** Among several sources, only one that declares no scheme has a fallback, and under its own name. */
export function fallbackVariable(sources: Sources, source: string): string | undefined {
  if (isLone(sources)) return FALLBACK;
  const hasOne = !own(sources, source)?.fetchedFrom && declaresNoScheme(sources, source);
  return hasOne ? `${variableName(source)}_${FALLBACK}` : undefined;
}

/** Gives the key as `credentialsFromEnv` writes it, or throws if a credential under it would not be used. */
export function checkCredentialKey(sources: Sources, key: string): string {
  const fallbacks = isLone(sources) ? [FALLBACK] : Object.keys(sources).map((source) => `${source}.${FALLBACK}`);
  const valid = [...schemeKeys(sources), ...fallbacks];
  const owner = Object.keys(sources).find((source) => own(sources[source]?.securitySchemes, key));
  if (isLone(sources) && key === `${Object.keys(sources)[0]}.${FALLBACK}`) return FALLBACK;
  if (valid.includes(key)) return owner ? `${owner}.${key}` : key;
  const choices = valid.filter((name) => !isLone(sources) || !name.startsWith(`${Object.keys(sources)[0]}.`));
  const fix = didYouMean(key, choices) ?? `Choose from: ${choices.join(", ")}.`;
  throw new ToolweftError("unknown-scheme", `"${key}" names no single security scheme.`, { fix });
}

const unset = (variable: string, scheme: string): ToolweftError =>
  new ToolweftError(
    "unset-variable",
    `The variable ${looksLikeVariable(variable) ? `${variable} ` : ""}for "${scheme}" is not set.`,
    { fix: "--credential takes the name of an environment variable, not its value." },
  );

function read(env: Environment, stem: string, scheme: SecurityScheme): Credential | undefined {
  const whole = readVariable(env, stem);
  const part = (suffix: string): string | undefined => readVariable(env, `${stem}_${suffix}`);
  if (isBasic(scheme) && !whole) {
    const [username, password] = [part("USERNAME"), part("PASSWORD")];
    return username || password ? { username: username ?? "", password } : undefined;
  }
  if (isOAuth(scheme) && (part("CLIENT_SECRET") || part("REFRESH_TOKEN"))) {
    return {
      clientId: part("CLIENT_ID"),
      clientSecret: part("CLIENT_SECRET"),
      refreshToken: part("REFRESH_TOKEN"),
      accessToken: whole,
      scopes: part("SCOPES")?.split(/[\s,]+/),
    };
  }
  return whole;
}
