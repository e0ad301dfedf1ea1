import { percentDecoded, type SecurityScheme } from "@toolweft/manifest";
import { keyOf } from "../request/draft.ts";
import { isSensitiveName } from "./configured-headers.ts";
import { MIN_LENGTH_IN_DATA } from "./secrets.ts";

const NAMED_VALUE = /(?:^|[\s;,])[\w.-]+="?([^\s;,"=][^\s;,"]*)/g;

/** What an API may echo of a header's value: the last word of `token abc`, and each value of `sid=abc; lang=en`. */
export function secretsInValue(text: string): string[] {
  const values = [...text.matchAll(NAMED_VALUE)].flatMap(([, value = ""]) => [value, percentDecoded(value)]);
  return [
    /^[a-z-]+ \S{8,}$/i.test(text) ? text.slice(text.indexOf(" ") + 1) : text,
    ...values.filter((value) => value.length >= MIN_LENGTH_IN_DATA),
  ];
}

const DUMMY_PASSWORD = /^(api[-_]?(token|key)|x-oauth-basic|nopass(word)?|unused|none|dummy)$/i;
const KEY_LIKE = /^(?=.*\d)[^\s@]{16,}$/;

/** An API key often stands as the user name, with no password or a dummy. */
export function secretInLogin(username: string, password: string): string {
  const isKey =
    password.length <= 2 ? username.length > password.length : DUMMY_PASSWORD.test(password) && KEY_LIKE.test(username);
  return isKey ? username : password;
}

/** The value of a query's `name=value`, if its name is that of a credential. */
export function secretInPair(pair: string, schemes: SecurityScheme[]): string | undefined {
  const key = keyOf(pair);
  const name = percentDecoded(key);
  const isSecret =
    isSensitiveName(name) ||
    // Azure's names for a signature and for a function's key.
    /^(sig|code)$/.test(name) ||
    schemes.some((scheme) => scheme.type === "apiKey" && scheme.name === name);
  return isSecret ? percentDecoded(pair.slice(key.length + 1)) : undefined;
}
