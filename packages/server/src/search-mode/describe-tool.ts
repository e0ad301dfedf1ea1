import { didYouMean, type PlainObject, type ToolDefinition, ToolweftError } from "@toolweft/manifest";
import { type Access, type BuiltIn, jsonResult, READS, takes } from "../built-in.ts";
import { fitsBudget, openSchema } from "./open-schema.ts";
import { outlineResponse } from "./outline-response.ts";
import { SchemaTree } from "./schema-tree.ts";

const RESPONSE = "$response";

export function demandTool({ runtime, allows = () => true }: Access, name: string): ToolDefinition {
  const tool = runtime.getTool(name);
  if (tool) return tool;
  const usable = [...runtime.catalogue.workflows, ...runtime.catalogue.entries]
    .map((other) => other.name)
    .filter(allows);
  const fix = name.includes("://")
    ? "Read a resource with read_resource."
    : (didYouMean(name, usable) ?? "Find it with search_tools.");
  throw new ToolweftError("no-such-tool", `There is no tool "${name}".`, { fix });
}

export const describeTool: BuiltIn = {
  definition: {
    name: "describe_tool",
    title: "Describe a tool",
    description: "Shows a tool's arguments and an outline of its response. Use it before the first call of a tool.",
    inputSchema: takes(
      {
        name: { type: "string" },
        path: { type: "string", description: `A part to open: an "open" value of an earlier answer, or ${RESPONSE}` },
        offset: { type: "integer", minimum: 0 },
      },
      "name",
    ),
    annotations: READS,
  },

  async run(args, access) {
    const { name, path = "", offset } = args as { name: string; path?: string; offset?: number };
    const { description, inputSchema, annotations } = demandTool(access, name);
    const { catalogue } = access.runtime;
    const operation = catalogue.tool(name)?.operation;
    const success = Object.entries(operation?.responses ?? {}).find(([status]) => status.startsWith("2"))?.[1];
    const tree = new SchemaTree(inputSchema, (schemaName) => catalogue.schema(schemaName));

    const open = (): PlainObject => {
      const inResponse = path.startsWith(RESPONSE);
      const steps = inResponse ? path.slice(RESPONSE.length) : path && `.${path}`;
      const root = tree.find(tree.resolve(inResponse ? success?.schema : inputSchema), steps);
      const { schema, nextOffset } = openSchema(tree, root, path, offset);
      const notes = [
        JSON.stringify(schema).includes('"open":"') &&
          'A part with "open" is shortened: pass that value as "path" to see it.',
        nextOffset && `There is more at this level: pass "offset": ${nextOffset}.`,
      ];
      return { [path ? "schema" : "inputSchema"]: schema, note: notes.filter(Boolean).join(" ") || undefined };
    };
    if (path) return jsonResult({ name, path, ...open() });

    // The outline holds only the start of a long description, so its last sentence may be unfinished.
    const about = /^.*[.!?](?=\s|$)/s.exec(catalogue.outline?.(name)?.about ?? "")?.[0];
    const mediaTypes = success?.mediaTypes ?? [];
    return jsonResult({
      name,
      route: operation && `${operation.method} ${operation.path}`,
      description,
      about: about === description ? undefined : about,
      callWith: annotations.readOnlyHint ? "call_read_tool" : "call_write_tool",
      ...(!offset && fitsBudget(inputSchema) ? { inputSchema } : open()),
      response: (success?.schema && outlineResponse(tree, tree.resolve(success.schema))) || undefined,
      mediaTypes: mediaTypes.some((type) => type !== "application/json") ? mediaTypes : undefined,
    });
  },
};
