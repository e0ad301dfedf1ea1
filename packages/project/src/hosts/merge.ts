import { isObject, type PlainObject, stringifyJson, ToolweftError, valueAt } from "@toolweft/manifest";
import { type Entry, HOST_APPS, type HostEntry } from "./apps.ts";
import type { Path } from "./formats/format.ts";

export interface MergeOptions {
  /** Names the file in errors. */
  file?: string;
  /** Replaces an entry of the same name that starts another program. */
  force?: boolean;
}

type Change = [path: Path, value: unknown];

/** The text of a host's file with the entry in it. Other entries, comments, line ends and a BOM stay as they are. */
export function mergeHostConfig(text: string, config: HostEntry, options: MergeOptions = {}): string {
  const { format } = HOST_APPS[config.host];
  const changesTo = (current: string): Change[] => {
    const parsed = format.parse(current);
    if ("value" in parsed) return changes(parsed.value, config, options);
    throw leftAlone(`It is not valid ${format.title}`, { file: options.file, line: parsed.faultLine });
  };

  const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
  let merged = text.slice(bom.length);
  for (const [path, value] of changesTo(merged)) merged = format.set(merged, path, value);
  // Of two equal keys in JSON, a host reads the last and an edit finds the first.
  if (changesTo(merged).length > 0) throw leftAlone("It has a key twice", options);
  return bom + merged;
}

function changes(document: unknown, config: HostEntry, options: MergeOptions): Change[] {
  const { root } = HOST_APPS[config.host];
  if (!isObject(document)) throw leftAlone("It holds no object", options);
  if (document[root] !== undefined && !isObject(document[root])) throw leftAlone(`Its ${root} is no object`, options);

  const path = [root, config.name];
  const earlier = valueAt(document, path);
  const isOurs = isObject(earlier) && startsUs(earlier, config.entry);
  if (earlier !== undefined && !isOurs && !options.force) {
    const fix = "Give another --name, or --force to replace it.";
    throw new ToolweftError("entry-exists", `Its entry "${config.name}" is another server's.`, {
      file: options.file,
      fix,
    });
  }
  const ofEntry: Change[] = isOurs ? updates(path, earlier, config.entry) : [[path, config.entry]];
  return [...ofEntry, ...newInputs(document, config, options)];
}

function startsUs({ command, args }: PlainObject, entry: Entry): boolean {
  const words: unknown[] = [command, ...(Array.isArray(args) ? args : [])];
  const isSameProgram = command === entry.command && words[1] === entry.args[0];
  // Another server may be given a folder of our name.
  const isToolweft = (word: unknown, index: number): boolean =>
    /(^|[\\/])toolweft(\.cjs|\.cmd|@[\w.-]+)?$/.test(String(word)) && (index === 0 || words[index + 1] === "serve");
  return isSameProgram || words.some(isToolweft);
}

/** What a person has added to our entry stays: values of variables, further variables, timeouts. */
function updates(path: Path, earlier: PlainObject, { env, env_vars: names, ...launch }: Entry): Change[] {
  const kept = Array.isArray(earlier.env_vars) ? earlier.env_vars : [];
  const wanted = { ...launch, ...(names && { env_vars: [...new Set([...kept, ...names])] }) };
  const found: Change[] = Object.entries(wanted)
    .filter(([key, value]) => earlier[key] === undefined || stringifyJson(earlier[key]) !== stringifyJson(value))
    .map(([key, value]) => [[...path, key], value]);

  if (env && !isObject(earlier.env)) return [...found, [[...path, "env"], env]];
  const missing = Object.entries(env ?? {}).filter(([name]) => valueAt(earlier, ["env", name]) === undefined);
  return [...found, ...missing.map(([name, value]): Change => [[...path, "env", name], value])];
}

function newInputs({ inputs: earlier }: PlainObject, { inputs }: HostEntry, options: MergeOptions): Change[] {
  if (inputs.length === 0) return [];
  if (earlier === undefined) return [[["inputs"], inputs]];
  if (!Array.isArray(earlier)) throw leftAlone("Its inputs are no list", options);
  return inputs
    .filter(({ id }) => !earlier.some((input) => input?.id === id))
    .map((input, index) => [["inputs", earlier.length + index], input]);
}

function leftAlone(reason: string, { file, line }: { file?: string; line?: number }): ToolweftError {
  const fix = "Mend it, or add the entry yourself.";
  return new ToolweftError("invalid-host-file", `${reason}, so it is left alone.`, { file, line, fix });
}
