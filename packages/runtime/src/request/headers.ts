import { type BoundParam, mediaKind, type Operation } from "@toolweft/manifest";
import { invalidArguments } from "../arguments/check.ts";
import { memoize } from "../memoize.ts";
import { asIs, type Encode, encodeStrictly } from "./encoding.ts";
import { labelOf } from "./path.ts";
import { writePairs, writeText } from "./styles.ts";

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const PLAIN = /^[\t -~]*$/;
const CONTROL = /[^\t -~\u0080-\uffff]/;

/** The transport writes these. A value for one could send the request elsewhere, or split it in two. */
export const FRAMING_HEADERS = new Set(["host", "content-length", "transfer-encoding", "connection", "upgrade"]);

export function headerName(name: string): string {
  if (!TOKEN.test(name)) throw invalidArguments(`${JSON.stringify(name)} cannot be the name of a header.`);
  return name.toLowerCase();
}

/** Text outside ASCII goes as UTF-8 bytes, as curl sends it. */
export function headerValue(text: string, label: string): string {
  if (PLAIN.test(text)) return text;
  if (CONTROL.test(text)) {
    throw invalidArguments(`${label} goes in a header, so it cannot hold a line break or control character.`);
  }
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
}

const escapeJsonToAscii: Encode = (json) =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function writeHeader({ param, value }: BoundParam): string {
  const isJson = param.mediaType && mediaKind(param.mediaType) === "json";
  return headerValue(writeText(param.name, value, param, isJson ? escapeJsonToAscii : asIs), labelOf(param));
}

/** Text for a cookie that is sent without percent-encoding. */
export function cookieText(text: string, label: string): string {
  if (text.includes(";")) throw invalidArguments(`${label} goes in a cookie, so it cannot hold a semicolon.`);
  return headerValue(text, label);
}

export function writeCookies({ param, value }: BoundParam): string[] {
  const encode: Encode = param.style === "cookie" ? (text) => cookieText(text, labelOf(param)) : encodeStrictly;
  return writePairs(param.name, value, param, encode).map(([name, text]) => `${name}=${text}`);
}

/** JSON where a successful response offers it, and alone: some frameworks answer a list of types with HTML. */
export const acceptHeader = memoize(({ responses }: Operation): string => {
  const statuses = Object.keys(responses);
  const successes = statuses.filter((status) => status.startsWith("2"));
  const offered = (successes.length > 0 ? successes : ["default"])
    .flatMap((status) => responses[status]?.mediaTypes ?? [])
    .filter((type) => PLAIN.test(type));
  const json = offered.includes("application/json")
    ? "application/json"
    : offered.find((type) => mediaKind(type) === "json" && !type.includes("*"));
  return json ?? ([...new Set(offered)].join(", ") || "*/*");
});
