import { HOSTS, type HostName, SERVER_TOOL_NAMES, snakeCase } from "@toolweft/manifest";
import { Names } from "../text/names.ts";
import { wantedName } from "../tools/heading.ts";
import { compileFilter, type Subject } from "./filters.ts";
import type { Curation } from "./options.ts";

/** Hands out the names that the host takes, and that the server does not use itself. */
export function toolNames(host: HostName | undefined, serverName: string): Names {
  const { nameChars, nameCharsWithServer = Infinity } = HOSTS[host ?? "claude"];
  return new Names(SERVER_TOOL_NAMES, Math.min(nameChars, nameCharsWithServer - serverName.length));
}

/** Every host takes these characters. */
function asWritten(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/^[^\w-]+|(?<=[\w-])[^\w-]+$/g, "")
    .replace(/[^\w-]+/g, "_");
}

export function asPrefix(prefix = ""): string {
  return asWritten(prefix).replace(/[^_-]$/, "$&_");
}

export interface WantedName {
  name: string;
  /** The owner chose it, so it comes before a name that only happens to be the same. */
  isChosen: boolean;
}

/** `scopes` are the options for all APIs, and then one API's own. */
export function namer(
  scopes: Curation[],
  prefix: string,
  host: HostName | undefined,
): (subject: Omit<Subject, "name">) => WantedName {
  const preserves = scopes.findLast(({ naming }) => naming)?.naming === "preserve";
  const choosers = scopes.flatMap(({ toolName }) => (toolName ? chooser(toolName) : [])).reverse();
  const needsLetter = host !== undefined && HOSTS[host].identifiers;

  return ({ source, operation, workflowId = "" }) => {
    const own = preserves && asWritten(operation?.operationId ?? workflowId);
    const usual = prefix + (own || (operation ? wantedName(operation) : snakeCase(workflowId) || "workflow"));
    const chosen = choosers.map((choose) => choose({ source, operation, workflowId, name: usual })).find(Boolean);
    const name = (chosen && asWritten(chosen)) || usual;
    return { name: needsLetter ? name.replace(/^[\d-]/, "_$&") : name, isChosen: name !== usual };
  };
}

function chooser(toolName: NonNullable<Curation["toolName"]>): (subject: Subject) => string | undefined {
  if (typeof toolName === "function") {
    return ({ operation, name, source }) => operation && toolName(operation, { name, source });
  }
  const choices = Object.entries(toolName).map(([filter, name]) => ({ matches: compileFilter(filter), name }));
  return (subject) => choices.find(({ matches }) => matches(subject))?.name;
}

/** Duplicates are numbered last, so that none takes `list_2` from the operation whose own name that is. */
export function makeDistinct(all: WantedName[], taken: Names): void {
  const duplicates: WantedName[] = [];
  for (const isChosen of [true, false]) {
    for (const wanted of all) {
      if (wanted.isChosen !== isChosen) continue;
      const name = taken.claim(wanted.name);
      if (name) wanted.name = name;
      else duplicates.push(wanted);
    }
  }
  for (const wanted of duplicates) wanted.name = taken.take(wanted.name);
}
