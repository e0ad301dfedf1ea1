import {
  type Cap,
  compact,
  isObject,
  type JsonSchema,
  mediaKind,
  type Param,
  type ParamPlace,
  type Preset,
} from "@toolweft/manifest";
import type { ApiOperation } from "../../api/model.ts";
import type { Converter } from "../../tools/converter.ts";
import { resolved } from "../schemas/definitions.ts";
import { COMBINATORS, fieldsOf, requiredOf, withFields } from "../schemas/keywords.ts";

/** A tool's inputs on their way from the converter to the manifest. */
export interface Draft {
  params: Param[];
  schema: JsonSchema;
  presets: Preset[];
  caps?: Cap[];
}

/** A parameter, or a top-level field of the body. */
export interface DraftInput {
  in: ParamPlace;
  name: string;
  /** A parameter's key among the arguments. */
  argument?: string;
  schema: JsonSchema;
  /** It is sent in JSON, where 7 and "7" differ. */
  isJson: boolean;
}

/** Without a schema, the input is no longer listed. With a preset, it is no longer required. */
export interface Edit {
  schema?: JsonSchema;
  preset?: Omit<Preset, "in" | "name">;
}

export function draftOf(converter: Converter, operation: ApiOperation): Draft {
  return {
    params: converter.convert(operation).operation.params,
    schema: converter.inputSchema(operation),
    presets: [],
  };
}

export function inputsOf(draft: Draft): DraftInput[] {
  const inputs: DraftInput[] = [];
  editInputs(draft, (input) => void inputs.push(input));
  return inputs;
}

/** A copy with each input edited. Undefined leaves one as it is. */
export function editInputs(draft: Draft, edit: (input: DraftInput) => Edit | undefined): Draft {
  const root = draft.schema;
  const args = new Map(fieldsOf(root));
  const required = new Set(requiredOf(root));
  const presets = new Map(draft.presets.map((preset) => [`${preset.in} ${preset.name}`, preset]));

  function apply(input: DraftInput): Edit | undefined {
    const made = edit({ ...input, schema: resolved(input.schema, root) });
    if (made?.preset) presets.set(`${input.in} ${input.name}`, { in: input.in, name: input.name, ...made.preset });
    return made;
  }

  /** Reaches the fields of a union's branches too. */
  function editFields(written: JsonSchema, isJson: boolean, within: unknown[] = []): JsonSchema {
    if (written.$ref && within.includes(written.$ref)) return written;
    let object = resolved(written, root);
    const before = object;
    for (const [name, schema] of fieldsOf(object)) {
      const made = apply({ in: "body", name, schema, isJson });
      if (made) object = withEdit(object, name, made);
    }
    for (const keyword of COMBINATORS) {
      const branches = object[keyword];
      if (!Array.isArray(branches)) continue;
      const edited = branches.map((branch) =>
        isObject(branch) ? editFields(branch, isJson, [...within, written.$ref]) : branch,
      );
      if (edited.some((branch, index) => branch !== branches[index])) object = { ...object, [keyword]: edited };
    }
    return object === before ? written : object;
  }

  const params = draft.params.map((param) => {
    const { argument = "", name } = param;
    const schema = args.get(argument);
    const isJson = mediaKind(param.mediaType ?? "") === "json";
    if (param.in === "body") {
      const body = schema && editFields(schema, isJson);
      if (body) args.set(argument, body);
      // A body of which only presets were required is sent without being asked for.
      const isSupplied =
        schema && body && requiredOf(resolved(schema, root)).length > 0 && body !== schema && !body.required;
      if (isSupplied && !COMBINATORS.some((keyword) => keyword in body)) required.delete(argument);
      return param;
    }
    const made = apply({ in: param.in, name, argument: param.argument, schema: schema ?? {}, isJson });
    if (!made) return param;
    if (made.schema && schema) args.set(argument, made.schema);
    else args.delete(argument);
    if (!made.preset) return param;
    required.delete(argument);
    return compact({ ...param, argument: made.schema && param.argument, required: undefined, value: undefined });
  });
  return { params, schema: withFields(root, [...args], [...required]), presets: [...presets.values()] };
}

function withEdit(object: JsonSchema, name: string, { schema, preset }: Edit): JsonSchema {
  const fields = new Map(fieldsOf(object));
  if (schema) fields.set(name, schema);
  else fields.delete(name);
  const without = (required: string[]): string[] => required.filter((other) => !preset || other !== name);
  const edited = withFields(object, [...fields], without(requiredOf(object)));
  // Branches that only require the field must not go on asking for it.
  for (const keyword of COMBINATORS) {
    const branches = object[keyword];
    if (!preset || !Array.isArray(branches)) continue;
    edited[keyword] = branches.map((branch) =>
      isObject(branch) && branch.required ? { ...branch, required: without(requiredOf(branch)) } : branch,
    );
  }
  return edited;
}
