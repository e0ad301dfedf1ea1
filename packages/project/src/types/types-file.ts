import { parameterDefaults } from "@toolweft/runtime/handlers";
import type { Input, Plan } from "./plan.ts";
import { answerTypes, checkedBodies } from "./response-types.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { block, docComment, literal, propertyKey } from "./syntax.ts";
import { commentFor, type TypeScope, typeSource } from "./type-source.ts";

const HELPER_TYPES = ["Handler", "HeaderValue", "StatusRange", "Upload", "WithDefaults"];

const alias = (identifier: string | undefined, schema: unknown, scope: TypeScope): string =>
  `${commentFor(schema)}export type ${identifier} = ${typeSource(schema, scope)};`;

const definitionAliases = (scope: TypeScope): string[] =>
  Object.entries(scope.definitions).map(([name, schema]) => alias(scope.identifiers.get(name), schema, scope));

const inputAliases = (input: Input & TypeScope): string[] => [
  alias(input.identifier, input.schema, input),
  ...definitionAliases(input),
];

export const schemasFile = (shared: Scope): string => definitionAliases(shared).join("\n\n") || "export {};";

export function typesFile(plan: Plan, local: (file: string) => string): string {
  const { operations, tools, names } = plan;
  const shared = { ...plan.shared, qualifier: "Schemas." };
  const aliases = plan.inputs.flatMap(inputAliases);

  function handlerInput(handled: Plan["operations"][number]): string {
    let { identifier } = handled.input;
    if (handled.operation.params.some(({ mediaType, binary }) => binary || /^multipart\//i.test(mediaType ?? ""))) {
      const { schema } = handled.input;
      identifier = names.take(`${handled.key} handler input`);
      aliases.push(
        ...inputAliases({ identifier, schema, ...scopeOf(schema.$defs, names, identifier), hasUploads: true }),
      );
    }
    const filled = [...parameterDefaults(handled).keys()].map(literal);
    return filled.length > 0 ? `WithDefaults<${identifier}, ${filled.join(" | ")}>` : identifier;
  }

  const byKey = (typeOf: (handled: Plan["operations"][number]) => string): string =>
    block(operations.map((handled) => `${propertyKey(handled.key)}: ${typeOf(handled)};`));
  const handlers = (isOffered: boolean): string =>
    block(
      operations
        .filter((handled) => handled.isOffered === isOffered)
        .map(({ key, description, operation: { method, path } }) => {
          const type = `Handler<Caller, HandlerInputs[${literal(key)}], Responses[${literal(key)}]>`;
          return `${docComment(`${method} ${path}${description ? `: ${description}` : ""}`)}${propertyKey(key)}: ${type};`;
        }),
    );
  const bodies = ({ operation }: Plan["operations"][number]): string =>
    block(checkedBodies(operation, shared).map(([status, body]) => `${literal(status)}: ${typeSource(body, shared)};`));

  const caller = operations.some(({ isOffered }) => isOffered) ? "Caller" : "_Caller";
  const declarations = [
    `/** A handler for each operation that a tool, a resource or a workflow uses. */\nexport interface Tools<${caller}> ${handlers(true)}`,
    `/** A handler for every operation. */\nexport interface Operations<Caller> extends Tools<Caller> ${handlers(false)}`,
    `/** What each handler gets. */\nexport interface HandlerInputs ${byKey(handlerInput)}`,
    `/** What each handler may return. */\nexport interface Responses ${byKey(({ operation }) => answerTypes(operation, shared).join(" | "))}`,
    `/** What a caller may give each operation. */\nexport interface Inputs ${byKey(({ input }) => input.identifier)}`,
    `/** Each operation's checked bodies, by status. */\nexport interface Bodies ${byKey(bodies)}`,
    `/** The arguments of each tool and workflow, by its name. */\nexport interface ToolArguments ${block(
      [...tools].map(([name, { identifier }]) => `${propertyKey(name)}: ${identifier};`),
    )}`,
  ];
  const source = [...declarations, ...aliases].join("\n\n");
  // An import that is never used is an error under `noUnusedLocals`.
  const code = source.replace(/\/\*\*.*\*\/|"(?:[^"\\]|\\.)*"|(?<![\w$])[\w$]+\??:/g, "");
  const uses = (name: string): boolean => new RegExp(`\\b${name}\\b`).test(code);
  return [
    `import type { ${HELPER_TYPES.filter(uses).join(", ")} } from "@toolweft/runtime/handlers";`,
    ...(uses("Schemas\\.") ? [`import type * as Schemas from ${local("schemas")};`] : []),
    `\n${source}`,
  ].join("\n");
}
