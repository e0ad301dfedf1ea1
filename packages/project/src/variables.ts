import type { McpManifest } from "@toolweft/manifest";
import { environmentVariables, type Variable } from "@toolweft/runtime";

const PROXIES = {
  HTTPS_PROXY: "The proxy for HTTPS requests",
  HTTP_PROXY: "The proxy for HTTP requests",
  NO_PROXY: "The hosts to reach without a proxy",
};

const NETWORK_VARIABLES: Variable[] = Object.entries({
  ...PROXIES,
  ...Object.fromEntries(
    Object.keys(PROXIES).map((name) => [name.toLowerCase(), `The same as ${name}, which it overrides`]),
  ),
  NODE_EXTRA_CA_CERTS: "A file of further certificate authorities to trust",
}).map(([name, purpose]) => ({ name, purpose, secret: false, need: "alternative" }));

const PASSPHRASE: Variable = {
  name: "TOOLWEFT_KEY_PASSPHRASE",
  purpose: "The passphrase of a client certificate's key",
  secret: true,
  need: "alternative",
};

/** A fetched source reads no variable unasked. Where a person types the value into the entry itself, that is the asking. */
export function allowanceFlags({ sources }: Pick<McpManifest, "sources">): string[] {
  return Object.values(sources)
    .flatMap(({ fetchedFrom, variables = [] }) => (fetchedFrom ? variables : []))
    .flatMap((name) => ["--allow-variable", name]);
}

/** Every variable that a server reads. `credentials` maps schemes to variables, as `--credential` does. */
export function serverVariables(from: Pick<McpManifest, "sources">, credentials?: Record<string, string>): Variable[] {
  return [...environmentVariables(from, { variables: credentials }), ...NETWORK_VARIABLES, PASSPHRASE];
}
