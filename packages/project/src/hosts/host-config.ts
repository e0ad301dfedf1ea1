import { type McpManifest, own, type ServerInfo, ToolweftError } from "@toolweft/manifest";
import type { Variable } from "@toolweft/runtime";
import { isEntryName, projectName, safeName } from "../server-name.ts";
import { allowanceFlags, serverVariables } from "../variables.ts";
import { HOST_APPS, type HostApp, type HostEntry, type Launch } from "./apps.ts";
import { mergeHostConfig } from "./merge.ts";

export interface HostConfigOptions {
  /** `claude-desktop` unless it is set. */
  host?: HostApp;
  /** The entry's name, in place of the server's. */
  name?: string;
  /** The absolute path of the exported project. Without it and `launch`, the entry holds a placeholder. */
  folder?: string;
  /** The Node that runs the exported project. Default: the one on the host's PATH. */
  node?: string;
  /** How to start a server that is no exported project. */
  launch?: Launch;
  /** In place of `serverVariables(manifest)`. */
  variables?: Variable[];
}

export interface HostConfig extends HostEntry {
  /** The whole of a host's file with this one entry. */
  text: string;
}

export const placeholderFolder = (server: ServerInfo): string => `/absolute/path/to/${projectName(server)}`;

/** The entry that connects a host. It names variables, and never holds their values. */
export function hostConfig(from: Pick<McpManifest, "server" | "sources">, options: HostConfigOptions = {}): HostConfig {
  const { host = "claude-desktop" } = options;
  const allowed = host === "claude-desktop" ? allowanceFlags(from) : [];
  const {
    name = safeName(from.server),
    folder = placeholderFolder(from.server),
    node = "node",
    launch = { command: node, args: [`${folder}/server.ts`, ...allowed] },
    variables = serverVariables(from),
  } = options;
  const app = own(HOST_APPS, host);
  if (!app) {
    const fix = `Choose from: ${Object.keys(HOST_APPS).join(", ")}.`;
    throw new ToolweftError("unknown-host", `There is no host "${host}".`, { fix });
  }
  if (!isEntryName(name)) {
    const fix = "Use letters, digits, _ and -, and start with a letter or a digit.";
    throw new ToolweftError("invalid-name", `Hosts refuse ${JSON.stringify(name)} as a name.`, { fix });
  }

  const { entry, inputs = [] } = app.connect(launch, variables, name);
  const config = { host, name, entry, inputs };
  return { ...config, text: mergeHostConfig("", config) };
}
