import {
  type BoundCall,
  type BoundParam,
  type Cap,
  isObject,
  mediaKind,
  own,
  type Param,
  type PlainObject,
  type Preset,
  parseJson,
  setOwn,
  ToolweftError,
} from "@toolweft/manifest";
import { textOf } from "../request/encoding.ts";
import { invalidArguments } from "./check.ts";
import { withoutRivals } from "./rivals.ts";

/** The values of the environment variables that presets name. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** A call with the owner's values in place, whether a tool, a resource or a workflow's step makes it. */
export function withPresets(call: BoundCall, variables: Variables = {}): BoundCall {
  const { operation } = call;
  if (!operation.presets && !operation.caps) return call;
  for (const cap of operation.caps ?? []) enforceCap(cap, call.values);
  const values = [...call.values];
  for (const preset of operation.presets ?? []) {
    const isFor = ({ in: place, name }: Param): boolean =>
      place === preset.in &&
      (place === "body" ||
        (place === "header" ? name.toLowerCase() === preset.name.toLowerCase() : name === preset.name));
    const at = values.findIndex(({ param }) => isFor(param));
    const given = values[at];
    const param = given?.param ?? operation.params.find(isFor) ?? { in: preset.in, name: preset.name };
    const fields = preset.in === "body" ? fieldsOf(given) : undefined;
    const isGiven = fields ? own(fields, preset.name) !== undefined : (given?.value ?? null) !== null;
    if (isGiven && !preset.fixed) continue;
    if (preset.in === "body" && !fields) {
      if (!preset.fixed) continue;
      throw invalidArguments(`Nothing was sent: the body must be an object, since its "${preset.name}" is fixed.`);
    }
    const value = presetValue(preset, variables);
    if (fields) setOwn(fields, preset.name, value);
    values[at < 0 ? values.length : at] = { param, value: fields ?? value };
  }
  return withoutRivals({ operation, values });
}

/** A tool's schema says the same, but a workflow's step is checked against none. */
function enforceCap({ in: place, name, maximum }: Cap, values: BoundParam[]): void {
  const sizeIn = (bound: BoundParam): unknown => {
    if (place !== "body") return bound.param.name === name ? bound.value : undefined;
    const fields = fieldsOf(bound);
    return fields ? own(fields, name) : new URLSearchParams(String(bound.value)).getAll(name);
  };
  const sizes = values.filter(({ param }) => param.in === place).flatMap((bound) => sizeIn(bound) ?? []);
  // Zero or less often means "no limit".
  if (sizes.map((size) => Number(textOf(size))).every((size) => size >= 1 && size <= maximum)) return;
  throw invalidArguments(`Nothing was sent: "${name}" must be a number from 1 to ${maximum}.`);
}

/** A copy of a body's fields. A workflow may give them as text. */
function fieldsOf(body: BoundParam | undefined): PlainObject | undefined {
  if (!body) return {};
  const { param, value, verbatim } = body;
  const fields =
    verbatim && mediaKind(param.mediaType ?? "application/json") === "json" ? parsed(String(value)) : value;
  return isObject(fields) ? { ...fields } : undefined;
}

function presetValue({ name, value, variable, json }: Preset, variables: Variables): unknown {
  if (variable === undefined) return value;
  const text = own(variables, variable);
  if (text) return json ? parsed(text) : text;
  const fix = "Set it where the server starts, or pass it to createMcpRuntime among its variables.";
  throw new ToolweftError("unset-variable", `Nothing was sent: "${name}" comes from ${variable}, which is not set.`, {
    fix,
  });
}

function parsed(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}
