import { type JsonSchema, type Param, type ParamPlace, setOwn } from "@toolweft/manifest";
import type { FlatSchema } from "../schemas/flat-schema.ts";
import type { RequestSchemas } from "../schemas/request-schemas.ts";
import { Names, safeKey } from "../text/names.ts";
import type { Input } from "./input.ts";

/** Who keeps a key that several inputs want. */
const PRECEDENCE: ParamPlace[] = ["body", "path", "query", "querystring", "header", "cookie"];

export interface Argument {
  key: string;
  schema: FlatSchema;
  required: boolean;
}

/** Lays the inputs out as arguments: parameters by name, and the body under `body`. */
export function layOut(inputs: Input[]): { params: Param[]; args: Argument[] } {
  const keys = argumentKeys(inputs.filter(({ schema }) => schema));
  const args: Argument[] = [];
  const params = inputs.map((input) => {
    const { param, schema } = input;
    const key = keys.get(input);
    if (!schema || key === undefined) return param;
    args.push({ key, schema, required: param.required === true && param.value === undefined });
    return { argument: key, ...param };
  });
  return { params, args };
}

function argumentKeys(inputs: Input[]): Map<Input, string | undefined> {
  const wanted = inputs.map((input) => ({ input, key: safeKey(input.param.name) || input.param.in }));
  // A name that needs no alias keeps it before one that does.
  const rank = ({ input: { param }, key }: (typeof wanted)[number]): number =>
    PRECEDENCE.indexOf(param.in) * 2 + (key === param.name ? 0 : 1);
  const names = new Names();
  const keys = new Map<Input, string | undefined>();
  for (const { input, key } of wanted.sort((a, b) => rank(a) - rank(b))) keys.set(input, names.claim(key));
  for (const { input, key } of wanted) if (!keys.get(input)) keys.set(input, names.take(`${key}_${input.param.in}`));
  return keys;
}

export function inputSchemaOf(args: Argument[], schemas: RequestSchemas): { inputSchema: JsonSchema; cut: boolean } {
  const { schemas: written, $defs, cut } = schemas.write(args.map(({ schema }) => schema));
  const properties: Record<string, unknown> = {};
  for (const [index, { key }] of args.entries()) setOwn(properties, key, written[index]);
  const inputSchema: JsonSchema = { type: "object", properties };
  const required = args.filter((argument) => argument.required).map(({ key }) => key);
  if (required.length > 0) inputSchema.required = required;
  if ($defs) inputSchema.$defs = $defs;
  return { inputSchema, cut };
}
