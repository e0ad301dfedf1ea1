import { type Catalogue, ToolweftError } from "@toolweft/manifest";
import {
  baseUrlsFromEnv,
  type Credentials,
  checkCredentialKey,
  createMcpRuntime,
  credentialsFromEnv,
  type McpRuntime,
  type RuntimeOptions,
} from "@toolweft/runtime";
import { commandCredential, nodeTransport, withFiles } from "@toolweft/runtime/node";
import type { CallFlags } from "./flags/call-flags.ts";
import { splitNamedUrls } from "./flags/parsers.ts";
import { tlsOptions } from "./network.ts";
import { UsageError } from "./usage-error.ts";

/** A runtime configured by flags, then by the environment. */
export async function openRuntime(catalogue: Catalogue, flags: CallFlags): Promise<McpRuntime> {
  const { shared, named } = splitNamedUrls(flags.baseUrl);
  const baseUrls = baseUrlsFromEnv(catalogue, process.env, { shared, named });
  // A socket has no host, and Docker's description names none.
  if (flags.socket) {
    for (const [name, { baseUrl = "" }] of Object.entries(catalogue.sources)) {
      baseUrls[name] ??= `http://localhost${new URL(baseUrl, "http://localhost").pathname}`;
    }
  }
  const runtime = createMcpRuntime(catalogue, {
    baseUrls,
    tokenUrls: tokenUrlsOf(catalogue, flags),
    credentials: {
      ...credentialsFromEnv(catalogue, process.env, { variables: flags.credential }),
      ...commandCredentials(catalogue, flags.credentialCommand ?? []),
    },
    headers: Object.fromEntries((flags.header ?? []).map(parseHeader)),
    transport: nodeTransport({ ...tlsOptions(flags), socketPath: flags.socket }),
    limits: { timeoutMs: flags.timeout && flags.timeout * 1000 },
    pretty: flags.pretty,
    workflows: catalogue.workflows.length > 0 ? (await import("./arazzo.ts")).workflowRunner() : undefined,
  });
  return flags.files ? withFiles(runtime, flags.files) : runtime;
}

function tokenUrlsOf({ sources }: Catalogue, flags: CallFlags): RuntimeOptions["tokenUrls"] {
  const { shared, named } = splitNamedUrls(flags.tokenUrl);
  return { ...Object.fromEntries(Object.keys(sources).map((name) => [name, shared])), ...named };
}

function commandCredentials({ sources }: Catalogue, commands: string[]): Credentials {
  const credentials: Credentials = {};
  for (const text of commands) {
    const [, key = "API_KEY", command = ""] = /^(?:([\w.-]+)=)?(.*)$/s.exec(text) ?? [];
    credentials[checkCredentialKey(sources, key)] = commandCredential(command);
  }
  return credentials;
}

function parseHeader(text: string): [name: string, value: string] {
  const colon = text.indexOf(":");
  if (colon < 1) throw new UsageError("Write --header as 'Name: value'.");
  // A variable keeps a secret out of process lists and host files.
  const value = text.slice(colon + 1).replace(/(?<=^|\s)\$\{?([A-Z_][A-Z\d_]*)\}?(?=\s|$)/g, (_, name: string) => {
    const found = process.env[name];
    if (found) return found;
    throw new ToolweftError("unset-variable", `The variable ${name}, which --header names, is not set.`);
  });
  return [text.slice(0, colon).trim(), value];
}
