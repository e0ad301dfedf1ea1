import { ToolweftError } from "@toolweft/manifest";
import { type Environment, readVariable } from "@toolweft/runtime";
import { UsageError } from "./usage-error.ts";

/** A word of a header's value that names a variable, which keeps a secret out of process lists and host files. */
export const HEADER_VARIABLE = /(?<=^|\s)\$\{?([A-Z_][A-Z\d_]*)\}?(?=\s|$)/g;

export function splitHeader(text: string): [name: string, value: string] {
  const colon = text.indexOf(":");
  if (colon < 1) throw new UsageError("Write --header as 'Name: value'.");
  return [text.slice(0, colon).trim(), text.slice(colon + 1)];
}

export function readHeader(text: string, env: Environment): [name: string, value: string] {
  const [name, value] = splitHeader(text);
  const filled = value.replace(HEADER_VARIABLE, (_, variable: string) => {
    const found = readVariable(env, variable);
    if (found) return found;
    throw new ToolweftError("unset-variable", `The variable ${variable}, which --header names, is not set.`);
  });
  return [name, filled];
}
