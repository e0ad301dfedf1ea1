import { parse, patch, stringify } from "@decimalturn/toml-patch";
import { isObject, type PlainObject } from "@toolweft/manifest";
import { type Format, lineEndOf, type Path } from "./format.ts";

export const toml: Format = {
  title: "TOML",

  parse(text) {
    try {
      return { value: parse(text) };
    } catch (error) {
      return { faultLine: (error as { line?: number }).line };
    }
  },

  set(text, path, value) {
    // A table of its own reads best. It does not parse where the table exists, or its parent is an inline table.
    const appended = isObject(value) && withTable(text, path, value);
    return appended && "value" in toml.parse(appended) ? appended : patch(text, withValue(parse(text), path, value));
  },
};

/** The keys of `path` must need no quotes. */
function withTable(text: string, path: Path, table: PlainObject): string {
  const eol = lineEndOf(text);
  const gap = text === "" ? "" : text.endsWith(eol) ? eol : eol + eol;
  return `${text}${gap}[${path.join(".")}]${eol}${stringify(table, { newLine: eol, bracketSpacing: false })}`;
}

function withValue(table: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  return { ...(table as object), [key]: withValue((table as PlainObject | undefined)?.[key], rest, value) };
}
