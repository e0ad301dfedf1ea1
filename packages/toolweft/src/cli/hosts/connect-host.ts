import { realpathSync } from "node:fs";
import { type Catalogue, HOSTS } from "@toolweft/manifest";
import { type App, HOST_APPS, hostConfig, mergeHostConfig } from "@toolweft/project";
import type { Variable } from "@toolweft/runtime";
import { printable, runtimeFromFlags, UsageError } from "@toolweft/server/command";
import type { ConfigFlags } from "../commands/config.ts";
import type { CallFlags } from "../flags/call-flags.ts";
import { type Inputs, openInputs } from "../inputs/open-inputs.ts";
import { absolute } from "../locations.ts";
import { print } from "../standard-output.ts";
import { editFile } from "./edit-file.ts";
import { entryVariables } from "./entry-variables.ts";
import { type GivenFlag, toArguments } from "./given-flags.ts";
import { hostFile } from "./host-file.ts";
import {
  refuseSecretFlags,
  refuseSecretPairs,
  refuseSecretsOfEnvironment,
  refuseSecretUrls,
} from "./refuse-secrets.ts";

export async function connectHost(
  locations: string[],
  { host, name, write, out, force, ...flags }: ConfigFlags,
  given: GivenFlag[],
): Promise<void> {
  const app = HOST_APPS[host];
  refuseSecretUrls([...locations, ...given.flatMap(({ value }) => value ?? [])]);
  const { catalogue, problems, profileFlags } = await openFitted(locations, flags, app);
  refuseSecretFlags(flags, catalogue);
  refuseSecretPairs(given);
  const variables = entryVariables(catalogue, flags);
  refuseSecretsOfEnvironment(given, variables);
  checkFlags(catalogue, flags, variables);
  await problems.report();

  // A host starts in another folder, and often without the shell's PATH.
  const program = realpathSync(process.argv[1] as string);
  const inputs = locations.length > 0 || flags.config ? locations : [flags.plan?.configFile ?? []].flat();
  const args = [program, "serve", ...inputs.map(absolute), ...given.flatMap(toArguments), ...profileFlags];
  if (app.interpolates) refuseReferences(args, app);
  const config = hostConfig(catalogue, { host, name, variables, launch: { command: process.execPath, args } });
  refuseLongName(config.name, catalogue, app);

  const file = out ?? hostFile(host);
  const notes = [`This belongs in ${file}, where --write puts it.`, ...variableNotes(variables, app)];
  if (write || out) {
    const changed = editFile(file, (text) => mergeHostConfig(text, config, { file, force }));
    notes[0] = changed ? `Wrote the entry ${config.name} to ${file}.` : `${file} is up to date.`;
  } else print(config.text);
  if (/[\\/]_npx[\\/]/.test(program))
    notes.push("warning: The entry points into npx's cache. Install toolweft to keep it.");
  console.error(printable(notes.join("\n")));
}

/** The tools as the host's profile shapes them. A manifest is complete, and takes no profile. */
async function openFitted(
  locations: string[],
  flags: CallFlags,
  { profile }: App,
): Promise<Inputs & { profileFlags: string[] }> {
  const plan = { inputs: locations, ...flags.plan, settings: { ...flags.plan?.settings, host: profile } };
  try {
    return { ...(await openInputs(locations, { ...flags, plan })), profileFlags: ["--host", profile] };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { ...(await openInputs(locations, flags)), profileFlags: [] };
  }
}

/** What `serve` would refuse is refused here, where a person sees it. The variables need not be set yet. */
function checkFlags(catalogue: Catalogue, flags: CallFlags, variables: Variable[]): void {
  const env = Object.fromEntries(variables.filter(({ secret }) => secret).map(({ name }) => [name, "set"]));
  runtimeFromFlags(catalogue, flags, { env });
}

function refuseReferences(args: string[], { title }: App): void {
  const found = args.find((text) => /\$\{.+\}/.test(text));
  if (found) throw new UsageError(`${title} would fill in the \${…} of ${found}. Write it without the braces.`);
}

/** Tools are named to fit beside the server's name, and a host that counts both counts the entry's. */
function refuseLongName(name: string, { server, entries, workflows }: Catalogue, { title, profile }: App): void {
  const { nameCharsWithServer = Infinity } = HOSTS[profile];
  const longest = [...entries, ...workflows].reduce((most, tool) => Math.max(most, tool.name.length), 0);
  const most = Math.max(nameCharsWithServer - longest, server.name.length);
  if (name.length <= most) return;
  throw new UsageError(
    `${title} would refuse the longest tool beside that name. Give a --name of at most ${most} characters.`,
  );
}

function variableNotes(variables: Variable[], { advice }: App): string[] {
  const named = (wanted: Variable["need"]): string =>
    variables
      .filter(({ need }) => need === wanted)
      .map(({ name }) => name)
      .join(", ");
  const [required, usual] = [named("required"), named("usual")];
  return [
    required && `The server needs ${required}.`,
    usual && `It reads ${usual}.`,
    (required || usual) && advice,
  ].filter(Boolean);
}
