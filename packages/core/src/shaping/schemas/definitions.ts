// These work on finished schemas, whose only references are `#/$defs/NAME`.
import { isObject, type JsonSchema, own, setOwn } from "@toolweft/manifest";
import { asObject } from "../../loose.ts";
import { DEFS_PREFIX } from "../../schemas/request-schemas.ts";
import { mapSubschemas } from "../../schemas/subschemas.ts";

export function targetOf(reference: unknown, root: JsonSchema): JsonSchema {
  return asObject(own(asObject(root.$defs), String(reference).slice(DEFS_PREFIX.length)));
}

/** The schema with its own reference written out. */
export function resolved(schema: JsonSchema, root: JsonSchema): JsonSchema {
  const { $ref, ...notes } = schema;
  return $ref ? { ...targetOf($ref, root), ...notes } : schema;
}

/** Like `mapSubschemas`, but `true` and `false` stay as they are. */
export function mapInner(schema: JsonSchema, change: (inner: JsonSchema) => JsonSchema): JsonSchema {
  return mapSubschemas(schema, (inner) => (isObject(inner) ? change(inner) : inner));
}

export function innerOf(schema: JsonSchema): JsonSchema[] {
  const all: unknown[] = [];
  mapSubschemas(schema, (inner) => all.push(inner));
  return all.filter(isObject);
}

/** Every schema that is written in `root`, with its definitions. */
export function schemasIn(root: JsonSchema): JsonSchema[] {
  const all = [root, ...Object.values(asObject(root.$defs)).filter(isObject)];
  for (const schema of all) for (const inner of innerOf(schema)) all.push(inner);
  return all;
}

/** A copy with every schema changed, the inner ones first. */
export function mapEverywhere(root: JsonSchema, change: (schema: JsonSchema, depth: number) => JsonSchema): JsonSchema {
  const visit = (schema: JsonSchema, depth: number): JsonSchema =>
    change(
      mapInner(schema, (inner) => visit(inner, depth + 1)),
      depth,
    );
  if (!root.$defs) return visit(root, 0);
  const $defs = Object.entries(asObject(root.$defs)).map(([name, schema]) => [name, visit(asObject(schema), 2)]);
  return { ...visit(root, 0), $defs: Object.fromEntries($defs) };
}

/** Counts the schemas that a transform writes, since writing references out can take exponential room. */
export class Allowance {
  constructor(private left = Infinity) {}

  /** False once it is used up. */
  spend(): boolean {
    return --this.left >= 0;
  }

  get isExceeded(): boolean {
    return this.left < 0;
  }
}

/** Writes out each reference but those that `keeps` picks. Where one leads back into itself, only its type stays. */
export function inlined(
  root: JsonSchema,
  keeps: (reference: unknown) => boolean,
  allowance = new Allowance(),
): JsonSchema {
  const kept = new Set<unknown>();
  function write(schema: JsonSchema, within: unknown[]): JsonSchema {
    if (!allowance.spend()) return {};
    const { $ref, $defs: _, ...keywords } = schema;
    const written = mapInner(keywords, (inner) => write(inner, within));
    if (!$ref) return written;
    if (keeps($ref)) {
      kept.add($ref);
      return { ...written, $ref };
    }
    const target = targetOf($ref, root);
    if (within.includes($ref)) return target.type ? { type: target.type, ...written } : written;
    return { ...written, ...write(target, [...within, $ref]), ...written };
  }

  const schema = write(root, []);
  const $defs: Record<string, JsonSchema> = {};
  for (const $ref of kept) setOwn($defs, String($ref).slice(DEFS_PREFIX.length), write(targetOf($ref, root), []));
  return kept.size > 0 ? { ...schema, $defs } : schema;
}

/** Without the definitions that an edit has left unused, used once, or too small to be worth a reference. */
export function tidied(root: JsonSchema): JsonSchema {
  if (!root.$defs) return root;
  const uses = new Map<unknown, number>();
  const reached = [root];
  for (const schema of reached) {
    const { $ref } = schema;
    if ($ref && !uses.has($ref)) reached.push(targetOf($ref, root));
    if ($ref) uses.set($ref, (uses.get($ref) ?? 0) + 1);
    for (const inner of innerOf(schema)) reached.push(inner);
  }
  const isBare = (schema: JsonSchema): boolean => Object.keys(schema).every((keyword) => keyword === "type");
  return inlined(root, ($ref) => uses.get($ref) !== 1 && !isBare(targetOf($ref, root)));
}
