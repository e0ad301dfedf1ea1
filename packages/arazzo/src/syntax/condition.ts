import { type Comparison, type FlowCondition, type FlowValue, parseNumber } from "@toolweft/manifest";
import { MAX_NESTING } from "../limits.ts";
import { type Expression, matchAt, scanExpression } from "./expression.ts";
import { scanEmbedded } from "./template.ts";

/** Gives a condition's operands their meaning. */
export interface Operands {
  expression(expression: Expression): FlowValue;
  string(text: string): FlowValue;
  constant(value: number | bigint | boolean | null): FlowValue;
  nonStandard(written: string, standard: string): void;
}

const SPACE = /\s*/y;
const COMPARISON = /[=!]==?|[<>]=?/y;
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\w.])/y;
const KEYWORD = /(?:true|false|null)(?!\w)/y;
const SINGLE_QUOTED = /'([^']*(?:''[^']*)*)'/y;
const DOUBLE_QUOTED = /"([^"\\]*(?:\\.[^"\\]*)*)"/y;

/** Parses a simple condition. From loosest to tightest: `||`, `&&`, comparisons, `!`. */
export function parseCondition(text: string, operands: Operands): FlowCondition {
  let at = 0;

  function skipSpace(): void {
    at += matchAt(SPACE, text, at)?.[0].length ?? 0;
  }

  function take(token: string | RegExp): readonly string[] | undefined {
    skipSpace();
    const match = typeof token === "string" ? text.startsWith(token, at) && [token] : matchAt(token, text, at);
    if (!match) return undefined;
    at += (match[0] as string).length;
    return match;
  }

  function expected(what: string): SyntaxError {
    const found = at < text.length ? `"${text.slice(at, at + 20)}"` : "the end";
    return new SyntaxError(`expected ${what} but found ${found}`);
  }

  function chain(kind: "and" | "or", operator: string, next: () => FlowCondition): FlowCondition {
    const all = [next()];
    while (take(operator)) all.push(next());
    return all.length === 1 ? (all[0] as FlowCondition) : { kind, operands: all };
  }

  function either(depth: number): FlowCondition {
    return chain("or", "||", () => chain("and", "&&", () => comparison(depth)));
  }

  function comparison(depth: number): FlowCondition {
    const left = unary(depth);
    const written = take(COMPARISON)?.[0];
    if (!written) return left;
    const operator = written.slice(0, 2) as Comparison;
    if (operator !== written) operands.nonStandard(written, operator);
    return { kind: "compare", operator, left, right: unary(depth) };
  }

  function unary(depth: number): FlowCondition {
    if (depth > MAX_NESTING) throw new SyntaxError(`it is nested deeper than the limit of ${MAX_NESTING} levels`);
    if (take("!")) return { kind: "not", operand: unary(depth + 1) };
    if (!take("(")) return { kind: "value", value: literal() ?? expression() };
    const inner = either(depth + 1);
    if (!take(")")) throw expected('")"');
    return inner;
  }

  function literal(): FlowValue | undefined {
    const number = take(NUMBER)?.[0];
    if (number) return operands.constant(parseNumber(number));
    const keyword = take(KEYWORD)?.[0];
    if (keyword) return operands.constant(JSON.parse(keyword));
    const single = take(SINGLE_QUOTED)?.[1];
    if (single !== undefined) return operands.string(single.replaceAll("''", "'"));
    const double = take(DOUBLE_QUOTED)?.[1]?.replace(/\\(["\\])/g, "$1");
    if (double === undefined) return undefined;
    operands.nonStandard(`"${double}"`, `'${double.replaceAll("'", "''")}'`);
    return operands.string(double);
  }

  function expression(): FlowValue {
    const embedded = scanEmbedded(text, at);
    if (embedded) {
      operands.nonStandard(text.slice(at, embedded.end), embedded.expression.text);
      at = embedded.end;
      return operands.expression(embedded.expression);
    }
    if (text[at] !== "$") throw expected("an expression, a number, true, false, null or a string in single quotes");
    const scanned = scanExpression(text, at, "inCondition");
    at += scanned.text.length;
    return operands.expression(scanned);
  }

  const condition = either(0);
  skipSpace();
  if (at < text.length) throw expected("==, !=, <, <=, >, >=, && or ||");
  return condition;
}
