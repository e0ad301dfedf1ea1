import { didYouMean, isObject, type JsonSchema, own, type PlainObject, ToolweftError } from "@toolweft/manifest";

const UNIONS = ["anyOf", "oneOf", "allOf"];
const MAX_REFERENCE_HOPS = 10;

/** Walks a schema by steps such as `.name`, `[]` and `.oneOf[2]`, following its references. */
export class SchemaTree {
  constructor(
    private readonly inputSchema: JsonSchema,
    private readonly responseSchema: (name: string) => JsonSchema | undefined,
  ) {}

  resolve(schema: unknown, hops = 0): JsonSchema {
    if (!isObject(schema)) return schema === false ? { not: {} } : {};
    const { $ref, $defs: _, ...rest } = schema;
    if (typeof $ref !== "string" || hops > MAX_REFERENCE_HOPS) return rest;
    const name = decodeURIComponent($ref.slice($ref.lastIndexOf("/") + 1));
    const target = $ref.startsWith("#/$defs/")
      ? own(this.inputSchema.$defs as PlainObject, name)
      : this.responseSchema(name);
    return { ...this.resolve(target, hops + 1), ...rest };
  }

  /** A copy of a resolved schema with each subschema changed. */
  map(schema: JsonSchema, change: (child: JsonSchema, step: string) => unknown): JsonSchema {
    const changed = { ...schema };
    const visit = (child: unknown, step: string): unknown => change(this.resolve(child), step);
    if (isObject(schema.properties)) {
      changed.properties = Object.fromEntries(
        Object.entries(schema.properties).map(([name, child]) => [name, visit(child, `.${name}`)]),
      );
    }
    if (isObject(schema.items)) changed.items = visit(schema.items, "[]");
    if (isObject(schema.additionalProperties)) changed.additionalProperties = visit(schema.additionalProperties, ".*");
    for (const keyword of [...UNIONS, "prefixItems"]) {
      const branches = schema[keyword];
      if (Array.isArray(branches))
        changed[keyword] = branches.map((branch, index) => visit(branch, `.${keyword}[${index}]`));
    }
    return changed;
  }

  children(schema: JsonSchema): Map<string, JsonSchema> {
    const found = new Map<string, JsonSchema>();
    this.map(schema, (child, step) => found.set(step, child));
    return found;
  }

  /** The subschema that `steps` leads to. A list's `[]` may be left out. */
  find(schema: JsonSchema, steps: string, implied = 0): JsonSchema {
    if (steps === "") return schema;
    const children = this.children(schema);
    const [step] = [...children.keys()]
      .filter((candidate) => steps.startsWith(candidate) && /^($|[.[])/.test(steps.slice(candidate.length)))
      .sort((a, b) => b.length - a.length);
    if (step) return this.find(children.get(step) as JsonSchema, steps.slice(step.length));
    const items = children.get("[]");
    if (items && implied < MAX_REFERENCE_HOPS) return this.find(items, steps, implied + 1);

    const names = [...children.keys()].map((name) => name.replace(/^\./, ""));
    const wanted = steps.replace(/^\./, "");
    const fix =
      didYouMean(wanted, names) ?? `At that place there is: ${names.slice(0, 40).join(", ") || "nothing further"}.`;
    throw new ToolweftError("unknown-path", `The schema has no "${wanted}".`, { fix });
  }
}
