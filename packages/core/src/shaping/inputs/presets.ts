import { compact, isObject, type JsonSchema, type Preset, snakeCase } from "@toolweft/manifest";
import type { PresetValue, ToolSettings } from "../../curation/options.ts";
import { typesOf } from "../schemas/keywords.ts";
import { type Draft, type DraftInput, editInputs } from "./draft.ts";

const SECRET_NAME =
  /auth(?!or)|authoriz|(?<!(page|next|continuation).?)token(?!i[sz])|secret|cookie|passw|(api|access|subscription).?key|credential/i;
/** A language model's tokens are counted, and are no secret. */
const TOKEN_COUNT = /(^|_)(max|min|num|total|budget|input|output|prompt|completion)_(\w{1,60}_)?tokens(_|$)/;
const ABOUT_A_SECRET = /_(count|limit|budget|length|size|type|name|mode|method|format|ttl|lifetime|enabled|required)$/;

export const isSecretName = (name: string): boolean =>
  SECRET_NAME.test(name) && ![TOKEN_COUNT, ABOUT_A_SECRET].some((harmless) => harmless.test(snakeCase(name)));

export function variableIn(value: unknown): string | undefined {
  return isObject(value) && typeof value.env === "string" && Object.keys(value).length === 1 ? value.env : undefined;
}

/** `key` is an argument's key, a name on the wire, or that name after its place, as in `query.id`. */
export function namesInput(key: string, input: Pick<DraftInput, "in" | "name" | "argument">): boolean {
  const spelt = (name: string): string => (input.in === "header" ? name.toLowerCase() : name);
  return key === input.argument || [input.name, `${input.in}.${input.name}`].map(spelt).includes(spelt(key));
}

export interface Given {
  key: string;
  value: PresetValue;
  fixed: boolean;
}

/** The weakest first: a later layer wins, but no default undoes a fixed value. */
export function givenValues(layers: ToolSettings[]): Given[] {
  const all = (option: "defaults" | "fixed" | "headers"): Given[] =>
    layers
      .flatMap((layer) => Object.entries(layer[option] ?? {}))
      .map(([key, value]) => ({
        key: option === "headers" ? `header.${key}` : key,
        value,
        fixed: option !== "defaults",
      }));
  return [...all("defaults"), ...all("fixed"), ...all("headers")];
}

/** Applies `fixed`, `defaults` and `headers`. */
export function withPresets(draft: Draft, layers: ToolSettings[]): Draft {
  const headers = layers.flatMap((layer) => Object.entries(layer.headers ?? {}));
  const given = givenValues(layers);
  if (given.length === 0) return draft;

  const edited = editInputs(draft, (input) => {
    const chosen = given.findLast(({ key }) => namesInput(key, input));
    if (!chosen) return undefined;
    const preset = presetOf(chosen, input);
    return { preset, schema: chosen.fixed ? undefined : compact({ ...input.schema, default: preset.value }) };
  });

  // A header is sent also where the description does not declare it.
  const undeclared = new Map<string, Preset>();
  for (const [name, value] of headers) {
    if (edited.presets.some((preset) => namesInput(`header.${name}`, preset))) continue;
    const input = { in: "header", name, schema: {}, isJson: false } as const;
    undeclared.set(name.toLowerCase(), { in: "header", name, ...presetOf({ value, fixed: true }, input) });
  }
  return { ...edited, presets: [...edited.presets, ...undeclared.values()] };
}

function presetOf({ value, fixed }: Omit<Given, "key">, input: DraftInput): Omit<Preset, "in" | "name"> {
  const types = typesOf(input.schema);
  const takesNoText = types.length > 0 && !types.includes("string");
  const variable = variableIn(value);
  if (variable === undefined)
    return compact({ value: inTypeOf(input.schema, value, takesNoText), fixed: fixed || undefined });
  const isStructure = types.includes("array") || types.includes("object");
  const json = (takesNoText && (input.isJson || isStructure)) || undefined;
  return compact({ variable, json, secret: isSecretName(input.name) || undefined, fixed: fixed || undefined });
}

/** A flag's value is always text, and YAML reads an unquoted id as a number. */
function inTypeOf(schema: JsonSchema, value: PresetValue, takesNoText: boolean): unknown {
  if (typeof value !== "string") return schema.type === "string" && typeof value !== "object" ? String(value) : value;
  try {
    const parsed: unknown = takesNoText ? JSON.parse(value) : value;
    // A manifest's readers would round a longer integer.
    return typeof parsed === "number" && Math.abs(parsed) > Number.MAX_SAFE_INTEGER ? value : parsed;
  } catch {
    return value;
  }
}
