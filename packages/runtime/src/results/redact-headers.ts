import { percentDecoded, snakeCase } from "@toolweft/manifest";
import { constantPartOf } from "../credentials/spellings.ts";
import { HiddenValues, REDACTED } from "./hidden-values.ts";

const QUERY_PAIR = /(?<=[?&])([^=?&#\s]+)=([^&#>\s]+)/g;
const HOLDS_A_URL = /location$|^link$/;

/**
 * Hides redacted values in a header's text, and whatever stands under a redacted field's name there, of which `onHidden`
 * hears. Where the body is withheld its values are unknown, so no URL is shown.
 */
export function headerRedactor(
  values: unknown[],
  fields: string[],
  isWithheld: boolean,
  onHidden: (scalar: unknown) => void,
): (text: string, header: string) => string {
  const names = new Set(fields.map(snakeCase));
  const sought = [...new Set(values.filter((value) => typeof value !== "boolean" && value !== null).map(String))];
  const parts = sought.map(constantPartOf);
  const hide = (value: string): string => {
    onHidden(value);
    return REDACTED;
  };

  return (text, header) => {
    if (header === "content-type") return text;
    if (names.has(snakeCase(header.replace(/^x-/, "")))) return hide(text);
    if (isWithheld && HOLDS_A_URL.test(header)) return REDACTED;
    const byName = text.replace(QUERY_PAIR, (pair, key: string, value: string) =>
      names.has(snakeCase(percentDecoded(key))) ? `${key}=${hide(percentDecoded(value))}` : pair,
    );
    // A long list has thousands of values, and a pattern for all of them would be slow.
    const hidden = new HiddenValues();
    for (const [index, part] of parts.entries()) if (byName.includes(part)) hidden.add(sought[index]);
    return hidden.hideIn(byName);
  };
}
