import {
  type Accepts,
  HOSTS,
  type HostName,
  isObject,
  type JsonSchema,
  own,
  type PlainObject,
  stringifyJson,
} from "@toolweft/manifest";
import { branchesIn, typesIn } from "../fields/keywords.ts";

/** A tool or a workflow, which a host's profile may have shaped. */
export interface Fitted {
  inputSchema: JsonSchema;
  accepts?: Accepts;
}

/** The key that a host is shown for a real one, at the top level of the arguments and below it. */
export type ListedKeys = Record<"top" | "below", (key: string) => string>;

export function listedKeys(tool: Fitted | undefined, host: HostName | undefined): ListedKeys {
  const top = aliasesOf(tool);
  return { top, below: host && HOSTS[host].identifiers ? top : (key) => key };
}

function aliasesOf(tool: Fitted | undefined): (key: string) => string {
  const aliases = new Map(Object.entries(tool?.accepts?.keys ?? {}).map(([listed, real]) => [real, listed]));
  return (key) => aliases.get(key) ?? key;
}

const formsOf = (schema: unknown): JsonSchema[] =>
  isObject(schema) ? [schema, ...branchesIn(schema).flatMap(formsOf)] : [];

/** Arguments as the listed schema has them: with its keys, and with JSON text where it cannot describe a value. */
export function listedArguments(args: PlainObject, tool: Fitted | undefined): PlainObject {
  if (!tool?.accepts) return args;
  const { jsonText } = tool.accepts;
  const listedKey = aliasesOf(tool);

  function fit(value: unknown, forms: JsonSchema[]): unknown {
    if (typeof value !== "object" || value === null) return value;
    const types = forms.flatMap(typesIn);
    const isDescribed = forms.some(({ $ref }) => $ref) || types.includes(Array.isArray(value) ? "array" : "object");
    if (jsonText && !isDescribed && types.includes("string")) return stringifyJson(value);
    const ofItems = forms.flatMap(({ items }) => formsOf(items));
    if (Array.isArray(value)) return value.map((item) => fit(item, ofItems));
    const fields = Object.entries(value).map(([key, item]) => {
      const inner = forms.flatMap(({ properties }) => formsOf(own(properties as PlainObject, listedKey(key))));
      return inner.length > 0 ? [listedKey(key), fit(item, inner)] : [key, item];
    });
    return Object.fromEntries(fields);
  }

  return fit(args, [tool.inputSchema]) as PlainObject;
}
