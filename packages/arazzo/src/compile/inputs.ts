import {
  isObject,
  type JsonSchema,
  mapScalars,
  messageOf,
  own,
  type PlainObject,
  type Problem,
  setOwn,
  stringifyJson,
  ToolweftError,
  type WorkflowContext,
} from "@toolweft/manifest";
import { nodeAt } from "../document/node.ts";
import { dereferenced, propertiesOf } from "../engine/inputs.ts";
import { parsePointer, valueAt } from "../values/paths.ts";
import { reachable } from "../values/walk.ts";
import { type Declaration, type Declarations, nodeOf, rootOf } from "./declarations.ts";
import { withResolvedAnchors } from "./input-references.ts";

export const requiredOf = ({ required }: JsonSchema): string[] => (Array.isArray(required) ? required : []);

/** The input schemas of workflows, each converted once. */
export class Inputs {
  private readonly converted = new Map<Declaration, { schema: JsonSchema; problems: Problem[] }>();
  private readonly joined = new Map<Declaration, JsonSchema>();

  constructor(
    private readonly declarations: Declarations,
    private readonly context: WorkflowContext,
  ) {}

  /** A workflow's own inputs and those of its prerequisites, each of them among `properties`. */
  schemaOf(declaration: Declaration): JsonSchema {
    let schema = this.joined.get(declaration);
    if (schema) return schema;
    const [, ...prerequisites] = reachable([declaration], (other) => this.declarations.prerequisites(other));
    schema = prerequisites.reduce(
      (all, other, index) => join(all, withDefsApart(this.own(other).schema, `prerequisite${index + 1}_`)),
      this.own(declaration).schema,
    );
    this.joined.set(declaration, schema);
    return schema;
  }

  namesOf(declaration: Declaration): string[] {
    return Object.keys(propertiesOf(this.schemaOf(declaration)));
  }

  /** Whether it takes inputs that it does not name. */
  isOpen(declaration: Declaration): boolean {
    const { schema } = this.own(declaration);
    return Object.keys(propertiesOf(schema)).length === 0 || Boolean(schema.additionalProperties);
  }

  problemsOf(declaration: Declaration): Problem[] {
    return this.own(declaration).problems;
  }

  private own(declaration: Declaration): { schema: JsonSchema; problems: Problem[] } {
    const known = this.converted.get(declaration);
    if (known) return known;
    const result = { schema: { type: "object", properties: {} } as JsonSchema, problems: [] as Problem[] };
    this.converted.set(declaration, result);
    const root = rootOf(declaration.document, (problem) => result.problems.push(problem));
    const node = nodeOf(declaration, root).get("inputs");
    if (node.entries().length === 0) return result;

    const document = withResolvedAnchors(node, root);
    if (result.problems.length > 0) return result;
    const reusable = /^\$components\.inputs\.(.+)/.exec(node.get("reference").text() ?? "")?.[1];
    const $ref = `#/components/inputs/${reusable}`;
    if (reusable) node.nonStandard('"reference" in inputs', `$ref: "${$ref}"`);
    try {
      const inputs = reusable ? { $ref } : valueAt(document, parsePointer(node.pointer));
      const schema = this.context.inputSchema(inputs, {
        document,
        file: declaration.document.file,
        pointer: node.pointer,
      });
      result.schema = flattened(schema, schema);
    } catch (error) {
      const problem = error instanceof ToolweftError ? error.problem : undefined;
      nodeAt(root, problem?.pointer ?? node.pointer).error(
        problem?.code ?? "invalid-inputs",
        problem?.message ?? messageOf(error),
        problem?.fix,
      );
    }
    return result;
  }
}

/** Hosts and the check of arguments look for inputs in `properties`, so those of `allOf`, `anyOf` and `oneOf` join them. */
function flattened(schema: JsonSchema, root: JsonSchema, depth = 0): JsonSchema {
  const branches = (keyword: string): JsonSchema[] =>
    Array.isArray(schema[keyword]) && depth < 8
      ? schema[keyword].map((branch) => flattened(dereferenced(branch, root), root, depth + 1))
      : [];
  const whole = branches("allOf").reduce(
    (all, { properties, required }) => join(all, { properties, required }),
    schema,
  );
  const alternatives = [...branches("anyOf"), ...branches("oneOf")];
  return withInputs(whole, [
    ...alternatives.flatMap((branch) => Object.keys(propertiesOf(branch))),
    ...requiredOf(whole),
  ]);
}

/** The schema with further inputs, which take any value. */
export function withInputs(schema: JsonSchema, names: readonly string[]): JsonSchema {
  const properties = { ...propertiesOf(schema) };
  for (const name of names) if (!Object.hasOwn(properties, name)) setOwn(properties, name, {});
  return { ...schema, properties };
}

function join(schema: JsonSchema, other: JsonSchema): JsonSchema {
  const properties = { ...propertiesOf(schema) };
  for (const [name, theirs] of Object.entries(propertiesOf(other))) {
    const ours = own(properties, name);
    const differ = isObject(ours) && stringifyJson(ours) !== stringifyJson(theirs);
    const both = differ && { ...(theirs as PlainObject), ...ours, allOf: [ours.allOf ?? [], theirs].flat() };
    setOwn(properties, name, both || theirs);
  }
  const required = [...new Set([...requiredOf(schema), ...requiredOf(other)])];
  const $defs = isObject(other.$defs) ? { $defs: { ...(schema.$defs as PlainObject), ...other.$defs } } : {};
  return { ...schema, properties, ...(required.length > 0 && { required }), ...$defs };
}

/** Two schemas may have the same name in `$defs` for different things. */
function withDefsApart(schema: JsonSchema, prefix: string): JsonSchema {
  if (!isObject(schema.$defs)) return schema;
  const $defs = Object.fromEntries(Object.entries(schema.$defs).map(([name, value]) => [prefix + name, value]));
  const rename = (scalar: unknown): unknown =>
    typeof scalar === "string" ? scalar.replace(/^#\/\$defs\//, (start) => start + prefix) : scalar;
  return mapScalars({ ...schema, $defs }, rename) as JsonSchema;
}
