import { type ErrorDetails, matchInLinearTime, memo, messageOf, metered, ToolweftError } from "@toolweft/manifest";
import { JSONPathEnvironment, type JSONValue } from "json-p3";
import { RE2JS } from "re2js";
import { LIMITS } from "../limits.ts";

/** The keys that lead to a value. */
export type Location = (string | number)[];

export type Query = (document: unknown) => Location[];

const environment = new JSONPathEnvironment({ maxRecursionDepth: LIMITS.nesting });
matchInLinearTime(environment, memo(RE2JS.compile, 100));

/** Throws for a text that is no RFC 9535 query. The query gives each place that it selects once. */
export function checkJsonPath(text: string, details: ErrorDetails = {}): Query {
  try {
    const query = environment.compile(text);
    return (document) => {
      const locations = query.query(metered(document) as JSONValue).locations();
      return [...new Map(locations.map((location) => [JSON.stringify(location), location])).values()];
    };
  } catch (error) {
    const fix = "A key with a slash or a dot goes in brackets, as in $.paths['/pets'].";
    throw new ToolweftError("invalid-jsonpath", `${text} is not valid JSONPath: ${messageOf(error)}.`, {
      ...details,
      fix,
    });
  }
}
