import type { Config, Hints, OperationRule, PresetValue } from "@toolweft/core";
import { type ErrorCondition, HOSTS, isObject, mapValues, messageOf, own } from "@toolweft/manifest";
import { collect, collectPairs } from "@toolweft/server/command";
import { type Command, InvalidArgumentError, Option } from "commander";

type Parser<Value> = (text: string, earlier: Value) => Value;

const flag = <Value>(flags: string, about: string, parse?: Parser<Value>): Option =>
  parse ? new Option(flags, about).argParser(parse) : new Option(flags, about);

/** Each is named after the option of the library and the config file that it sets. */
const GROUPS: Record<string, () => Option[]> = {
  "Choosing tools (a filter is a name, tag:NAME, method:GET or a /path/**):": () => [
    flag("--include <filter>", "list only what matches (repeatable)", collect),
    flag("--exclude <filter>", "let nothing call what matches (repeatable)", collect),
    flag("--read-only", "exclude every write"),
    flag("--pin <filter>", "keep tools listed in search mode", collect),
    flag("--include-internal", "keep operations marked x-internal or x-hidden"),
    flag("--include-deprecated", "keep deprecated operations"),
    flag("--workflows-only", "offer workflows, pinned tools and nothing else"),
  ],
  "Shaping tools:": () => [
    flag("--host <host>", "fit names and schemas to a host's limits").choices(Object.keys(HOSTS)),
    flag("--server-name <name>", "the MCP server's name (default: the description's title)"),
    flag("--naming <style>", "snake case, or each operationId as it is written").choices(["snake", "preserve"]),
    flag("--prefix <text>", "start each tool's name with this"),
    flag("--tool-name <old=new>", "rename a tool", collectPairs),
    flag("--title <text>", "each tool's title, with {name}, {summary}, {method} and {path}"),
    flag("--description <text>", "each tool's description, with the same"),
    flag("--description-chars <count>", "the longest description (default: 300)", wholeNumber),
    flag("--description-style <style>", "sentence is the first one and the route").choices(["summary", "sentence"]),
    flag("--layout <layout>", "where the body's fields stand").choices(["body", "flat", "grouped"]),
    flag("--max-depth <levels>", "list deeper objects by their type alone", wholeNumber),
    flag("--examples", "keep the description's examples of arguments"),
    flag("--output-schemas", "advertise the schema of each result"),
    flag("--hints <hint=filter>", "readOnly, destructive, idempotent or openWorld; also true or false", collectHints),
    flag("--extras <name=value>", "your own data, listed as each tool's _meta", collectPairs),
  ],
  "Shaping calls ('$NAME' as a value names a variable):": () => [
    flag("--fixed <name=value>", "an argument that the model never sees", collectPresets),
    flag("--defaults <name=value>", "a value for an argument that the model leaves out", collectPresets),
    flag("--headers <name=value>", "a header that the manifest keeps", collectPresets),
    flag("--limit-cap <count>", "the largest page size", wholeNumber),
    flag("--redact <field|jsonpath>", "keep this out of every response", collect),
    flag("--error-when <path[=value]>", "a successful status is a failure if its body has this", collectConditions),
    flag("--operations <json>", `settings for some operations, as '{"match": "tag:pets", …}'`, collectRules),
  ],
};

/** Gives a function that reads them. A command keeps a flag of its own that has the same name. */
export function addCurationFlags(command: Command): () => Config {
  const keys: string[] = [];
  for (const [heading, options] of Object.entries(GROUPS)) {
    command.optionsGroup(heading);
    for (const option of options()) {
      if (command.options.some(({ long }) => long === option.long)) continue;
      command.addOption(option);
      keys.push(option.attributeName());
    }
  }
  return () => Object.fromEntries(Object.entries(command.opts()).filter(([key]) => keys.includes(key)));
}

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number above zero.");
}

function collectPresets(text: string, earlier: Record<string, PresetValue> = {}): Record<string, PresetValue> {
  const added = mapValues(collectPairs(text), (value) => {
    const env = /^\$\{?([A-Za-z_]\w*)\}?$/.exec(value)?.[1];
    return env ? { env } : value;
  });
  return { ...earlier, ...added };
}

function collectHints(text: string, earlier: Record<string, boolean | string[]> = {}): Hints & typeof earlier {
  const added = mapValues(collectPairs(text), (value, hint) => {
    const before = own(earlier, hint);
    return value === "true" || (value !== "false" && [...(Array.isArray(before) ? before : []), value]);
  });
  return { ...earlier, ...added };
}

function collectConditions(text: string, earlier: ErrorCondition[] = []): ErrorCondition[] {
  // A comparison inside brackets is part of the query.
  const [, path = text, operator, value = ""] = /^(.*?)\s*(!=|==?)\s*([^\]]*)$/s.exec(text) ?? [];
  if (!operator) return [...earlier, { path }];
  const scalar = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?|"[^"\\]*")$/.test(value) ? JSON.parse(value) : value;
  return [...earlier, operator === "!=" ? { path, notEquals: scalar } : { path, equals: scalar }];
}

function collectRules(text: string, earlier: OperationRule[] = []): OperationRule[] {
  try {
    const rules: OperationRule[] = [JSON.parse(text)].flat();
    if (rules.every(isObject)) return [...earlier, ...rules];
  } catch (error) {
    throw new InvalidArgumentError(`It is not JSON: ${messageOf(error)}.`);
  }
  throw new InvalidArgumentError("It must be an object, or a list of them.");
}
