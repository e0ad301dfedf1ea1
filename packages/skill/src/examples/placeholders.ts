import { type JsonSchema, own, snakeCase } from "@toolweft/manifest";
import { takesLinearTime } from "@toolweft/runtime";
import { breaksPattern, textMatching } from "./pattern-text.ts";

/** A file to upload, as a tool's argument. The text is valid base64, and says what belongs there. */
export const FILE = { base64: "BASE64CONTENT000", filename: "FILE" };

const BY_FORMAT: Record<string, string> = {
  date: "2025-01-31",
  "date-time": "2025-01-31T12:00:00Z",
  time: "12:00:00Z",
  duration: "P1D",
  uuid: "00000000-0000-4000-8000-000000000000",
  email: "user@example.com",
  uri: "https://example.com",
  url: "https://example.com",
  hostname: "example.com",
  ipv4: "192.0.2.1",
  ipv6: "2001:db8::1",
  byte: FILE.base64,
};

/** `petId` gives `PET_ID`, which needs no escaping anywhere. */
export const inCapitals = (name: string): string => snakeCase(name.slice(0, 100)).toUpperCase() || "VALUE";

/** A value of the type within the schema's limits. */
export function placeholderFor(name: string, type: string, keywords: JsonSchema): unknown {
  if (type === "boolean") return true;
  if (type === "integer" || type === "number") return numberWithin(name === "limit" ? 10 : 1, type, keywords);
  if (keywords.contentEncoding === "base64") return FILE.base64;
  const { minLength = 0, maxLength = Infinity } = keywords as Record<string, number>;
  const { pattern, format } = keywords;
  const named = inCapitals(name).padEnd(Math.min(minLength, 200), "X").slice(0, maxLength);
  const formatted = own(BY_FORMAT, String(format));
  const plain = formatted && formatted.length >= minLength && formatted.length <= maxLength ? formatted : named;
  if (typeof pattern !== "string") return plain;
  const isGood = takesLinearTime(pattern) ? !breaksPattern(plain, pattern) : plain === formatted;
  return isGood ? plain : (textMatching(pattern, inCapitals(name), minLength, maxLength) ?? plain);
}

function numberWithin(wanted: number, type: string, keywords: JsonSchema): number {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = keywords as Record<string, number>;
  const [above, below] = [exclusiveMinimum ?? -Infinity, exclusiveMaximum ?? Infinity];
  const [least, most] = [Math.max(minimum ?? -Infinity, above), Math.min(maximum ?? Infinity, below)];
  const step = multipleOf ?? 1;
  const nearest = Math.ceil(Math.min(Math.max(wanted, least), most) / step) * step;
  const fits = (value: number): boolean => value >= least && value <= most && value > above && value < below;
  return [nearest, nearest + step, nearest - step].find(fits) ?? (type === "number" ? least / 2 + most / 2 : nearest);
}
