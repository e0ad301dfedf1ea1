import { isSecretName } from "@toolweft/core";
import type { Catalogue } from "@toolweft/manifest";
import { isSensitiveName, looksLikeVariable, type Variable } from "@toolweft/runtime";
import { HEADER_VARIABLE, splitHeader, UsageError } from "@toolweft/server/command";
import type { CallFlags } from "../flags/call-flags.ts";
import type { InputFlags } from "../flags/input-flags.ts";
import { type GivenFlag, takesPair, takesPath } from "./given-flags.ts";

const SECRET_VARIABLE = /(^|_)(TOKEN|KEY|SECRET|PASSWORD|PASSPHRASE)$/;
/** A credential after its scheme, or a long word of letters and digits. */
const SECRET_VALUE = /\b(bearer|basic|token)\s+[^\s$]|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}/i;
const SHORTEST_SECRET = 8;

const refusal = (reason: string, fix: string): UsageError =>
  new UsageError(`${reason}, and toolweft writes no secret. ${fix}`);

/** Call it before anything is fetched, so that no error repeats such a URL. */
export function refuseSecretUrls(texts: string[]): void {
  for (const text of texts.flatMap((text) => text.match(/\bhttps?:\/\/[^\s"']+/gi) ?? [])) {
    const inQuery = [...text.matchAll(/[?&]([^=&]+)=(?!\$)([^&]+)/g)].some(
      ([, name = "", value = ""]) => isSensitiveName(name) || SECRET_VALUE.test(value),
    );
    if (!inQuery && !/^\w+:\/\/[^/?#]*@/.test(text)) continue;
    throw refusal(
      `A URL holds ${inQuery ? "a key in its query" : "a user name or password"}`,
      "Give a credential in its variable, and a protected description as a downloaded file.",
    );
  }
}

export function refuseSecretFlags({ header = [], credential = {} }: CallFlags, { sources }: Catalogue): void {
  const credentialHeaders = Object.values(sources)
    .flatMap(({ securitySchemes }) => Object.values(securitySchemes))
    .flatMap((scheme) => (scheme.type === "apiKey" ? scheme.name.toLowerCase() : []));

  for (const [key, value] of header.map(splitHeader)) {
    const name = key.slice(key.lastIndexOf("/") + 1);
    const literal = value.replace(HEADER_VARIABLE, "");
    const isCredential = isSensitiveName(name) || credentialHeaders.includes(name.toLowerCase());
    // Before a variable, one word may name the scheme.
    const isSafe = isCredential
      ? literal !== value && /^\s*[a-z-]{0,20}\s*$/i.test(literal)
      : !SECRET_VALUE.test(literal);
    if (isSafe) continue;
    throw refusal(`--header ${key} looks like a secret`, `Name a variable, in single quotes: '${key}: $MY_TOKEN'.`);
  }

  for (const [scheme, variable] of Object.entries(credential)) {
    if (looksLikeVariable(variable) || Object.hasOwn(process.env, variable)) continue;
    throw refusal(
      `--credential ${scheme} looks like a secret`,
      "Give the name of an environment variable, such as MY_TOKEN.",
    );
  }
}

export function refuseSecretPairs(given: GivenFlag[]): void {
  for (const { option, value } of given) {
    const name = takesPair(option) && /^([^=]+)=(?!\$)/.exec(value ?? "")?.[1];
    if (!name || !isSecretName(name)) continue;
    throw refusal(
      `${option.long} ${name} looks like a secret`,
      `Name a variable, in single quotes: '${name}=$MY_TOKEN'.`,
    );
  }
}

/** A server variable's value becomes part of the address that a skill or an export holds. */
export function refuseSecretServerVariables({ plan }: InputFlags): void {
  const { serverVariables, apis = {} } = plan?.settings ?? {};
  const given = [serverVariables, ...Object.values(apis).map((api) => api.serverVariables)];
  const name = given.flatMap((variables) => Object.keys(variables ?? {})).find(isSecretName);
  if (!name) return;
  throw refusal(
    `The server variable ${name} looks like a secret`,
    "Leave it out, and set API_BASE_URL where the calls are made.",
  );
}

/** A shell fills in `"$TOKEN"` before we see it. */
export function refuseSecretsOfEnvironment(given: GivenFlag[], variables: Variable[]): void {
  for (const [name, secret = ""] of Object.entries(process.env)) {
    const isSecret =
      SECRET_VARIABLE.test(name) || variables.some((variable) => variable.secret && variable.name === name);
    if (!isSecret || secret.length < SHORTEST_SECRET) continue;
    const flag = given.find(({ option, value }) => !takesPath(option) && value?.includes(secret))?.option.long;
    if (flag) throw refusal(`${flag} holds the value of ${name}`, `Write $${name} in single quotes.`);
  }
}
