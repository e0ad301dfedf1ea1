import { isLoopback, type Operation, type SecurityScheme } from "@toolweft/manifest";
import type { ExampleCredential } from "@toolweft/runtime";
import { credentialFlag } from "../examples/curl.ts";
import { type Blocks, clipped, code, counted } from "../markdown/syntax.ts";
import type { Subject } from "../subject.ts";

const MOST_SOURCES = 6;
const MOST_SCHEMES = 6;
const LONGEST_CODE = 160;

const shortCode = (text: string): string => code(clipped(text, LONGEST_CODE));

/** Where requests go, and how they are signed. */
export function httpAccess(subject: Subject): Blocks {
  const { sources } = subject.catalogue;
  const names = Object.keys(sources);
  const standIn = (source: string, security: Operation["security"] = []): Operation => ({
    ...{ source, id: "", tags: [], method: "GET", path: "/" },
    ...{ params: [], security, responses: {} },
  });

  const servers = names.slice(0, MOST_SOURCES).map((source) => {
    const line = serverLine(standIn(source), subject);
    return names.length > 1 ? `- ${shortCode(source)}: ${line}` : line;
  });

  // The schemes that the examples use come first.
  const used = subject.operations.map(({ operation }) => operation);
  const declared = Object.entries(sources).flatMap(([source, { securitySchemes }]) => [
    standIn(source),
    ...Object.keys(securitySchemes).map((scheme) => standIn(source, [{ [scheme]: [] }])),
  ]);
  const credentials = new Set([...used, ...declared].map(subject.examples.credentialsOf));
  const schemes = new Set([...credentials].flat().map(credentialLine));
  const needsCertificate = Object.values(sources).some(({ securitySchemes }) =>
    Object.values(securitySchemes).some(({ type }) => type === "mutualTLS"),
  );
  if (needsCertificate) schemes.add("- A client certificate: `--cert FILE --key FILE`.");

  return [
    "## Server",
    list(servers, names.length, "server"),
    "## Authentication",
    schemes.size > 0
      ? "Credentials come from environment variables. Ask the user to set one that is missing, and never print its value."
      : "The description names no credential.",
    list([...schemes].slice(0, MOST_SCHEMES), schemes.size, "scheme"),
  ];
}

const list = (lines: string[], total: number, noun: string): string =>
  [
    ...lines,
    ...(total > lines.length ? [`- The examples show ${counted(total - lines.length, `more ${noun}`)}.`] : []),
  ].join("\n");

function serverLine(operation: Operation, { examples, catalogue, operations }: Subject): string {
  const { url, variable } = examples.serverOf(operation);
  const ofSource = operations.filter((listed) => listed.operation.source === operation.source);
  const withOwn = ofSource.filter((listed) => listed.operation.baseUrl !== undefined);
  if (!url && withOwn.length > 0 && withOwn.length === ofSource.length) return "Each operation names its server.";
  const needsVariable =
    !url || ofSource.some((listed) => !listed.operation.baseUrl && !examples.serverOf(listed.operation).url);
  if (url && !needsVariable) {
    const others = withOwn.length > 0 ? ", unless an operation names another server" : "";
    const warning = isExposed(url) ? " It is not encrypted, so ask the user before you send a credential there." : "";
    return `Paths start at ${shortCode(url)}${others}.${warning}`;
  }
  const stated = catalogue.sources[operation.source]?.baseUrl;
  const known = stated ? ` The description names ${shortCode(stated)}.` : "";
  return `Paths start at ${shortCode(`$${variable ?? "API_BASE_URL"}`)}. Ask the user for the API's address if it is not set.${known}`;
}

function isExposed(url: string): boolean {
  const { protocol, hostname = "" } = URL.parse(url) ?? {};
  return protocol === "http:" && !isLoopback(hostname);
}

function credentialLine(credential: ExampleCredential): string {
  const flag = shortCode(credentialFlag(credential));
  if (!credential.optional) return `- ${kindOf(credential.scheme)}: ${flag}${tokenSource(credential.scheme)}`;
  return `- The description names no scheme. The examples send a bearer token when ${shortCode(credential.variable)} is set: ${flag}`;
}

function kindOf(scheme: SecurityScheme): string {
  if (scheme.type === "apiKey") return `An API key in ${scheme.in === "query" ? "the query" : `a ${scheme.in}`}`;
  if (scheme.type !== "http") return "An OAuth access token";
  return scheme.scheme === "basic"
    ? "A user name and password"
    : scheme.scheme === "bearer"
      ? "A bearer token"
      : "A token";
}

const tokenSource = (scheme: SecurityScheme): string =>
  scheme.type === "oauth2" && scheme.tokenUrl ? `, issued at ${shortCode(scheme.tokenUrl)}` : "";

export function mcpAccess({ catalogue }: Subject): Blocks {
  return [
    "## Server",
    `Call the tools of the MCP server ${shortCode(catalogue.server.name)}. Each example is a tool's \`name\` and its \`arguments\`. ` +
      "If the server lists `search_tools` and not the tool, pass both to `call_read_tool`, or to `call_write_tool` for a tool that changes something.",
    "## Authentication",
    "The server holds the credentials, so no argument takes one. After a 401 or 403, the result says what the user must set.",
  ];
}
