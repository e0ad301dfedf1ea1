import { type FlowValue, isObject, messageOf, type PlainObject, setOwn, type TemplatePart } from "@toolweft/manifest";
import type { Node } from "../document/node.ts";
import { parseExpression, ROOTS, startsExpression } from "../syntax/expression.ts";
import { parseTemplate } from "../syntax/template.ts";
import { compileSelector, isSelector } from "./query.ts";
import { compileReference } from "./reference.ts";
import { BROKEN, type Site } from "./site.ts";

/** A constant, an expression, a template or a selector, or a structure of them. */
export function compileValue(node: Node, site: Site): FlowValue {
  const { value } = node;
  if (typeof value === "string") return compileText(value, node, site);
  if (Array.isArray(value)) {
    const items = node.items().map((item) => compileValue(item, site));
    return items.every(isLiteral) ? literal(items.map((item) => item.value)) : { kind: "array", items };
  }
  if (value instanceof Date) return literal(value.toISOString().replace("T00:00:00.000Z", ""));
  if (!isObject(value)) return constant(value);
  if (isSelector(value)) return compileSelector(node, site);
  if (typeof value.selector === "string" && /^(?:\$[.[]|\/)/.test(value.selector)) {
    const fix = 'For a selector, give it a "context" such as $response.body, and a "type".';
    node.warn("literal-expression", "This has no expression as its context, so it is data and no selector.", fix);
  }

  const fields = node.entries().map(([key, field]) => {
    const name = compileTemplate(key, field, site);
    return { key: name.kind === "literal" ? key : name, value: compileValue(field, site) };
  });
  const plain: PlainObject = {};
  for (const field of fields) {
    if (typeof field.key !== "string" || !isLiteral(field.value)) return { kind: "object", fields };
    setOwn(plain, field.key, field.value.value);
  }
  return literal(plain);
}

const literal = (value: unknown): FlowValue => ({ kind: "literal", value });
const isLiteral = (value: FlowValue): value is FlowValue & { kind: "literal" } => value.kind === "literal";

export function constant(value: unknown): FlowValue {
  if (typeof value === "bigint") return { kind: "bigint", digits: String(value) };
  return literal(value === undefined || (typeof value === "number" && !Number.isFinite(value)) ? null : value);
}

/** Reports a parser's complaint about a text. */
export function parsed<T>(text: string, node: Node, parse: (text: string) => T): T | undefined {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const quoted = text.length > 100 ? "This text" : text.trim();
    return node.error("invalid-expression", `${quoted} cannot be read: ${messageOf(error)}.`);
  }
}

function compileText(text: string, node: Node, site: Site): FlowValue {
  if (!startsExpression(text)) {
    warnOfLookalike(text, node);
    return compileTemplate(text, node, site);
  }
  const expression = parsed(text.trimEnd(), node, parseExpression);
  return expression ? compileReference(expression, node, site) : BROKEN;
}

export function compileTemplate(text: string, node: Node, site: Site): FlowValue {
  const parts = compileParts(text, node, site);
  return parts.every((part) => typeof part === "string") ? literal(text) : { kind: "template", parts };
}

export function compileParts(text: string, node: Node, site: Site): TemplatePart[] {
  const parts = parsed(text, node, parseTemplate);
  return parts?.map((part) => (typeof part === "string" ? part : compileReference(part, node, site))) ?? [BROKEN];
}

const WITHOUT_BRACES = /(?<!\{\s{0,4})\$(?:inputs|steps|workflows|response)\.[\w.#/-]+/;

/** Such text is sent as it is, which is seldom what its author meant. */
function warnOfLookalike(text: string, node: Node): void {
  const bare = WITHOUT_BRACES.exec(text)?.[0];
  const root = /(?:^|\{)\$([a-z]+)\./i.exec(text)?.[1] ?? "";
  const meant = ROOTS.find(
    (known) => known !== root && known.toLowerCase().replace(/s$/, "") === root.toLowerCase().replace(/s$/, ""),
  );
  if (bare) node.warn("literal-expression", `${bare} is sent as text.`, `Inside text, write {${bare}}.`);
  else if (meant)
    node.warn("literal-expression", `$${root} is no expression, so it is sent as text.`, `Did you mean $${meant}?`);
}
