import { type FilterFunction, FunctionExpressionType, JSONPathEnvironment, type JSONValue } from "json-p3";
import { MAX_NESTING } from "../limits.ts";
import { jsonLanguage } from "./json-language.ts";
import { compiledOnce, type SelectingLanguage } from "./language.ts";
import type { PatternFor } from "./regex.ts";

/** RFC 9535, with `match` and `search` in linear time. */
export function jsonPath(patternFor: PatternFor | undefined): SelectingLanguage {
  const environment = new JSONPathEnvironment({ maxRecursionDepth: MAX_NESTING });
  const matcher = (method: "test" | "testExact"): FilterFunction => ({
    argTypes: [FunctionExpressionType.ValueType, FunctionExpressionType.ValueType],
    returnType: FunctionExpressionType.LogicalType,
    call: (text, pattern) =>
      typeof text === "string" && typeof pattern === "string" && patternFor?.(pattern, text)[method](text) === true,
  });
  environment.functionRegister.set("match", matcher("testExact")).set("search", matcher("test"));

  const compile = compiledOnce((query) => environment.compile(query));
  return jsonLanguage(compile, (query, json) =>
    compile(query)
      .query(json as JSONValue)
      .nodes.map(({ location }) => location.map(String)),
  );
}
