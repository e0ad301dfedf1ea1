import { posix } from "node:path";
import { skillEntry } from "@modelcontextprotocol/server/ext/skills";
import { type JsonSchema, type McpManifest, messageOf, parseManifest } from "@toolweft/manifest";
import { Ajv2020 } from "ajv/dist/2020.js";
import { resolve, textsOf } from "./documents.ts";

const ajv = new Ajv2020({ strict: false });

const LINK = /(?<!\\)\]\(([\w./-]+\.md)\)/g;

/** What is wrong with a manifest as it is stored: its format, and the schemas of its arguments and responses. */
export function manifestFaults(manifest: McpManifest): string[] {
  const named = (name: string, fault: string | undefined): string[] => (fault ? [`${name}: ${fault}`] : []);
  const { tools, resources, schemas } = manifest;
  const unreadable = thrownBy(() => parseManifest(JSON.stringify(manifest)));
  return [
    ...named("the manifest", unreadable),
    ...tools.flatMap(({ name, inputSchema }) =>
      named(name, inputSchema.type === "object" ? faultOf(inputSchema, inputSchema) : "its root is no object"),
    ),
    ...[...tools, ...resources].flatMap(({ name, operation }) =>
      Object.entries(operation.responses).flatMap(([status, { schema }]) =>
        named(`${name}, response ${status}`, schema && faultOf(schema, manifest)),
      ),
    ),
    ...Object.entries(schemas).flatMap(([name, schema]) => named(`schema ${name}`, faultOf(schema, manifest))),
  ];
}

function faultOf(schema: JsonSchema, root: unknown): string | undefined {
  if (!ajv.validateSchema(schema)) return ajv.errorsText();
  const dangling = textsOf("$ref", schema).find((reference) => resolve(root, reference) === undefined);
  if (dangling) return `${dangling} does not resolve`;
  // The meta-schema takes any text for a pattern.
  return thrownBy(() => textsOf("pattern", schema).map((pattern) => new RegExp(pattern, "u")));
}

function thrownBy(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** What is wrong with a skill: frontmatter that the MCP SDK refuses, a dead link, or a file that no link reaches. */
export async function skillFaults(files: Map<string, string>): Promise<string[]> {
  const overview = files.get("SKILL.md") ?? "";
  const [, name = ""] = /^name: "?([^"\n]*)/m.exec(overview) ?? [];
  const faults: string[] = [];
  try {
    await skillEntry(name, { "SKILL.md": overview });
  } catch (error) {
    faults.push(`SKILL.md: ${messageOf(error)}`);
  }
  const reached = new Set(["SKILL.md"]);
  for (const path of reached) {
    for (const [, link = ""] of files.get(path)?.matchAll(LINK) ?? []) {
      const target = posix.join(posix.dirname(path), link);
      if (files.has(target)) reached.add(target);
      else faults.push(`${path}: the link to ${link} is dead`);
    }
  }
  for (const path of files.keys()) if (!reached.has(path)) faults.push(`${path}: no link reaches it`);
  return faults;
}
