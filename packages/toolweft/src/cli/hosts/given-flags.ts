import { HEADER_VARIABLE, splitHeader } from "@toolweft/server/command";
import type { Command, Option } from "commander";
import { absolute } from "../locations.ts";

/** A flag as it was typed, before its parser has seen it. */
export interface GivenFlag {
  option: Option;
  value?: string | null;
}

/** Listens to the flags that `add` adds. The list fills as the command parses, in the order of the command line. */
export function recordFlags(command: Command, add: (command: Command) => Command): GivenFlag[] {
  const given: GivenFlag[] = [];
  const earlier = command.options.length;
  for (const option of add(command).options.slice(earlier)) {
    command.on(`option:${option.name()}`, (value?: string | null) => given.push({ option, value }));
  }
  return given;
}

const placeholderOf = ({ flags }: Option): string => /[<[].*/.exec(flags)?.[0] ?? "";

/** A flag's placeholder says whether it takes a path. */
export const takesPath = (option: Option): boolean =>
  /^<(\[?\w+=]?)?(file|folder|path)(\|url)?>$/.test(placeholderOf(option));

export const takesPair = (option: Option): boolean => placeholderOf(option) === "<name=value>";

/** The same flag, for a process that starts in another folder. */
export function toArguments({ option, value }: GivenFlag): string[] {
  const flag = `${option.long}`;
  if (typeof value !== "string") return [flag];
  const portable = portableValue(option, value);
  return option.required ? [flag, portable] : [`${flag}=${portable}`];
}

function portableValue(option: Option, value: string): string {
  // A host would fill in `${NAME}` itself, and show the secret in the list of processes. `$NAME` means the same to us.
  if (option.long === "--header") {
    const [name, text] = splitHeader(value);
    return `${name}:${text.replace(HEADER_VARIABLE, "$$$1")}`;
  }
  if (takesPair(option)) return value.replace(/^([^=]+=)\$\{(\w+)\}$/, "$1$$$2");
  if (!takesPath(option)) return value;
  const name = (placeholderOf(option).includes("=") && /^[^=:/\\]+=/.exec(value)?.[0]) || "";
  return name + absolute(value.slice(name.length));
}
