import type { FlowCondition, FlowCriterion, FlowValue } from "@toolweft/manifest";
import type { Node } from "../document/node.ts";
import { STRING_LITERAL } from "../queries/language.ts";
import { parseCondition } from "../syntax/condition.ts";
import { startsExpression } from "../syntax/expression.ts";
import { conditionsWithin } from "../values/walk.ts";
import { compileQuery, readType } from "./query.ts";
import { compileReference } from "./reference.ts";
import type { Site } from "./site.ts";
import { compileTemplate, compileValue, constant, parsed } from "./value.ts";

export function compileCriteria(list: Node, site: Site): FlowCriterion[] {
  if (Array.isArray(list.value) && list.value.length === 0) {
    list.warn("invalid-field", "An empty list of criteria counts as none.", "Remove it.");
  }
  return list.items().flatMap((node) => compileCriterion(node, site) ?? []);
}

function compileCriterion(node: Node, site: Site): FlowCriterion | undefined {
  if (!node.hasShape(["condition", "context", "type", "version"])) return undefined;
  const field = node.need("condition");
  const written = field.text();
  const type = readType(node.get("type"), ["simple", "regex", "jsonpath", "xpath"], node.get("version"));
  if (written === undefined || (!type && node.get("type").isPresent)) return undefined;
  const text = written.trim();
  const isSimple = type === undefined || type === "simple";
  if (isSimple || (type !== "regex" && type !== "xpath" && isSimpleInDisguise(text))) {
    const standard = withContext(text, node.get("context").text());
    if (!isSimple || standard !== text) field.nonStandard(text, `the simple condition ${standard}`);
    const condition = compileCondition(standard, field, site);
    return condition && { kind: "simple", text, condition };
  }

  const context = compileValue(node.need("context"), site);
  if (context.kind === "literal" && context.value === node.get("context").value) {
    node
      .get("context")
      .error("invalid-expression", "A context must be an expression.", "Write one such as $response.body.");
  }
  // A block scalar ends in a line break that is no part of the pattern.
  const query = type === "regex" ? written.replace(/\n$/, "") : type === "xpath" ? text : asJsonPath(text, field);
  return { kind: "query", text, context, query: compileQuery(type, query, field, site) };
}

function compileCondition(text: string, node: Node, site: Site): FlowCondition | undefined {
  return parsed(text, node, () =>
    parseCondition(text, {
      expression: (expression) => compileReference(expression, node, { ...site, inCondition: true }),
      string: (literal) => compileTemplate(literal, node, site),
      constant,
      nonStandard: (written, standard) => node.nonStandard(written, standard),
    }),
  );
}

const STRING_OR_ROOT = new RegExp(`${STRING_LITERAL.source}|\\$(?!\\w)`, "g");

/** Writes the context in place of each `$` that stands for it. */
function withContext(text: string, context: string | undefined): string {
  return context === undefined
    ? text
    : text.replace(STRING_OR_ROOT, (found) => (found === "$" ? context.trim() : found));
}

/** Comparisons that no JSONPath filter can make: of a runtime expression, of the context itself, or of a `.length`. */
function isSimpleInDisguise(text: string): boolean {
  const code = text.replace(STRING_LITERAL, "''");
  if (!isComparison(text) || /[?*@]|\.\./.test(code)) return false;
  return startsExpression(text) || /(?:\$|\.length)\s*[=!<>]/.test(code);
}

function isComparison(text: string): boolean {
  let depth = 0;
  for (const character of text.replace(STRING_LITERAL, "")) {
    if ("[({".includes(character)) depth++;
    else if ("])}".includes(character)) depth--;
    else if (depth === 0 && "=<>&|".includes(character)) return true;
  }
  return false;
}

/** `$.name == 'x'` is no query, but it is a filter. */
function asJsonPath(text: string, node: Node): string {
  if (!isComparison(text)) return text;
  node.nonStandard(text, `$[?(${text})]`);
  return `$[?(${text})]`;
}

const isStatus = (value: FlowValue): boolean => value.kind === "reference" && value.from === "statusCode";

/** Whether a criterion looks for a 3xx status, which it would never see if redirects were followed. */
export function expectsRedirect(criterion: FlowCriterion, { byRange }: { byRange: boolean }): boolean {
  if (criterion.kind === "query")
    return isStatus(criterion.context) && /(?:^|[\^(|:])(?:3|\[[\d-]*3)/.test(criterion.text);
  return conditionsWithin(criterion.condition).some((condition) => {
    if (condition.kind !== "compare" || condition.left.kind !== "value" || condition.right.kind !== "value")
      return false;
    const sides = [condition.left.value, condition.right.value];
    const other = sides.find((side) => side.kind === "literal");
    if (!sides.some(isStatus) || !other) return false;
    const status = Number(other.value);
    const isLowerBound = condition.operator.startsWith(other === sides[1] ? ">" : "<");
    const lowest = isLowerBound && !condition.operator.endsWith("=") ? status + 1 : status;
    return (condition.operator === "==" || (byRange && isLowerBound)) && lowest >= 300 && lowest < 400;
  });
}
