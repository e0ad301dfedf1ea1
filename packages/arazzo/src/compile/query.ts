import { type FlowQuery, type FlowValue, isObject, type PlainObject, type QueryLanguage } from "@toolweft/manifest";
import type { Node } from "../document/node.ts";
import { queryError } from "../queries/languages.ts";
import { startsExpression } from "../syntax/expression.ts";
import { BROKEN, type Site } from "./site.ts";
import { compileParts, compileValue } from "./value.ts";

const GOESSNER = "draft-goessner-dispatch-jsonpath-00";
const VERSIONS: Record<string, readonly string[]> = {
  jsonpath: ["rfc9535", GOESSNER],
  xpath: ["xpath-31", "xpath-30", "xpath-20", "xpath-10"],
  jsonpointer: ["rfc6901"],
};

export const SELECTOR_TYPES = ["jsonpath", "xpath", "jsonpointer"] as const;

/** Reads a type that is a name, or an object with a name and a version. Arazzo 1.0's schema puts the version `beside` it. */
export function readType<Type extends string>(
  node: Node,
  types: readonly Type[],
  beside?: Node,
): Type | "goessner" | undefined {
  const isDetailed = isObject(node.value) && node.hasShape(["type", "version"]);
  const type = (isDetailed ? node.need("type") : node).oneOf(types);
  const versions = type && VERSIONS[type];
  const version = versions && (isDetailed ? node.get("version") : beside)?.oneOf(versions);
  return version === GOESSNER ? "goessner" : type;
}

export function compileQuery(language: QueryLanguage, text: string, node: Node, site: Site): FlowQuery {
  const query = { language, parts: compileParts(language === "regex" ? text : text.trim(), node, site) };
  const error = queryError(query, site.unit.compiler.languages);
  if (error) node.error("invalid-query", error);
  return query;
}

/** A payload may have fields of these names too: a selector's context is an expression, and it has a type or no more. */
export function isSelector({ context, selector, type, ...others }: PlainObject): boolean {
  if (typeof context !== "string" || !startsExpression(context) || selector === undefined) return false;
  const name = isObject(type) ? type.type : type;
  return SELECTOR_TYPES.some((known) => known === name) || Object.keys(others).length === 0;
}

export function compileSelector(node: Node, site: Site): FlowValue {
  node.hasShape(["context", "selector", "type"]);
  const context = compileValue(node.get("context"), site);
  const language = readType(node.need("type"), SELECTOR_TYPES);
  const text = node.need("selector").text();
  if (!language || text === undefined) return BROKEN;
  return { kind: "selector", context, query: compileQuery(language, text, node.get("selector"), site) };
}

/** The languages with a library of their own that a document asks for by name. */
export function languagesNamedIn(value: unknown, named = new Set<QueryLanguage>()): Set<QueryLanguage> {
  if (typeof value !== "object" || value === null) return named;
  const { type, targetSelectorType: name = type, version } = value as PlainObject;
  if (version === GOESSNER) named.add("goessner");
  else if (name === "regex" || name === "jsonpath" || name === "xpath") named.add(name);
  for (const inner of Object.values(value)) languagesNamedIn(inner, named);
  return named;
}
