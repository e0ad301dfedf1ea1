import {
  type BoundCall,
  mediaEssence,
  mediaKind,
  type Operation,
  own,
  type Preset,
  type SecurityScheme,
  ToolweftError,
} from "@toolweft/manifest";
import { withPresets } from "../arguments/presets.ts";
import { chooseCredentials, type Place, takesBearerFallback } from "../credentials/choose.ts";
import { fallbackVariable } from "../credentials/from-env.ts";
import { prefixOf } from "../credentials/keyring.ts";
import { type Sources, schemeKeys } from "../credentials/lookup.ts";
import { checkDestination } from "../credentials/trust.ts";
import { FALLBACK } from "../credentials/types.ts";
import { isBasic, variablesOf } from "../credentials/variables.ts";
import { baseUrlVariable } from "./base-urls.ts";
import { type Draft, draftRequest } from "./draft.ts";
import { encodeStrictly } from "./encoding.ts";
import { finishRequest, isOccupied } from "./finish.ts";
import { multipartParts, type Part } from "./multipart.ts";
import { type BaseUrls, type Server, serverOverrides, serverResolver } from "./servers.ts";

/** A credential as the variable that `credentialsFromEnv` reads. A query key's `name` is percent-encoded. */
export interface ExampleCredential extends Place {
  scheme: SecurityScheme;
  /** What comes before the variable's value, such as `Bearer `. */
  prefix: string;
  variable: string;
  /** In place of `variable`, for Basic. */
  login?: { username: string; password: string };
  /** The description declares no scheme, so it is sent only when its variable is set. */
  optional: boolean;
}

/** Without an address that the runtime would use, the variable that gives one. */
export type ExampleServer = { url: string; variable?: undefined } | { url?: undefined; variable: string };

/** A request for a person to read. The same call gives the same example, and it never holds a secret. */
export interface ExampleRequest {
  method: string;
  server: ExampleServer;
  /** What follows the server's address: the path and the query. */
  target: string;
  /** With lower-case names. */
  headers: Record<string, string>;
  credentials: ExampleCredential[];
  body?: string | Uint8Array;
  /** In place of `body`, for multipart, whose type then has no boundary. */
  parts?: Part[];
}

export interface RequestExamples {
  serverOf(operation: Operation): ExampleServer;
  /** Those of the operation's first alternative. */
  credentialsOf(operation: Operation): ExampleCredential[];
  /** It throws a `ToolweftError` for values that cannot be sent. */
  requestOf(call: BoundCall): ExampleRequest;
}

const NO_SERVER: Server = { baseUrl: "", origin: "", query: [] };

export function requestExamples({ sources }: { sources: Sources }, baseUrls?: BaseUrls): RequestExamples {
  const overrides = serverOverrides(sources, baseUrls);
  const resolve = serverResolver(sources, overrides);
  const keys = [...schemeKeys(sources), ...Object.keys(sources).map((source) => `${source}.${FALLBACK}`)];
  const everyCredential = Object.fromEntries(keys.map((key) => [key, key]));

  const credentialsOf = perSetting(showCredentials);
  const usableServer = perSetting(findServer);

  function showCredentials(operation: Operation): ExampleCredential[] {
    const { source } = operation;
    const optional = takesBearerFallback(operation, sources);
    return chooseCredentials(operation, sources, everyCredential).flatMap(({ name, scheme, place }, index) => {
      const named = optional ? fallbackVariable(sources, source) : variablesOf(sources, source, name)[0];
      if (optional && !named) return [];
      // A shell cannot read a name that starts with a digit, and a fetched description chooses none.
      const variable = named && /^[A-Z]/.test(named) ? named : index === 0 ? FALLBACK : `${FALLBACK}_${index + 1}`;
      const hasLogin = isBasic(scheme) && variable === named;
      const login = hasLogin ? { username: `${variable}_USERNAME`, password: `${variable}_PASSWORD` } : undefined;
      return { ...place, scheme, prefix: prefixOf(scheme), variable, login, optional };
    });
  }

  function findServer(operation: Operation): Server | undefined {
    // The query of a given URL may hold a key.
    const given = overrides.get(operation.source);
    if (given) return { ...given, query: [] };
    try {
      const server = resolve(operation);
      const source = own(sources, operation.source);
      if (source?.fetchedFrom && credentialsOf(operation).length > 0) checkDestination(server.baseUrl, source, [], "");
      return server;
    } catch (error) {
      if (error instanceof ToolweftError) return undefined;
      throw error;
    }
  }

  const shown = (server: Server | undefined, { source }: Operation): ExampleServer =>
    server ? { url: server.baseUrl } : { variable: baseUrlVariable(sources, source) };

  function requestOf(call: BoundCall): ExampleRequest {
    const { operation } = call;
    const { draft, fromVariables } = draftWithPresets(call);
    const server = usableServer(operation);
    const { method, url: target, headers, body } = finishRequest(draft, { ...(server ?? NO_SERVER), baseUrl: "" }, []);
    const isPreset = (found: Place): boolean =>
      fromVariables.some(({ name }) => name.toLowerCase() === found.name.toLowerCase());
    const credentials = [...fromVariables, ...credentialsOf(operation).filter((found) => !isPreset(found))]
      .filter((credential) => !isOccupied(draft, credential))
      .map((found) => (found.in === "query" ? { ...found, name: encodeStrictly(found.name) } : found));
    const request = { method, server: shown(server, operation), target, headers, credentials };

    const contentType = headers["content-type"] ?? "";
    if (!draft.payload || draft.payload.verbatim || mediaKind(contentType) !== "multipart") return { ...request, body };
    headers["content-type"] = mediaEssence(contentType);
    return { ...request, parts: multipartParts(draft.payload.value, draft.payload.param) };
  }

  return { serverOf: (operation) => shown(usableServer(operation), operation), credentialsOf, requestOf };
}

/** A fixed value from the environment is shown as a credential is. In a path or a body, its variable's name stands in. */
function draftWithPresets({ operation, values }: BoundCall): { draft: Draft; fromVariables: ExampleCredential[] } {
  if (!operation.presets) return { draft: draftRequest({ operation, values }), fromVariables: [] };
  const fromVariables: ExampleCredential[] = [];
  const presets: Preset[] = [];
  for (const preset of operation.presets) {
    const { in: place, name, variable } = preset;
    if (variable && /^[A-Z_]\w*$/i.test(variable) && (place === "header" || place === "query" || place === "cookie")) {
      const scheme = { type: "apiKey", in: place, name } as const;
      fromVariables.push({ in: place, name, scheme, prefix: "", variable, optional: false });
    } else {
      presets.push(variable ? { ...preset, variable: undefined, value: variable } : preset);
    }
  }
  // An example is not sent, so a page size that the description suggests is no error.
  const uncapped = { ...operation, presets, caps: undefined };
  return { draft: draftRequest(withPresets({ operation: uncapped, values })), fromVariables };
}

/** Most operations of an API have the same server and security, so each such setting is worked out once. */
function perSetting<T>(compute: (operation: Operation) => T): (operation: Operation) => T {
  const known = new Map<string, T>();
  return (operation) => {
    const { source, baseUrl, security } = operation;
    const key = `${source}\n${baseUrl}\n${security.map((requirement) => Object.keys(requirement).join("\t")).join("\n")}`;
    return known.getOrInsertComputed(key, () => compute(operation));
  };
}
