import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { type ApiConfig, type Config, parseConfig } from "@toolweft/core";
import { mapValues } from "@toolweft/manifest";
import { readGivenText, UsageError } from "@toolweft/server/command";
import { hasScheme } from "../../locations.ts";

const USUAL_NAMES = ["toolweft.yaml", "toolweft.yml", "toolweft.json"];
/** A larger input is a description, and is not read twice. */
const LARGEST_CONFIG = 256 * 1024;
const PATH_KEYS = ["input", "arazzo", "overlay", "socket", "cert", "key", "ca", "files"];

/** The config file of a command line. The one in the current folder counts only when nothing else is named. */
export function findConfig(inputs: string[], given: string | undefined, namesInputs: boolean): string | undefined {
  const [file, ...others] = new Set([...(given ? [given] : []), ...inputs.filter(isConfig)]);
  if (others.length > 0) throw new UsageError(`Give one config file, not both ${file} and ${others[0]}.`);
  if (file && hasScheme(file))
    throw new UsageError("A config file chooses variables and files, so it must be local. Download it.");
  if (file || namesInputs) return file;
  const found = USUAL_NAMES.find((name) => existsSync(name));
  if (!found)
    throw new UsageError("Give a description's file or URL, or --config, or put a toolweft.yaml in this folder.");
  console.error(`toolweft: Using ${found} of the current folder.`);
  return found;
}

function isConfig(location: string): boolean {
  if (/(^|[/\\.])toolweft\.ya?ml$|(^|[/\\])toolweft\.json$/.test(location)) return true;
  try {
    const stats = statSync(location);
    return (
      stats.isFile() &&
      stats.size <= LARGEST_CONFIG &&
      /^\uFEFF?(configVersion|[ \t{]*"configVersion")\s*:/m.test(readFileSync(location, "utf8"))
    );
  } catch {
    return false; // Reading it as a description says what is wrong.
  }
}

/** With its paths made relative to the current folder. */
export async function readConfig(file: string): Promise<Config> {
  const config = await parseConfig(readGivenText(file), { file });
  const moved = (path: string): string => (hasScheme(path) || isAbsolute(path) ? path : join(dirname(file), path));
  const withPathsMoved = <Settings extends ApiConfig | Config>(settings: Settings): Settings =>
    mapValues(settings as Record<string, unknown>, (value, key) => {
      if (!PATH_KEYS.includes(key)) return value;
      return Array.isArray(value) ? value.map(moved) : moved(String(value));
    }) as Settings;
  return withPathsMoved(config.apis ? { ...config, apis: mapValues(config.apis, withPathsMoved) } : config);
}
