import { messageOf, parseJson, ToolweftError } from "@toolweft/manifest";
import type { ParsedText } from "./parse-file.ts";

// Written out, it is several times faster to search for than `\d{16}`.
const SIXTEEN_DIGITS = new RegExp(`${"\\d".repeat(16)}\\d*`, "g");

export async function parseJsonFile(text: string, file: string): Promise<ParsedText> {
  const positions = () => import("./json-positions.ts");
  try {
    return {
      document: holdsExactInteger(text) ? parseJson(text) : JSON.parse(text),
      problems: [],
      size: text.length,
      linesOf: async (pointers) => (await positions()).linesOf(text, pointers),
      numeralAt: async (tokens) => (await positions()).numeralAt(text, tokens),
    };
  } catch (cause) {
    const fault = (await positions()).firstFault(text);
    const message = `This is not valid JSON: ${fault?.reason ?? messageOf(cause)}.`;
    throw new ToolweftError("syntax-error", message, { file, line: fault?.line, cause });
  }
}

/** Whether a long integer needs the slower, lossless parser. A bound does not: rounding it refuses no value. */
function holdsExactInteger(text: string): boolean {
  for (const { index } of text.matchAll(SIXTEEN_DIGITS)) {
    const before = text.slice(Math.max(0, index - 200), index);
    if (/[:,[]\s*-?$/.test(before) && !/imum"\s*:\s*-?$/.test(before)) return true;
  }
  return false;
}
