import { type JsonSchema, own, snakeCase } from "@toolweft/manifest";
import { takesLinearTime } from "@toolweft/runtime";
import { breaksPattern, textMatching } from "./pattern-text.ts";

/** A file to upload, as a tool's argument. The text is valid base64, and says what belongs there. */
export const FILE = { base64: "BASE64CONTENT000", filename: "FILE" };

const exampleHost = (variation: number): string => (variation === 0 ? "example.com" : `host${variation}.example.com`);
const exampleUrl = (variation: number): string => `https://${exampleHost(variation)}`;

/** By a variation from 0 to 9. */
const BY_FORMAT: Record<string, (variation: number) => string> = {
  date: (variation) => `2025-01-${31 - variation}`,
  "date-time": (variation) => `2025-01-${31 - variation}T12:00:00Z`,
  time: (variation) => `12:0${variation}:00Z`,
  duration: (variation) => `P${variation + 1}D`,
  uuid: (variation) => `00000000-0000-4000-8000-00000000000${variation}`,
  email: (variation) => `user@${exampleHost(variation)}`,
  uri: exampleUrl,
  url: exampleUrl,
  hostname: exampleHost,
  ipv4: (variation) => `192.0.2.${variation + 1}`,
  ipv6: (variation) => `2001:db8::${variation + 1}`,
  byte: (variation) => `${FILE.base64.slice(0, -1)}${variation}`,
};

/** `petId` gives `PET_ID`, which needs no escaping anywhere. */
export const inCapitals = (name: string): string => snakeCase(name.slice(0, 100)).toUpperCase() || "VALUE";

/** A value of the type within the schema's limits. Each `variation` gives another, where the schema has room. */
export function placeholderFor(field: string, type: string, keywords: JsonSchema, variation = 0): unknown {
  if (type === "boolean") return variation === 0;
  if (type === "integer" || type === "number")
    return numberWithin(field === "limit" ? 10 : 1, type, keywords, variation);
  const name = variation === 0 ? field : `${field}_${variation + 1}`;
  if (keywords.contentEncoding === "base64") return FILE.base64;
  const { minLength = 0, maxLength = Infinity } = keywords as Record<string, number>;
  const { pattern, format } = keywords;
  const named = inCapitals(name).padEnd(Math.min(minLength, 200), "X").slice(0, maxLength);
  const formatted = own(BY_FORMAT, String(format))?.(variation);
  const plain = formatted && formatted.length >= minLength && formatted.length <= maxLength ? formatted : named;
  if (typeof pattern !== "string") return plain;
  const isGood = takesLinearTime(pattern) ? !breaksPattern(plain, pattern) : plain === formatted;
  return isGood ? plain : (textMatching(pattern, inCapitals(name), minLength, maxLength) ?? plain);
}

/** Binary fractions make 3 × 0.1 a little more than 0.3. */
const rounded = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

/** Whether the schema's bounds and step allow the number. */
export function isWithin(value: number, keywords: JsonSchema): boolean {
  const { minimum = -Infinity, maximum = Infinity, multipleOf } = keywords as Record<string, number>;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = keywords as Record<string, number>;
  if (multipleOf && !Number.isInteger(rounded(value / multipleOf))) return false;
  return value >= minimum && value <= maximum && value > exclusiveMinimum && value < exclusiveMaximum;
}

function numberWithin(wanted: number, type: string, keywords: JsonSchema, variation: number): number {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = keywords as Record<string, number>;
  const least = Math.max(minimum ?? -Infinity, exclusiveMinimum ?? -Infinity);
  const most = Math.min(maximum ?? Infinity, exclusiveMaximum ?? Infinity);
  const step = multipleOf ?? 1;
  const nearest = Math.ceil(rounded(Math.min(Math.max(wanted, least), most) / step));
  const offsets = Array.from({ length: variation + 2 }, (_, offset) => offset);
  const candidates = [...offsets, ...offsets.map((offset) => -1 - offset)].map((offset) =>
    rounded((nearest + offset) * step),
  );
  const fitting = candidates.filter((value) => isWithin(value, keywords));
  return fitting[variation] ?? fitting[0] ?? (type === "number" ? least / 2 + most / 2 : nearest * step);
}
