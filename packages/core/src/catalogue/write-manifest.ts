import {
  type Catalogue,
  type JsonSchema,
  MANIFEST_VERSION,
  type McpManifest,
  setOwn,
  type Tool,
  ToolweftError,
} from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { compact } from "../loose.ts";
import { SHARED_PREFIX } from "../schemas/response-schemas.ts";

const SHARED_REFERENCE = new RegExp(`"\\$ref":"${SHARED_PREFIX}([^"]+)"`, "g");

/** Converts all that a catalogue has left for later, and gives it as plain JSON. */
export function writeManifest(catalogue: Catalogue): McpManifest {
  const referred = new Set<string>();
  function written<T>(value: T): T {
    const text = JSON.stringify(value);
    for (const [, name] of text.matchAll(SHARED_REFERENCE)) referred.add(name as string);
    return JSON.parse(text);
  }

  const tools = allTools(catalogue).map((tool) =>
    compact({ ...tool, operation: written(tool.operation), outline: catalogue.outline?.(tool.name) }),
  );
  const resources = catalogue.resources.map(written);
  const workflows = catalogue.workflows.map(written);
  const declared = catalogue
    .declared?.()
    .map(({ operation, inputSchema }) => ({ operation: written(operation), inputSchema }));
  const schemas: Record<string, JsonSchema> = {};
  // Writing one schema adds those that it refers to.
  for (const name of referred) {
    const schema = catalogue.schema(name);
    if (schema) setOwn(schemas, name, written(schema));
  }
  const { server, sources } = catalogue;
  return compact<McpManifest>({
    manifestVersion: MANIFEST_VERSION,
    server,
    sources,
    tools,
    resources,
    workflows,
    schemas,
    declared,
  });
}

/** The catalogues whose tools were found to be within the limit. */
const measured = new WeakSet<Catalogue>();

export function allTools(catalogue: Catalogue): Tool[] {
  let size = 0;
  const tools = catalogue.entries.flatMap(({ name }) => {
    const tool = catalogue.tool(name);
    if (!tool) return [];
    if (!measured.has(catalogue)) size += JSON.stringify([tool.inputSchema, tool.operation.params]).length;
    if (size <= LIMITS.toolBytes) return tool;
    const message = `The tools' arguments come to more than the limit of ${LIMITS.toolBytes / 2 ** 20} MiB.`;
    throw new ToolweftError("limit-exceeded", message, {
      fix: "Choose fewer with --include, or serve in search mode.",
    });
  });
  measured.add(catalogue);
  return tools;
}
