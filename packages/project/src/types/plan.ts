import type { JsonSchema, McpManifest } from "@toolweft/manifest";
import { type HandledOperation, handledOperations } from "@toolweft/runtime/handlers";
import { type Scope, scopeOf } from "./scope.ts";
import { TypeNames } from "./syntax.ts";

/** What `types.ts` itself declares, imports or takes from the language. */
const OWN_NAMES =
  `Bodies Handler HandlerInputs HeaderValue Inputs Operations Responses Schemas StatusRange ToolArguments
  Tools Uint8Array Upload WithDefaults RegExp Validators`.split(/\s+/);

/** An object of arguments, and the name of its type. */
export interface Input extends Scope {
  identifier: string;
  schema: JsonSchema;
}

/** The names that the generated files share. */
export interface Plan {
  manifest: McpManifest;
  /** The manifest's `schemas`. */
  shared: Scope;
  operations: (HandledOperation & { input: Input; description?: string })[];
  /** By a tool's name. Most tools share the input of their operation. */
  tools: Map<string, Input>;
  inputs: Input[];
  names: TypeNames;
}

export function planFor(manifest: McpManifest): Plan {
  const names = new TypeNames(OWN_NAMES);
  const inputs = new Map<JsonSchema, Input>();
  function inputFor(schema: JsonSchema, owner: string): Input {
    const known = inputs.get(schema);
    if (known) return known;
    const identifier = names.take(`${owner} input`);
    const input = { identifier, schema, ...scopeOf(schema.$defs, names, identifier) };
    inputs.set(schema, input);
    return input;
  }

  const routeOf = ({ operation: { source, method, path } }: Pick<HandledOperation, "operation">): string =>
    `${source} ${method} ${path}`;
  const descriptions = new Map(
    [...manifest.resources, ...manifest.tools].map((tool) => [routeOf(tool), tool.description]),
  );
  const operations = handledOperations(manifest).map((handled) => ({
    ...handled,
    input: inputFor(handled.inputSchema, handled.key),
    description: descriptions.get(routeOf(handled)),
  }));
  const tools = new Map(
    [...manifest.workflows, ...manifest.tools].map(({ name, inputSchema }) => [
      name,
      inputFor(inputSchema, `${name} tool`),
    ]),
  );
  return {
    manifest,
    shared: scopeOf(manifest.schemas, new TypeNames()),
    operations,
    tools,
    inputs: [...inputs.values()],
    names,
  };
}
