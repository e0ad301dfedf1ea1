import { matchInLinearTime } from "@toolweft/manifest";
import { JSONPathEnvironment, type JSONValue } from "json-p3";
import { MAX_NESTING } from "../limits.ts";
import { jsonLanguage } from "./json-language.ts";
import { compiledOnce, type SelectingLanguage } from "./language.ts";
import type { PatternFor } from "./regex.ts";

/** RFC 9535, with `match` and `search` in linear time. */
export function jsonPath(patternFor: PatternFor | undefined): SelectingLanguage {
  const environment = new JSONPathEnvironment({ maxRecursionDepth: MAX_NESTING });
  if (patternFor) matchInLinearTime(environment, patternFor);

  const compile = compiledOnce((query) => environment.compile(query));
  return jsonLanguage(compile, (query, json) =>
    compile(query)
      .query(json as JSONValue)
      .nodes.map(({ location }) => location.map(String)),
  );
}
