import { openDescriptions } from "@toolweft/core";
import { type HttpRequest, mapValues, type PlainObject, type SecurityScheme } from "@toolweft/manifest";
import { createMcpRuntime } from "@toolweft/runtime";
import { textMatching } from "./arguments.ts";
import { loadOffline } from "./build.ts";
import { objectOf, parametersOf } from "./documents.ts";

/** A request with its body as text, which is how Prism's server reads one. */
export type Request = Omit<HttpRequest, "body"> & { body?: string };

const NOWHERE = "http://127.0.0.1:9";
/** Some descriptions want their key to be a UUID. */
const SECRET = "00000000-0000-4000-8000-000000000000";

async function read(file: string) {
  const description = await loadOffline(file);
  const catalogue = openDescriptions(description);
  return { document: description.document, catalogue, tools: catalogue.listed.filter((each) => !each.resourceUri) };
}

let last: { file: string; opened: ReturnType<typeof read> } | undefined;

/** One of a description's tools, and where the description declares it. */
export async function openTool(file: string, index: number) {
  if (last?.file !== file) last = { file, opened: read(file) };
  const { document, catalogue, tools } = await last.opened;
  const listed = tools[index];
  const tool = listed && catalogue.tool(listed.entry.name);
  if (!tool) throw new Error(`${file} has no tool number ${index}.`);
  return { document, catalogue, tool, method: listed.declared.method.toLowerCase(), path: listed.declared.pathKey };
}

/** A description may also declare its key as a parameter, with a pattern. */
function madeUpCredential(scheme: SecurityScheme, parameters: PlainObject[]): string {
  if (scheme.type === "http" && scheme.scheme === "basic") return "user:password";
  const declared = parameters.find(({ name }) => scheme.type === "apiKey" && name === scheme.name);
  const schema = objectOf(declared?.schema);
  return typeof schema.pattern === "string" ? textMatching(schema, 1) : SECRET;
}

/** What a call hands to its transport, with a made-up credential for every scheme. Nothing is sent. */
export async function requestOf(
  { catalogue, tool, document, method, path }: Awaited<ReturnType<typeof openTool>>,
  args: PlainObject,
): Promise<{ request: Request } | { refusal: string }> {
  const schemes = Object.values(catalogue.sources)[0]?.securitySchemes ?? {};
  const parameters = parametersOf(document, method, path);
  let request: Request | undefined;
  const { content } = await createMcpRuntime(catalogue, {
    baseUrls: NOWHERE,
    tokenUrls: NOWHERE,
    credentials: mapValues(schemes, (scheme) => madeUpCredential(scheme, parameters)),
    transport({ method, url, headers, body }, receiver) {
      request = { method, url, headers, body: body === undefined ? body : Buffer.from(body).toString() };
      queueMicrotask(() => {
        receiver.onHead(204, {});
        receiver.onEnd();
      });
      return () => {};
    },
  }).callTool(tool.name, args);
  return request ? { request } : { refusal: content.map((block) => ("text" in block ? block.text : "")).join("") };
}
