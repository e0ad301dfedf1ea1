import {
  type Catalogue,
  compact,
  type JsonSchema,
  MANIFEST_VERSION,
  MAX_DOCUMENT_BYTES,
  type McpManifest,
  manifestTooLarge,
  setOwn,
} from "@toolweft/manifest";
import { SHARED_PREFIX } from "../schemas/response-schemas.ts";
import { allTools } from "./all-tools.ts";

const SHARED_REFERENCE = new RegExp(`"\\$ref":"${SHARED_PREFIX}([^"]+)"`, "g");

/** Converts all that a catalogue has left for later, and gives it as plain JSON. */
export function writeManifest(catalogue: Catalogue): McpManifest {
  const referred = new Set<string>();
  let size = 0;
  function scanned(value: unknown): string {
    const text = JSON.stringify(value);
    // Each operation holds its own copy of a response that has no name.
    size += text.length;
    if (size > MAX_DOCUMENT_BYTES) throw manifestTooLarge();
    for (const [, name] of text.matchAll(SHARED_REFERENCE)) referred.add(name as string);
    return text;
  }
  // An operation holds getters for what it converts on demand.
  const written = <T>(value: T): T => JSON.parse(scanned(value));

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
    if (!schema) continue;
    scanned(schema);
    setOwn(schemas, name, schema);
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
