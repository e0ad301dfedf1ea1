import type {
  Flow,
  FlowAction,
  FlowCall,
  FlowCondition,
  FlowCriterion,
  FlowQuery,
  FlowReference,
  FlowStep,
  FlowValue,
  TemplatePart,
} from "@toolweft/manifest";

export const actionsOf = (step: FlowStep): FlowAction[] => [...step.onSuccess, ...step.onFailure];

/** The calls of a step and of its actions. */
export function callsOf(step: FlowStep): FlowCall[] {
  return [...(step.kind === "call" ? [step.call] : []), ...actionsOf(step).flatMap(({ call }) => call ?? [])];
}

/** The keys of the flows that a flow may start. */
export function flowsStartedBy({ dependsOn, steps }: Flow): string[] {
  return [...dependsOn, ...steps.flatMap(callsOf).map(({ flow }) => flow)];
}

/** A value and every value inside it. */
function valuesWithin(part: TemplatePart): FlowValue[] {
  if (typeof part === "string") return [];
  return [part, ...partsOf(part).flatMap(valuesWithin)];
}

function partsOf(value: FlowValue): TemplatePart[] {
  switch (value.kind) {
    case "template":
      return value.parts;
    case "array":
      return value.items;
    case "object":
      return value.fields.flatMap((field) => [field.key, field.value]);
    case "selector":
      return [value.context, ...value.query.parts];
    default:
      return [];
  }
}

export function referencesIn(parts: readonly TemplatePart[]): FlowReference[] {
  return parts.flatMap(valuesWithin).filter((value) => value.kind === "reference");
}

/** A condition and every condition inside it. */
export function conditionsWithin(condition: FlowCondition): FlowCondition[] {
  if (condition.kind === "value") return [condition];
  if (condition.kind === "not") return [condition, ...conditionsWithin(condition.operand)];
  const operands = condition.kind === "compare" ? [condition.left, condition.right] : condition.operands;
  return [condition, ...operands.flatMap(conditionsWithin)];
}

function criterionValues(criterion: FlowCriterion): FlowValue[] {
  if (criterion.kind === "query") return [{ kind: "selector", context: criterion.context, query: criterion.query }];
  return conditionsWithin(criterion.condition).flatMap((part) => (part.kind === "value" ? [part.value] : []));
}

/** Every value that a step or its actions evaluate. */
export function stepValues(step: FlowStep): FlowValue[] {
  const criteria = [...step.criteria, ...actionsOf(step).flatMap((action) => action.criteria)];
  const values = [
    ...criteria.flatMap(criterionValues),
    ...Object.values(step.outputs),
    ...callsOf(step).flatMap(({ inputs }) => Object.values(inputs)),
  ];
  if (step.kind === "call") return values;
  values.push(...step.parameters.map(({ value }) => value));
  if (!step.body) return values;
  const { payload, replacements } = step.body;
  const targets = replacements.map(
    ({ target, value }): FlowValue => ({ kind: "selector", context: value, query: target }),
  );
  return [...values, payload, ...targets];
}

export function queriesOf({ steps, outputs }: Flow): FlowQuery[] {
  return [...steps.flatMap(stepValues), ...Object.values(outputs)]
    .flatMap(valuesWithin)
    .flatMap((value) => (value.kind === "selector" ? [value.query] : []));
}

/** `starts` and everything that `next` leads to from there, in the order found. */
export function reachable<T>(starts: Iterable<T>, next: (from: T) => Iterable<T>): Set<T> {
  const found = new Set(starts);
  for (const from of found) for (const to of next(from)) found.add(to);
  return found;
}
