import { type PlainObject, ToolweftError } from "@toolweft/manifest";
import { asFlag, asList, asObject, asText } from "../loose.ts";
import type { ApiParameter } from "./model.ts";
import type { WrittenOperation } from "./reading.ts";
import type { References } from "./references.ts";
import { STYLES, serialisationOf } from "./serialisation.ts";

const PLACES = Object.keys(STYLES) as ApiParameter["in"][];

/** In lower case, however it is written. */
export function placeOf(parameter: PlainObject): string | undefined {
  return asText(parameter.in)?.toLowerCase();
}

/** Swagger 2.0 declares a body, or each field of a form, as a parameter. */
export function isInBody(parameter: PlainObject): boolean {
  return placeOf(parameter) === "body" || placeOf(parameter) === "formdata";
}

/** The path's parameters and then the operation's, which replace those of the same name and place. */
export function writtenParameters({ fields, pathItem }: WrittenOperation, references: References): PlainObject[] {
  const byIdentity = new Map<string, PlainObject>();
  for (const written of [...asList(pathItem.parameters), ...asList(fields.parameters)]) {
    const parameter = references.follow(written);
    const place = placeOf(parameter);
    const name = String(parameter.name);
    // Editors leave a blank row behind, which says nothing.
    if (written === null || (name === "" && !isInBody(parameter))) continue;
    byIdentity.set(`${place} ${place === "header" ? name.toLowerCase() : name}`, parameter);
  }
  return [...byIdentity.values()];
}

export function hasParameter(
  { fields, pathItem }: WrittenOperation,
  references: References,
  test: (name: string) => boolean,
): boolean {
  const passes = (written: unknown): boolean => test(String(references.follow(written).name));
  return asList(fields.parameters).some(passes) || asList(pathItem.parameters).some(passes);
}

/** Reads a parameter in OpenAPI 3's form. */
export function readParameter(fields: PlainObject, references: References, written = fields): ApiParameter {
  const place = PLACES.find((known) => known === placeOf(fields));
  const name = asText(fields.name) ?? (place === "querystring" ? "query" : undefined);
  if (name === undefined || place === undefined) {
    const message = name ? `The parameter "${name}" has no valid place.` : "A parameter has no name.";
    const fix = `Give it a "name", and an "in" that is one of ${PLACES.join(", ")}.`;
    throw new ToolweftError("invalid-parameter", message, { pointer: references.pointerOf(written), fix });
  }
  const parameter: ApiParameter = {
    name,
    in: place,
    required: place === "path" || asFlag(fields.required) === true,
    deprecated: asFlag(fields.deprecated) === true,
    description: asText(fields.description),
    schema: fields.schema ?? ownSchema(fields),
    examples: () => examplesOf(fields, references),
    ...serialisationOf(fields, place),
  };
  const spans = fields["x-multi-segment"] ?? fields["x-ms-skip-url-encoding"] ?? fields.allowReserved;
  if (place === "path" && asFlag(spans)) parameter.multiSegment = true;
  return parameter;
}

/** Swagger 2.0 writes a schema's keywords on the parameter itself, and so do half-converted descriptions. */
export function ownSchema({ required: _, schema, ...keywords }: PlainObject): unknown {
  return (
    schema ?? (keywords.type === undefined ? { ...keywords, type: keywords.items ? "array" : "string" } : keywords)
  );
}

export function examplesOf(fields: PlainObject, references: References): unknown[] {
  const named = Object.values(asObject(fields.examples)).map((written) => {
    const example = references.follow(written);
    return example.dataValue ?? example.value;
  });
  return [fields.example, fields["x-example"], ...named].filter((example) => example !== undefined);
}
