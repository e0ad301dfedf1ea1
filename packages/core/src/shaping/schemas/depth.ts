import { type JsonSchema, setOwn } from "@toolweft/manifest";
import { DEFS_PREFIX } from "../../schemas/request-schemas.ts";
import { Names } from "../../text/names.ts";
import { mapInner, resolved, targetOf, tidied } from "./definitions.ts";
import { distinct, keywordsWhere, OBJECT_KEYWORDS, typesOf } from "./keywords.ts";

/** Lists `maxDepth` levels of objects below the root in full, and deeper ones by their type alone. */
export function limitDepth(root: JsonSchema, maxDepth: number): JsonSchema {
  const $defs: Record<string, JsonSchema> = {};
  const names = new Names();
  // A definition is cut differently at each depth where it is used.
  const variants = new Map<string, string>();
  let isCut = false;

  function variantOf(reference: string, levels: number): string {
    const known = variants.get(`${levels} ${reference}`);
    if (known) return known;
    const name = names.take(reference.slice(DEFS_PREFIX.length));
    variants.set(`${levels} ${reference}`, DEFS_PREFIX + name);
    setOwn($defs, name, limit(targetOf(reference, root), levels));
    return DEFS_PREFIX + name;
  }

  function limit(schema: JsonSchema, levels: number): JsonSchema {
    const whole = resolved(schema, root);
    const types = typesOf(whole).filter((type) => type !== "null");
    if (levels === 0 && types.length === 1 && types[0] === "object") {
      isCut = true;
      return keywordsWhere(whole, (keyword) => keyword === "type" || keyword === "description");
    }
    const ofFields = keywordsWhere(schema, (keyword) => OBJECT_KEYWORDS.has(keyword));
    const others = keywordsWhere(schema, (keyword) => keyword !== "$defs" && !OBJECT_KEYWORDS.has(keyword));
    const { oneOf, ...limited } = mapInner(others, (inner) => limit(inner, levels));
    // Branches that were cut may overlap, which `oneOf` forbids.
    if (oneOf) limited.anyOf ??= oneOf;
    if (Array.isArray(limited.anyOf)) limited.anyOf = distinct(limited.anyOf);
    if (typeof schema.$ref === "string") limited.$ref = variantOf(schema.$ref, levels);
    if (levels > 0) return { ...limited, ...mapInner(ofFields, (inner) => limit(inner, levels - 1)) };
    isCut ||= Object.keys(ofFields).length > 0;
    return limited;
  }

  const limited = limit(root, maxDepth + 1);
  return isCut ? tidied({ ...limited, $defs }) : root;
}
