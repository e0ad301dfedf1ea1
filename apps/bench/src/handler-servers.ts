import { McpServer } from "@modelcontextprotocol/server";
import { buildMcpManifest } from "@toolweft/core";
import { registerHandlers } from "@toolweft/server/handlers";
import * as z from "zod";
import type { Contender } from "./inputs.ts";

const getPet = (caller: string, { id }: { id: number }) => ({
  status: 200,
  body: { id, name: "doggie", owner: caller, tags: ["friendly"] },
});

const INPUT = { id: z.int(), fields: z.array(z.string()).optional() };
const PET = { id: z.int(), name: z.string(), owner: z.string(), tags: z.array(z.string()) };

const namesOf = (count: number): string[] => Array.from({ length: count }, (_, index) => `get_pet_${index}`);

function description(names: string[]): unknown {
  const parameters = [
    { name: "id", in: "path", required: true, schema: z.toJSONSchema(INPUT.id) },
    { name: "fields", in: "query", schema: z.toJSONSchema(INPUT.fields) },
  ];
  const responses = {
    200: { description: "A pet", content: { "application/json": { schema: z.toJSONSchema(z.object(PET)) } } },
  };
  const paths = names.map((name) => [
    `/${name}/{id}`,
    { get: { operationId: name, summary: "Reads a pet", parameters, responses } },
  ]);
  return { openapi: "3.1.0", info: { title: "Pets", version: "1" }, paths: Object.fromEntries(paths) };
}

/** Each does beforehand what it can, and gives what is left for every request. Both check input and output. */
export const registrars: Record<Contender, (count: number) => (server: McpServer) => void> = {
  ours(count) {
    const names = namesOf(count);
    const manifest = buildMcpManifest(description(names), { forHandlers: true });
    const handlers = Object.fromEntries(names.map((name) => [name, getPet]));
    return (server) => registerHandlers(server, manifest, () => handlers, { context: () => "ada" });
  },
  peer(count) {
    const tools = namesOf(count).map((name) => ({
      name,
      config: { description: "Reads a pet", inputSchema: z.object(INPUT), outputSchema: z.object(PET) },
    }));
    return (server) => {
      for (const { name, config } of tools) {
        server.registerTool(name, config, (input) => {
          const { body } = getPet("ada", input);
          return { content: [{ type: "text", text: JSON.stringify(body) }], structuredContent: body };
        });
      }
    };
  },
};

export const emptyServer = (): McpServer => new McpServer({ name: "pets", version: "1" });
