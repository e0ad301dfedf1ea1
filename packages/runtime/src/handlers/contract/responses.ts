import {
  declaredResponse,
  isObject,
  type JsonSchema,
  mediaEssence,
  mediaKind,
  type Operation,
  own,
  type ResponseSpec,
} from "@toolweft/manifest";
import { Checker, type Definitions } from "../schema/checker.ts";

/** One way to answer with a status. A `raw` body is a string or bytes that no schema checks. */
export interface BodyForm {
  mediaType: string;
  as: "json" | "text" | "raw";
  schema: JsonSchema;
}

const SCALAR_TYPES: unknown[] = ["string", "number", "integer", "boolean"];
const NEVER_HAS_BODY = ["204", "205", "304"];

/** Beside a declared success, `default` describes failures only. */
export const defaultCoversSuccess = ({ responses }: Operation): boolean =>
  !Object.keys(responses).some((status) => /^[23]/.test(status));

/** What the description says of a status that a handler may give. */
export function responseFor(operation: Operation, status: unknown): ResponseSpec | undefined {
  if (typeof status !== "number" || !Number.isInteger(status) || status < 200 || status > 599) return undefined;
  if (Object.keys(operation.responses).length === 0) return {};
  const spec = declaredResponse(operation, status);
  const isDefault = spec === operation.responses.default;
  return isDefault && status < 400 && !defaultCoversSuccess(operation) ? undefined : spec;
}

export function bodyForms({ method }: Operation, status: string, spec: ResponseSpec, schemas: Definitions): BodyForm[] {
  if (method === "HEAD" || NEVER_HAS_BODY.includes(status)) return [];
  return (spec.mediaTypes ?? []).map((mediaType) => {
    const schema = own(spec.otherSchemas, mediaType) ?? spec.schema ?? {};
    const target = new Checker(schemas).target(schema);
    const { type, format, anyOf, oneOf } = isObject(target) ? target : schema;
    if (format === "binary") return { mediaType, as: "raw", schema };
    const kind = mediaKind(mediaType);
    // Spring writes a wildcard over the schema of what it sends as JSON.
    const hidesJson = mediaEssence(mediaType) === "*/*" && (type ?? anyOf ?? oneOf) !== undefined && type !== "string";
    if (hidesJson) return { mediaType: "application/json", as: "json", schema };
    if (kind === "json") return { mediaType, as: "json", schema };
    return { mediaType, as: kind === "text" && SCALAR_TYPES.includes(type) ? "text" : "raw", schema };
  });
}

/** Whether a handler has to say which media type it answers in. */
export const needsMediaType = (forms: BodyForm[]): boolean =>
  forms.length > 1 || forms.some(({ mediaType }) => mediaType.includes("*"));
