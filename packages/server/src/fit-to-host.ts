import { HOSTS, type HostName, type JsonSchema, mapValues, type ToolDefinition } from "@toolweft/manifest";

/** One of the server's own tools, as a host with a narrow dialect takes it. Its arguments are read back as any host's are. */
export function fitToHost(tool: ToolDefinition, host: HostName | undefined): ToolDefinition {
  const dialect = host && HOSTS[host].dialect;
  if (!dialect) return tool;
  const { properties, required } = tool.inputSchema as { properties: Record<string, JsonSchema>; required: string[] };
  const isStrict = dialect === "strict";

  const fitted = mapValues(properties, ({ default: _, ...schema }, name) => {
    // Neither dialect has an object with any keys.
    const closed =
      schema.type === "object" ? { type: "string", description: `${schema.description}, as JSON text` } : schema;
    return isStrict && !required.includes(name) ? { ...closed, type: [closed.type, "null"] } : closed;
  });
  const strictly = isStrict && { required: Object.keys(properties), additionalProperties: false };
  return { ...tool, inputSchema: { ...tool.inputSchema, properties: fitted, ...strictly } };
}
