import { ToolweftError } from "@toolweft/manifest";
import { checkCredentialKey, type McpRuntime, readVariable } from "@toolweft/runtime";
import type { CredentialsHook } from "../callers/caller.ts";
import { permitByScopes } from "../callers/scopes.ts";
import { credentialFromHeader, tokenExchange } from "../callers/upstream.ts";
import { EXCHANGE_VARIABLES, type HttpFlags } from "../command/http-flags.ts";
import { splitNamedUrls } from "../command/parsers.ts";
import { UsageError } from "../command/usage-error.ts";
import type { ServerOptions } from "../create-server.ts";
import type { Auth } from "../http/auth/authenticate.ts";
import type { CallRecord } from "../observe/observed.ts";
import { redisStore } from "./redis-store.ts";
import { serveHttp } from "./serve-http.ts";

type Flags = HttpFlags & Required<Pick<HttpFlags, "http">> & { files?: string };

/** Serves over HTTP as a command line asks, until a signal stops it. */
export async function serveHttpFromFlags(runtime: McpRuntime, flags: Flags, options: ServerOptions): Promise<void> {
  refuseContradictions(flags);
  const { log } = options;
  const [auth, credentials] = [authOf(flags), credentialsOf(flags, runtime)];
  const redisUrl = flags.redis?.startsWith("$")
    ? demandVariable(flags.redis.replace(/[${}]/g, ""), "--redis")
    : flags.redis;
  const store = redisUrl
    ? await redisStore(redisUrl, { prefix: `toolweft:${runtime.catalogue.server.name}`, log })
    : undefined;

  const server = await serveHttp(runtime, {
    ...options,
    ...flags.http,
    auth,
    credentials,
    store,
    permits: flags.requireScopes ? permitByScopes : undefined,
    publicUrl: flags.publicUrl,
    allowedHosts: flags.allowHost,
    allowedOrigins: flags.allowOrigin,
    requestsPerMinute: flags.rateLimit,
    maxBodyBytes: flags.maxBody && Math.ceil(flags.maxBody * 2 ** 20),
    onCall: callLog(),
  }).catch((error: unknown) => {
    store?.close();
    throw error;
  });
  log?.(`Serving at ${server.url}`);

  // A second signal finds no listener, and ends the process at once.
  const stop = (): void => {
    process.off("SIGTERM", stop).off("SIGINT", stop);
    log?.("Stopping when the running calls have finished.");
    server.close().finally(() => store?.close());
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
}

function refuseContradictions(flags: Flags): void {
  const { authToken, issuer, trustProxy, credentialHeader, tokenExchange: exchange } = flags;
  const rules: [broken: unknown, message: string][] = [
    [
      [authToken, issuer, trustProxy].filter(Boolean).length > 1,
      "Give only one of --auth-token, --issuer and --trust-proxy.",
    ],
    [
      !issuer && (flags.audience || flags.jwksUrl || flags.requireScopes),
      "--audience, --jwks-url and --require-scopes need --issuer.",
    ],
    [exchange && !issuer && !trustProxy, "--token-exchange needs callers' tokens: give --issuer or --trust-proxy."],
    [flags.exchangeAudience && !exchange, "--exchange-audience needs --token-exchange."],
    [exchange && credentialHeader, "Give only one of --credential-header and --token-exchange."],
    [
      flags.files && (issuer || trustProxy || credentialHeader),
      "--files would let each caller read the others' downloads.",
    ],
  ];
  const [, message] = rules.find(([broken]) => broken) ?? [];
  if (message) throw new UsageError(message);
}

function demandVariable(name: string, flag: string): string {
  const value = readVariable(process.env, name);
  if (value) return value;
  // What was typed as a name may be the secret itself.
  const shown = /^[A-Z]+(_[A-Z\d]+)*$/.test(name) ? ` ${name}` : "";
  throw new ToolweftError("unset-variable", `The variable${shown} that ${flag} reads is not set.`);
}

function authOf({ authToken, issuer, audience, jwksUrl, trustProxy }: Flags): Auth | undefined {
  if (authToken) return { token: demandVariable(authToken, "--auth-token") };
  if (issuer) return { issuer, audience, jwksUrl };
  return trustProxy ? { proxy: true, userHeader: trustProxy === true ? undefined : trustProxy } : undefined;
}

function credentialsOf(flags: Flags, { catalogue }: McpRuntime): CredentialsHook | undefined {
  const given = flags.credentialHeader ?? flags.tokenExchange;
  if (!given) return undefined;
  const { shared, named } = splitNamedUrls(given);
  const [idVariable, secretVariable] = EXCHANGE_VARIABLES;
  const hooks = Object.entries({ ...(shared && { API_KEY: shared }), ...named }).map(([key, value]) => {
    const scheme = checkCredentialKey(catalogue.sources, key);
    if (flags.credentialHeader) return credentialFromHeader(value, scheme);
    const client = {
      clientId: demandVariable(idVariable, "--token-exchange"),
      clientSecret: readVariable(process.env, secretVariable),
    };
    return tokenExchange({ ...client, scheme, tokenUrl: value, audience: flags.exchangeAudience });
  });
  return async (...request) => Object.assign({}, ...(await Promise.all(hooks.map((hook) => hook(...request)))));
}

const LOG_DELAY_MS = 50;

/** Writes a JSON line for each call to standard error, a few at a time. */
function callLog(): (record: CallRecord) => void {
  let lines = "";
  const flush = (): void => {
    process.stderr.write(lines);
    lines = "";
  };
  return (record) => {
    if (!lines) setTimeout(flush, LOG_DELAY_MS);
    lines += `${JSON.stringify(record)}\n`;
  };
}
