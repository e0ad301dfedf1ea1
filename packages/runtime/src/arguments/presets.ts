import {
  type BoundCall,
  type BoundParam,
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
import { invalidArguments } from "./check.ts";

/** The values of the environment variables that presets name. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** A call with the owner's values in place, whether a tool, a resource or a workflow's step makes it. */
export function withPresets(call: BoundCall, variables: Variables = {}): BoundCall {
  const { operation } = call;
  if (!operation.presets) return call;
  const values = [...call.values];
  for (const preset of operation.presets) {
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
  return { operation, values };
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
