import type { Catalogue, WorkflowRunner } from "@toolweft/manifest";
import {
  baseUrlsFromEnv,
  type Credentials,
  checkCredentialKey,
  createMcpRuntime,
  credentialsFromEnv,
  type Environment,
  type McpRuntime,
  type TokenUrls,
  variablesFromEnv,
} from "@toolweft/runtime";
import { commandCredential, nodeTransport, withFiles } from "@toolweft/runtime/node";
import type { CallFlags } from "./call-flags.ts";
import { readHeader } from "./header-flag.ts";
import { tlsOptions } from "./network-flags.ts";
import { splitNamedUrls } from "./parsers.ts";

/** A runtime configured by flags, then by the environment. */
export function runtimeFromFlags(
  catalogue: Catalogue,
  flags: CallFlags,
  { env = process.env, workflows }: { env?: Environment; workflows?: WorkflowRunner } = {},
): McpRuntime {
  const { shared, named } = splitNamedUrls(flags.baseUrl);
  const baseUrls = baseUrlsFromEnv(catalogue, env, { shared, named });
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
      ...credentialsFromEnv(catalogue, env, { variables: flags.credential }),
      ...commandCredentials(catalogue, flags.credentialCommand ?? []),
    },
    headers: Object.fromEntries((flags.header ?? []).map((text) => readHeader(text, env))),
    variables: variablesFromEnv(catalogue, env, { allowed: flags.allowVariable }),
    transport: nodeTransport({ ...tlsOptions(flags), socketPath: flags.socket }),
    limits: { timeoutMs: flags.timeout && flags.timeout * 1000 },
    pretty: flags.pretty,
    workflows,
  });
  return flags.files ? withFiles(runtime, flags.files) : runtime;
}

export function tokenUrlsOf({ sources }: Pick<Catalogue, "sources">, flags: CallFlags): TokenUrls {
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
