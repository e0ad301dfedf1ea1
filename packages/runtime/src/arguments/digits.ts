import { hasLongNumber, isObject, mapValues, own, parseJson, structureIn, withEveryDigit } from "@toolweft/manifest";

/** Validators take only doubles, so a file's exact numbers wait here until its value has been checked. */
const textsOfFiles = new WeakMap<object, string>();

export function parseJsonFile(text: string): unknown {
  const value = parseJson(text);
  if (typeof value === "object" && value !== null && hasLongNumber(text)) textsOfFiles.set(value, text);
  return value;
}

/** A checked structure with every digit of its long decimals, where it was given as JSON text or as a file. */
export function withGivenDigits(checked: unknown, given: unknown): unknown {
  if (typeof checked !== "object") return checked;
  const text = typeof given === "string" ? given : textsOfFiles.get(given as object);
  return text && hasLongNumber(text) ? merged(checked, withEveryDigit(structureIn(text), text)) : checked;
}

function merged(checked: unknown, exact: unknown): unknown {
  // `1.0` stays 1, since an API may refuse it for an integer.
  if (typeof checked === "number") return JSON.isRawJSON(exact) && exact.rawJSON.length > 15 ? exact : checked;
  if (Array.isArray(checked) && Array.isArray(exact)) return checked.map((item, at) => merged(item, exact[at]));
  return isObject(checked) && isObject(exact)
    ? mapValues(checked, (item, key) => merged(item, own(exact, key)))
    : checked;
}
