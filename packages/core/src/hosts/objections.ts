import {
  asCatalogue,
  type Catalogue,
  HOSTS,
  type HostLimits,
  type HostName,
  type JsonSchema,
  type McpManifest,
  type ToolDefinition,
} from "@toolweft/manifest";
import { allTools } from "../catalogue/all-tools.ts";
import { asList } from "../loose.ts";
import { schemasIn } from "../shaping/schemas/definitions.ts";
import { COMBINATORS, fieldsOf, requiredOf, typesOf } from "../shaping/schemas/keywords.ts";
import { DIALECTS, type Dialect } from "./dialects.ts";
import { lacksItems } from "./fit.ts";
import { refusedKeys } from "./keys.ts";
import { excessOf } from "./sizes.ts";

/** What a host would refuse or cut. Without `tool`, it is about the whole list. */
export interface HostObjection {
  tool?: string;
  reason: string;
}

/** The first objection of a host to each tool, were they all listed. */
export function hostObjections(from: McpManifest | Catalogue, host: HostName): HostObjection[] {
  const catalogue = asCatalogue(from);
  const limits = HOSTS[host];
  const tools = [...catalogue.workflows, ...allTools(catalogue)];
  const objections: HostObjection[] = tools.flatMap((tool) => {
    const reason = toHeading(tool, catalogue.server.name, limits) ?? toSchema(tool.inputSchema, limits);
    return reason ? { tool: tool.name, reason } : [];
  });
  if (tools.length <= (limits.mostTools ?? Infinity)) return objections;
  return [
    { reason: `${tools.length} tools are more than its ${limits.mostTools}, so they need search mode or a filter` },
    ...objections,
  ];
}

function toHeading({ name, description }: ToolDefinition, server: string, host: HostLimits): string | undefined {
  const { nameChars, nameCharsWithServer = Infinity, descriptionChars = Infinity } = host;
  const most = Math.min(nameChars, nameCharsWithServer - server.length);
  if (name.length > most) return `its name has ${name.length} characters, and ${Math.max(most, 0)} fit`;
  if (!(host.identifiers ? /^[A-Za-z_][\w-]*$/ : /^[\w-]+$/).test(name))
    return "its name has a character that is not allowed there";
  return description.length > descriptionChars ? `its description is cut at ${descriptionChars} characters` : undefined;
}

function toSchema(root: JsonSchema, host: HostLimits): string | undefined {
  const combinator = COMBINATORS.find((keyword) => keyword in root);
  if (combinator) return `its schema has ${combinator} at the root`;
  const [key] = refusedKeys(root, host);
  if (key !== undefined) return `the key "${key}" is not allowed`;
  if (host.noReferences && root.$defs) return "its schema uses $ref";
  if (host.arraysNeedItems && schemasIn(root).some(lacksItems)) return "an array has no items";
  const dialect = host.dialect && DIALECTS[host.dialect];
  for (const schema of dialect ? schemasIn(root) : []) {
    const reason = outsideDialect(schema, schema === root, dialect as Dialect);
    if (reason) return reason;
  }
  return excessOf(root, host)?.reason;
}

function outsideDialect(schema: JsonSchema, isRoot: boolean, dialect: Dialect): string | undefined {
  const keywords = Object.keys(schema);
  const types = typesOf(schema);
  const fields = fieldsOf(schema);
  if (dialect.isStrict && types.includes("object")) {
    const optional = fields.find(([key]) => !requiredOf(schema).includes(key));
    if (optional) return `"${optional[0]}" is optional`;
    if (schema.additionalProperties !== false) return "an object is not closed";
  }
  const unknown = keywords.find((keyword) => !dialect.keywords.has(keyword));
  if (unknown) return `its schema uses ${unknown}`;
  if (schema.format && !dialect.formats.has(String(schema.format)))
    return `its schema uses the format ${schema.format}`;
  if (!dialect.takesEnum(asList(schema.enum))) return "an enum has a value of a kind that is not allowed";
  if (types.length === 0 && !schema.anyOf && !schema.$ref) return "a value has no type";
  const loner = dialect.isStrict ? "$ref" : "anyOf";
  if (loner in schema && keywords.length > 1) return `${loner} has keywords beside it`;
  if (dialect.isStrict) return undefined;
  if (Array.isArray(schema.type)) return "a value has several types";
  return schema.type === "object" && fields.length === 0 && !isRoot ? "an object has no properties" : undefined;
}
