import { ToolweftError } from "@toolweft/manifest";
import type { Attachment } from "../request/finish.ts";
import { FRAMING_HEADERS, headerName, headerValue } from "../request/headers.ts";
import { isLone, type Sources } from "./lookup.ts";
import { MASK } from "./secrets.ts";

/** Errs on the safe side. */
export const isSensitiveName = (name: string): boolean =>
  /auth|token|key|secret|cookie|pass|session|signature|credential|jwt/i.test(name);

/** The headers that the user adds to every request, by source. A key is `Name`, or `source/Name`. */
export function configuredHeaders(headers: Record<string, string>, sources: Sources): Map<string, Attachment[]> {
  const bySource = new Map(Object.keys(sources).map((source) => [source, [] as Attachment[]]));
  for (const [key, given] of Object.entries(headers)) {
    const slash = key.lastIndexOf("/");
    const name = headerName(key.slice(slash + 1));
    const value = given.trim();
    headerValue(value, `The value configured for ${name}`);
    const masked = isSensitiveName(name) ? MASK : undefined;

    const refuse = (message: string): never => {
      throw new ToolweftError("invalid-header", message);
    };
    if (FRAMING_HEADERS.has(name) && name !== "host") refuse(`The header ${name} is written for each request.`);
    if (slash < 0 && masked && !isLone(sources)) {
      refuse(
        `The header ${name} is a credential, and belongs to one source. Write it as ${Object.keys(sources)[0]}/${key}.`,
      );
    }
    for (const source of slash < 0 ? bySource.keys() : [key.slice(0, slash)]) {
      const attachments =
        bySource.get(source) ?? refuse(`The header ${name} is given for "${source}", which is no source.`);
      attachments.push({ in: "header", name, value, masked, overrides: name !== "content-type" });
    }
  }
  return bySource;
}
