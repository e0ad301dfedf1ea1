import {
  type Accepts,
  compact,
  HOSTS,
  type HostLimits,
  type HostName,
  type JsonSchema,
  type Tool,
} from "@toolweft/manifest";
import { Allowance, inlined, mapEverywhere, schemasIn, tidied } from "../shaping/schemas/definitions.ts";
import { limitDepth } from "../shaping/schemas/depth.ts";
import { formsOf, joinedFields } from "../shaping/schemas/forms.ts";
import { COMBINATORS, keywordsWhere, requiredOf, typesOf, withFields } from "../shaping/schemas/keywords.ts";
import { DIALECTS } from "./dialects.ts";
import { freeKeys, withFitKeys } from "./keys.ts";
import { REDUCTIONS, withBareArguments } from "./reductions.ts";
import { excessOf } from "./sizes.ts";
import { translate } from "./translate.ts";

/** Writing out references and unions may make a schema this many times larger, or this large. */
const GROWTH = { factor: 4, floor: 1500 };

/** The schema that a host is shown, and how calls get back to `schema` if that is another. */
export function listedSchema(
  schema: JsonSchema,
  maxDepth: number | undefined,
  host: HostName | undefined,
): Pick<Tool, "inputSchema" | "accepts"> {
  const shallow = maxDepth === undefined ? schema : limitDepth(schema, maxDepth);
  const { listed, ...changes } = host ? fitToHost(shallow, schema, HOSTS[host]) : { listed: shallow };
  return listed === schema
    ? { inputSchema: schema }
    : { inputSchema: listed, accepts: compact({ schema, ...changes }) };
}

function fitToHost(
  shown: JsonSchema,
  whole: JsonSchema,
  host: HostLimits,
): { listed: JsonSchema } & Omit<Accepts, "schema"> {
  const dialect = host.dialect && DIALECTS[host.dialect];
  const free = freeKeys(whole);
  const otherFields = free.take("other_fields");
  const most = Math.max(GROWTH.floor, GROWTH.factor * schemasIn(shown).length);

  function attempt(from: JsonSchema, allowed = most): JsonSchema | undefined {
    const [inlining, translating] = [new Allowance(allowed), new Allowance(allowed)];
    const schema = host.noReferences && from.$defs ? inlined(from, () => false, inlining) : from;
    if (inlining.isExceeded) return undefined;
    if (!dialect) return host.arraysNeedItems ? withItems(schema) : schema;
    const translated = translate(schema, dialect, otherFields, translating);
    return translating.isExceeded ? undefined : withoutUnused(translated);
  }

  let source = withPlainRoot(shown);
  let fitted = attempt(source);
  for (const { only, reduce } of REDUCTIONS) {
    const excess = fitted && excessOf(fitted, host);
    if (fitted && !excess) break;
    if (only && !(excess && only.includes(excess.limit))) continue;
    source = reduce(source);
    fitted = attempt(source);
  }

  fitted ??= attempt(withBareArguments(source), Infinity) as JsonSchema;
  const { schema: listed, keys } = withFitKeys(fitted, host, free);
  if (!dialect) return { listed, keys };
  const hasOthers = schemasIn(listed).some(({ properties }) => Object.hasOwn(properties ?? {}, otherFields));
  return {
    listed,
    keys,
    jsonText: true,
    otherFields: hasOthers ? otherFields : undefined,
    nullMeansAbsent: dialect.isStrict || undefined,
  };
}

/** Hosts take no combinator at the root, so it lists the fields of all its forms. */
function withPlainRoot(root: JsonSchema): JsonSchema {
  if (!COMBINATORS.some((keyword) => keyword in root)) return root;
  const forms = formsOf(root, root);
  const required = requiredOf(forms[0] ?? {}).filter((key) => forms.every((form) => requiredOf(form).includes(key)));
  const plain = keywordsWhere(root, (keyword) => !COMBINATORS.some((combinator) => combinator === keyword));
  return tidied(withFields(plain, joinedFields(forms, "anyOf"), required));
}

export const lacksItems = (schema: JsonSchema): boolean =>
  typesOf(schema).includes("array") && !schema.items && !schema.$ref;

function withItems(root: JsonSchema): JsonSchema {
  if (!schemasIn(root).some(lacksItems)) return root;
  return mapEverywhere(root, (schema) => (lacksItems(schema) ? { ...schema, items: {} } : schema));
}

const withoutUnused = (root: JsonSchema): JsonSchema => (root.$defs ? inlined(root, () => true) : root);
