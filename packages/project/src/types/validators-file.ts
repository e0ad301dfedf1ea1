import type { Input, Plan } from "./plan.ts";
import { checkedBodies } from "./response-types.ts";
import { block, propertyKey } from "./syntax.ts";
import { ZOD_HELPERS, type ZodHelper } from "./zod-helpers.ts";
import { call, type ZodScope, zodSource } from "./zod-source.ts";

const VALIDATORS = "type Validators<Values> = { [Key in keyof Values]: z.ZodType<Values[Key]> };";

export function validatorsFile(plan: Plan, local: (file: string) => string): string {
  const { operations, tools } = plan;
  const needs: ZodScope["needs"] = new Set();
  const shared: ZodScope = { ...plan.shared, isShared: true, needs };
  const lazy = (schema: unknown, scope: ZodScope): string => call(scope, "lazy", `() => ${zodSource(schema, scope)}`);

  /** An input, and the definitions that its source names. Those that only `also` reads would be unused. */
  function constants(input: Input): string[] {
    const scope = { ...input, needs, named: new Set<string>() };
    const lines = [`const ${input.identifier}: z.ZodType<Types.${input.identifier}> = ${lazy(input.schema, scope)};`];
    for (const name of scope.named) {
      lines.push(`const ${input.identifiers.get(name)}: z.ZodType = ${lazy(input.definitions[name], scope)};`);
    }
    return lines;
  }
  const table = (entries: [string, string][]): string =>
    block(entries.map(([key, value]) => `${propertyKey(key)}: ${value},`));
  const named = Object.entries(shared.definitions);
  const schemaTypes = block(named.map(([name]) => `${propertyKey(name)}: Schemas.${shared.identifiers.get(name)};`));
  const responses = operations.map(({ key, operation }): [string, string] => [
    key,
    table(checkedBodies(operation, shared).map(([status, body]) => [status, lazy(body, shared)])),
  ]);

  const declarations = [
    `const schemas: Validators<${schemaTypes}> = ${table(named.map(([name, schema]) => [name, lazy(schema, shared)]))};`,
    ...plan.inputs.flatMap(constants),
    `const inputs: Validators<Types.Inputs> = ${table(operations.map(({ key, input }) => [key, input.identifier]))};`,
    `const tools: Validators<Types.ToolArguments> = ${table([...tools].map(([name, input]) => [name, input.identifier]))};`,
    `const responses: { [Key in keyof Types.Bodies]: Validators<Types.Bodies[Key]> } = ${table(responses)};`,
    `/** Inputs and responses by operation id, tools' arguments by name, and the schemas that responses share. */
export const validators = { inputs, responses, tools, schemas };`,
  ];
  const imports = [
    needs.has("also") && 'import { keywordCheck } from "@toolweft/runtime/handlers";',
    'import * as z from "zod";',
    needs.has("manifest") && `import { manifest } from ${local("manifest")};`,
    named.length > 0 && `import type * as Schemas from ${local("schemas")};`,
    `import type * as Types from ${local("types")};`,
  ];
  const helpers = Object.entries(ZOD_HELPERS).flatMap(([name, source]) => (needs.has(name as ZodHelper) ? source : []));
  return [imports.filter(Boolean).join("\n"), helpers.join("\n"), VALIDATORS, ...declarations].join("\n\n");
}
