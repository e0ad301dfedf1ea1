import { McpServer } from "@modelcontextprotocol/server";
import { buildMcpManifest } from "@toolweft/core";
import { registerHandlers } from "@toolweft/server/handlers";
import * as z from "zod";

const getPet = (caller: string, { id }: { id: number }) => ({
  status: 200,
  body: { id, name: "doggie", owner: caller, tags: ["friendly"] },
});

const schemas = () => ({
  inputSchema: z.object({ id: z.int(), fields: z.array(z.string()).optional() }),
  outputSchema: z.object({ id: z.int(), name: z.string(), owner: z.string(), tags: z.array(z.string()) }),
});

const namesOf = (count: number): string[] => Array.from({ length: count }, (_, index) => `get_pet_${index}`);

function description(names: string[]): unknown {
  const { inputSchema, outputSchema } = schemas();
  const parameters = [
    { name: "id", in: "path", required: true, schema: z.toJSONSchema(inputSchema.shape.id) },
    { name: "fields", in: "query", schema: z.toJSONSchema(inputSchema.shape.fields) },
  ];
  const responses = {
    200: { description: "A pet", content: { "application/json": { schema: z.toJSONSchema(outputSchema) } } },
  };
  const paths = names.map((name) => [
    `/${name}/{id}`,
    { get: { operationId: name, summary: "Reads a pet", parameters, responses } },
  ]);
  return { openapi: "3.1.0", info: { title: "Pets", version: "1" }, paths: Object.fromEntries(paths) };
}

type Register = (server: McpServer) => void;

function registerOne(server: McpServer, name: string, config: ReturnType<typeof schemas>): void {
  server.registerTool(name, { description: "Reads a pet", ...config }, (input) => {
    const { body } = getPet("ada", input);
    return { content: [{ type: "text", text: JSON.stringify(body) }], structuredContent: body };
  });
}

/** Each gives the work that is left for every request. All check input and output. */
export const registrars = {
  ours(count: number): Register {
    const names = namesOf(count);
    const manifest = buildMcpManifest(description(names), { forHandlers: true });
    const handlers = Object.fromEntries(names.map((name) => [name, getPet]));
    return (server) => registerHandlers(server, manifest, () => handlers, { context: () => "ada" });
  },
  /** Each schema is written inside its `registerTool` call. */
  inline(count: number): Register {
    const names = namesOf(count);
    return (server) => {
      for (const name of names) registerOne(server, name, schemas());
    };
  },
  /** The schemas are built once, outside the server's factory. */
  hoisted(count: number): Register {
    const tools = namesOf(count).map((name) => ({ name, config: schemas() }));
    return (server) => {
      for (const { name, config } of tools) registerOne(server, name, config);
    };
  },
};

export type Registrar = keyof typeof registrars;

export const emptyServer = (): McpServer => new McpServer({ name: "pets", version: "1" });
