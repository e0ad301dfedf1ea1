import { type Config, variablesNamed } from "@toolweft/core";
import { mapValues, snakeCase } from "@toolweft/manifest";
import { type CallFlags, splitNamedUrls, UsageError } from "@toolweft/server/command";
import type { Command } from "commander";
import type { InputFlags } from "../../flags/input-flags.ts";
import { findConfig, readConfig } from "./find-config.ts";
import { mergeSettings, type Settings } from "./merge-settings.ts";
import { refuseLoosening } from "./refuse-loosening.ts";

/** What to read, and how to make tools of it. */
export interface Plan {
  inputs: string[];
  configFile?: string;
  /** Without those that are about the connection, which have become flags. */
  settings: Settings;
}

const SAME_AS_FLAGS = ["allowRemote", "mode", "timeout", "socket", "cert", "key", "ca", "files", "pretty"] as const;
const NOT_OF_THE_MANIFEST = [
  ...SAME_AS_FLAGS,
  "$schema",
  "configVersion",
  "input",
  "arazzo",
  "baseUrl",
  "tokenUrl",
  "credentials",
];

/** Reads the config file, if there is one, and puts what it says wherever no flag has spoken. */
export async function settleFlags(command: Command, curation: Config): Promise<void> {
  const flags = command.opts<InputFlags & CallFlags>();
  const given: string[] = [command.processedArgs[0] ?? []].flat();
  const file = findConfig(given, flags.config, given.length > 0 || Boolean(flags.source || flags.arazzo));
  const config = file ? await readConfig(file) : {};
  const { overlay, serverVar: serverVariables } = flags;
  const ofFlags = { ...curation, ...(overlay && { overlay }), ...(serverVariables && { serverVariables }) };
  if (file) refuseLoosening(config, ofFlags, file);
  const settings = mergeSettings(config, ofFlags);
  const apis = Object.values(settings.apis ?? {});

  const others = given.filter((input) => input !== file);
  const inputs = others.length > 0 ? others : [config.input ?? []].flat();
  if (config.arazzo) flags.arazzo ??= [config.arazzo].flat();
  if (inputs.length === 0 && !flags.source && !flags.arazzo && !apis.some(({ input }) => input)) {
    throw new UsageError(`${file} names no input. Add "input: openapi.yaml" to it, or give a description.`);
  }

  for (const key of SAME_AS_FLAGS) {
    if (config[key] !== undefined && command.getOptionValueSource(key) !== "cli")
      command.setOptionValueWithSource(key, config[key], "config");
  }
  // What a command writes never depends on the environment.
  const makesCalls = command.options.some(({ long }) => long === "--credential");
  flags.baseUrl = urlFlags(config, "baseUrl", flags.baseUrl, makesCalls ? process.env : {});
  flags.tokenUrl = urlFlags(config, "tokenUrl", flags.tokenUrl, {});
  flags.credential = credentialFlags(config, flags.credential);
  const named = variablesNamed([settings, ...apis]);
  if (named.length > 0) flags.allowVariable = [...(flags.allowVariable ?? []), ...named];
  flags.plan = {
    inputs,
    configFile: file,
    settings: Object.fromEntries(Object.entries(settings).filter(([key]) => !NOT_OF_THE_MANIFEST.includes(key))),
  };
}

/** The file's URLs as flags. A flag comes before them, and so does a variable. */
function urlFlags(
  config: Config,
  key: "baseUrl" | "tokenUrl",
  given: string[] | undefined,
  env: NodeJS.ProcessEnv,
): string[] | undefined {
  if (splitNamedUrls(given).shared || env.API_BASE_URL) return given;
  const named = Object.entries(config.apis ?? {}).flatMap(([name, api]) => {
    const written = api[key] ?? config[key];
    return written ? `${name}=${env[`${snakeCase(name).toUpperCase()}_BASE_URL`] || written}` : [];
  });
  const all = [...(config[key] ? [config[key]] : []), ...named, ...(given ?? [])];
  return all.length > 0 ? all : undefined;
}

function credentialFlags(
  { credentials, apis = {} }: Config,
  given: Record<string, string> = {},
): Record<string, string> | undefined {
  const ofApis = mapValues(apis, (api, name) =>
    Object.entries(api.credentials ?? {})
      .filter(([scheme]) => !Object.hasOwn(given, scheme))
      .map(([scheme, variable]) => [`${name}.${scheme}`, variable]),
  );
  const all = { ...credentials, ...Object.fromEntries(Object.values(ofApis).flat()), ...given };
  return Object.keys(all).length > 0 ? all : undefined;
}
