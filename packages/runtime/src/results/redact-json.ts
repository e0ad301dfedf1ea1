import {
  isContainer,
  mapScalars,
  type PlainObject,
  parseJson,
  setOwn,
  stringifyJson,
  valueAt,
} from "@toolweft/manifest";
import { REDACTED } from "./hidden-values.ts";
import type { Query } from "./json-path.ts";

/** Undefined for a text that is no JSON. It throws when a query cannot finish. */
export type RedactJson = (text: string) => string | undefined;

/** For the texts of one exchange. `onHidden` hears of each value that is taken out. */
export function jsonRedactor(queries: Query[], onHidden: (scalar: unknown) => void): RedactJson {
  const searches = queries.map((query) => query.begin());
  return (text) => {
    const holder: PlainObject = {};
    try {
      holder.json = parseJson(text);
    } catch {
      return undefined;
    }
    const locations = searches.flatMap((search) => Array.from(search(holder.json), ({ location }) => location));
    for (const location of locations) {
      const keys = ["json", ...location.map(String)];
      const key = keys.pop() as string;
      const parent = valueAt(holder, keys);
      // It has gone already, by itself or with what held it.
      if (!isContainer(parent) || parent[key] === REDACTED) continue;
      mapScalars(parent[key], onHidden);
      setOwn<unknown>(parent, key, REDACTED);
    }
    return locations.length > 0 ? stringifyJson(holder.json) : text;
  };
}
