import { type FlowQuery, type FlowValue, setOwn, stringifyJson, type TemplatePart } from "@toolweft/manifest";
import { inCapitals } from "../examples/placeholders.ts";
import { code } from "../markdown/syntax.ts";

/** What stands for a value that is known only during a run. `expression` is Arazzo's, and `name` the key that it reads. */
type StandIn = (expression: string, name: string, isInText: boolean) => string;

export const asExpression: StandIn = (expression, _, isInText) => (isInText ? `{${expression}}` : expression);

export const asPlaceholder: StandIn = (_, name) => inCapitals(name);

/** A compiled value as JSON. */
export function jsonOf(value: FlowValue, standIn: StandIn, isInText = false): unknown {
  switch (value.kind) {
    case "literal":
      return value.value;
    case "bigint":
      return BigInt(value.digits);
    case "reference":
      return standIn(value.text, value.path.findLast((key) => /\D/.test(key)) ?? value.from, isInText);
    case "selector":
      return standIn(
        `${queryText(value.query)} of ${textOf([value.context], asExpression, false)}`,
        "selected",
        isInText,
      );
    case "template":
      return textOf(value.parts, standIn);
    case "array":
      return value.items.map((item) => jsonOf(item, standIn));
    case "object": {
      const object = {};
      for (const field of value.fields) setOwn(object, textOf([field.key], standIn), jsonOf(field.value, standIn));
      return object;
    }
  }
}

function textOf(parts: TemplatePart[], standIn: StandIn, isInText = true): string {
  const texts = parts.map((part) => (typeof part === "string" ? part : jsonOf(part, standIn, isInText)));
  return texts.map((text) => (typeof text === "string" ? text : stringifyJson(text))).join("");
}

export const queryText = ({ parts }: FlowQuery): string => textOf(parts, asExpression);

/** A value as a code span, with its expressions as Arazzo writes them. */
export const valueCode = (value: FlowValue): string => code(textOf([value], asExpression, false));
