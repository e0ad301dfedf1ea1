import { mediaKind, type Param } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";
import { asList } from "../loose.ts";
import type { FlatSchema } from "../schemas/flat-schema.ts";
import type { RequestSchemas } from "../schemas/request-schemas.ts";
import { isConcrete } from "./body/media-types.ts";
import { filledIn, type Input, knownValues } from "./input.ts";

const TRANSPORT_HEADER = new RegExp(
  `^(${[
    "accept|accept-charset|accept-encoding|connection|content-length|content-type|expect|host|keep-alive",
    "proxy-authorization|te|trailer|transfer-encoding|upgrade|user-agent",
    // The parts of an AWS signature.
    "x-amz-(algorithm|content-sha256|credential|date|security-token|signature|signedheaders)",
  ].join("|")})$`,
  "i",
);

const CODINGS = ["gzip", "br", "deflate", "identity"];

export const isTransportHeader = ({ in: place, name }: Param): boolean =>
  place === "header" && TRANSPORT_HEADER.test(name);

export const isContentType = ({ in: place, name }: Pick<Param, "in" | "name">): boolean =>
  place === "header" && name.toLowerCase() === "content-type";

/** What is sent for a header that is the transport's business, where an API asks for its own value or for any. */
export function prescribedHeader(param: Param, schema: FlatSchema, schemas: RequestSchemas): Input | undefined {
  const name = param.name.toLowerCase();
  const { keywords } = schemas.viewOf(schema.shape);
  const choices = asList(keywords.enum).filter((choice) => typeof choice === "string");
  const { only, fallback } = knownValues(schema, schemas);
  const json = choices.find((type) => mediaKind(type) === "json");
  const known = only ?? json ?? fallback ?? choices[0];
  const sending = (value: unknown): Input => ({ param: { ...param, value } });

  // Without JSON among them, the types are formats of the answer, such as subtitles', and the caller picks one.
  if (name === "accept" && choices.length > 1 && !json) return filledIn(param, schema, known);
  if (name === "accept" && choices.length > 0) return sending(known);
  if (name === "accept-encoding" && choices.length > 0) {
    // Conjur asks here whether its token should come in base64.
    const coding = CODINGS.find((readable) => choices.includes(readable));
    return coding ? sending(coding) : known === fallback ? filledIn(param, schema, known) : { param, schema };
  }
  if (!param.required) return undefined;
  if (name === "transfer-encoding" && known === "chunked") return sending(known);
  if (name === "accept-charset") return sending(known ?? "utf-8");
  if (name === "content-type") return sending(isConcrete(String(known)) ? known : "application/json");
  if (name !== "accept" && name !== "user-agent") return undefined;
  if (known !== undefined) return sending(known);
  return keywords.pattern ? { param, schema } : undefined;
}

/** Jira refuses an upload without this header, and says so only in words. */
export function atlassianToken(operation: ApiOperation): Input | undefined {
  const [, name = "", value] = /(X-Atlassian-Token): (no-?check)/.exec(operation.description ?? "") ?? [];
  const isNeeded = value && !operation.hasParameter((declared) => declared.toLowerCase() === name.toLowerCase());
  return isNeeded ? { param: { in: "header", name, value } } : undefined;
}
