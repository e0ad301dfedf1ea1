import type { ParamStyle, PlainObject, Serialisation } from "@toolweft/manifest";
import { asFlag } from "../loose.ts";
import type { ApiParameter } from "./model.ts";

const DELIMITED: ParamStyle[] = ["spaceDelimited", "pipeDelimited", "tabDelimited"];

/** The styles of each place, its default first. Swagger 2.0 allows the delimited ones everywhere. */
export const STYLES: Record<ApiParameter["in"], ParamStyle[]> = {
  path: ["simple", "label", "matrix", ...DELIMITED],
  query: ["form", "deepObject", ...DELIMITED],
  querystring: ["form"],
  header: ["simple", ...DELIMITED],
  cookie: ["form", "cookie"],
};

/** What differs from OpenAPI's defaults for the place. */
export function serialisationOf(fields: PlainObject, place: ApiParameter["in"]): Serialisation {
  const styles = STYLES[place];
  const style = styles.find((known) => known === fields.style) ?? styles[0];
  const explode = asFlag(fields.explode);
  const differing: Serialisation = {};
  if (style !== styles[0]) differing.style = style;
  if (explode !== undefined && explode !== (style === "form" || style === "cookie")) differing.explode = explode;
  if (asFlag(fields.allowReserved)) differing.allowReserved = true;
  return differing;
}
