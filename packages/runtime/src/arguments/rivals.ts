import {
  type BoundCall,
  type BoundParam,
  isObject,
  mediaKind,
  own,
  type ParamPlace,
  type PlainObject,
  percentDecoded,
  type Serialisation,
} from "@toolweft/manifest";
import { keyOf } from "../request/draft.ts";
import { hasStyle } from "../request/form.ts";
import { writePairs } from "../request/styles.ts";

/** One value among the `name=value` pairs of a query, a cookie header or a body. */
interface Named {
  name: string;
  value: unknown;
  /** Absent where the value goes whole under its name. */
  how?: Serialisation;
}

/** An object's keys become names on the wire. This leaves out those that a server could take for a fixed or capped one. */
export function withoutRivals({ operation, values }: BoundCall): BoundCall {
  const guarded = [...(operation.presets ?? []).filter(({ fixed }) => fixed), ...(operation.caps ?? [])];
  const kept = values.flatMap((bound): BoundParam | [] => {
    const { param, value } = bound;
    const place = param.in === "querystring" ? "query" : param.in;
    const names = guarded.filter((input) => input.in === place).map(({ name }) => name);
    if (names.length === 0 || place === "path" || place === "header") return bound;

    const owned = inputsIn(place, values).filter(({ name }) => names.includes(name));
    const taken = [...names, ...owned.flatMap(keysOf)];
    const isRival = (key: string): boolean => taken.some((name) => isReadAs(key, name));
    const cleared = (input: Named): unknown => {
      if (param.in !== "querystring" && names.includes(input.name)) return input.value;
      if (input.how && isObject(input.value)) {
        const fields = Object.entries(input.value);
        return Object.fromEntries(
          fields.filter((field) => !keysOf({ ...input, value: Object.fromEntries([field]) }).some(isRival)),
        );
      }
      // A parameter is what it says, however like another its name is.
      const isParameter = param.in !== "body" && param.in !== "querystring";
      return (isParameter ? taken.includes(input.name) : isRival(input.name)) ? undefined : input.value;
    };

    if (param.in === "query" || param.in === "cookie") {
      const rest = cleared({ name: param.name, value, how: param });
      return rest === undefined ? [] : { ...bound, value: rest };
    }
    if (isObject(value)) {
      const fields = fieldsIn(bound, value).map((field) => [field.name, cleared(field)]);
      return { ...bound, value: Object.fromEntries(fields.filter(([, rest]) => rest !== undefined)) };
    }
    if (param.in === "body") return bound;
    const pairs = String(value).replace(/^\?/, "").split("&");
    return { ...bound, value: pairs.filter((pair) => !isRival(percentDecoded(keyOf(pair)))).join("&") };
  });
  return { operation, values: kept };
}

function inputsIn(place: ParamPlace, values: BoundParam[]): Named[] {
  return values.flatMap((bound): Named[] => {
    const { param, value } = bound;
    if (param.in !== place) return [];
    if (place !== "body") return [{ name: param.name, value, how: param }];
    return isObject(value) ? fieldsIn(bound, value) : [];
  });
}

function fieldsIn({ param }: BoundParam, fields: PlainObject): Named[] {
  const isJson = mediaKind(param.mediaType ?? "") === "json";
  return Object.entries(fields).map(([name, value]) => {
    const encoding = own(param.encoding, name) ?? {};
    return { name, value, how: !isJson && hasStyle(encoding) ? { ...encoding, mediaType: undefined } : undefined };
  });
}

const keysOf = ({ name, value, how }: Named): string[] =>
  how ? writePairs(name, value, how, String).map(([key]) => key) : [name];

/** Many servers ignore case, and read `name[]` and `name[key]` as `name`. */
function isReadAs(key: string, name: string): boolean {
  const [given, wanted] = [key.trim().toLowerCase(), name.toLowerCase()];
  return given === wanted || given.startsWith(`${wanted}[`);
}
