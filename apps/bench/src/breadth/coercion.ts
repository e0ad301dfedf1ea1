import type { PlainObject } from "@toolweft/manifest";
import { Ajv } from "ajv";
import formats from "ajv-formats";
import type { Objection, PrismOperation } from "./prism.ts";
import type { Request } from "./request.ts";

const ajv = formats.default(new Ajv({ strict: false, logger: false }));

/**
 * Prism checks parameters with ajv's `coerceTypes`, under which 97 meets both branches of "an integer or a string".
 * This holds where the number that was given is in the path, and meets the same `oneOf` without coercion.
 */
export function isCoerced(
  { path: [place, name] }: Objection,
  { request, operation, args }: { request: Request; operation: PrismOperation; args: PlainObject },
): boolean {
  const declared = operation.request.path?.find((parameter) => parameter.name.toLowerCase() === name);
  if (place !== "path" || !declared?.schema?.oneOf) return false;
  const given = args[declared.name];
  const sent = new URL(request.url).pathname.split("/")[operation.path.split("/").indexOf(`{${declared.name}}`)];
  try {
    return typeof given === "number" && sent === String(given) && ajv.validate(declared.schema, given);
  } catch {
    return false; // It refers to other schemas.
  }
}
