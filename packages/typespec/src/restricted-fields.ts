import { isObject, own, type PlainObject, setOwn, tokensOf } from "@toolweft/manifest";
import { listOf } from "@toolweft/runtime/handlers";
import {
  type DecoratorContext,
  getLifecycleVisibilityEnum,
  getVisibilityForClass,
  type Model,
  navigateProgram,
  type Program,
  resolveEncodedName,
  walkPropertiesInherited,
} from "@typespec/compiler";
import { getExtensions, setExtension } from "@typespec/openapi";

// OpenAPI leaves out a field that its visibility hides. In a model that spreads a Record, that field would then pass
// as a further one. So such a model carries its fields' names through the OpenAPI emitter, in this extension.
const NAMES = "x-toolweft-restricted";

const isOpen = (model: Model | undefined): boolean =>
  model !== undefined && (Boolean(model.indexer) || isOpen(model.baseModel));

function restrictedNames(program: Program, model: Model): string[] {
  const lifecycle = getLifecycleVisibilityEnum(program);
  return [...walkPropertiesInherited(model)]
    .filter((field) => getVisibilityForClass(program, field, lifecycle).size < lifecycle.members.size)
    .map((field) => resolveEncodedName(program, field, "application/json"));
}

/** Each version is a copy of the model, whose decorators run before its fields have that version's names. */
function mark({ program }: Pick<DecoratorContext, "program">, model: Model): void {
  setExtension(program, model, NAMES, { toJSON: () => restrictedNames(program, model) });
}

/** Marks the models only while `describe` runs, so that no other emitter publishes the names. */
export async function withModelsMarked<Result>(program: Program, describe: () => Promise<Result>): Promise<Result> {
  const marked: Model[] = [];
  navigateProgram(program, {
    model(model) {
      if (isOpen(model) && restrictedNames(program, model).length > 0) marked.push(model);
    },
  });
  for (const model of marked) {
    mark({ program }, model);
    model.decorators.push({ decorator: mark, args: [] });
  }
  try {
    return await describe();
  } finally {
    for (const model of marked) {
      model.decorators.pop();
      (getExtensions(program, model) as Map<string, unknown>).delete(NAMES);
    }
  }
}

/** Parses a document. Each marked schema gains the fields that it left out, as ones that travel in neither direction. */
export function withRestrictedFields(json: string): PlainObject {
  const marked: PlainObject[] = [];
  const document = JSON.parse(json, (_, value) => {
    if (isObject(value) && NAMES in value) marked.push(value);
    return value;
  });
  const declares = (schema: unknown, name: string): boolean => {
    if (!isObject(schema)) return false;
    const { $ref, properties = {}, allOf } = schema;
    const target = typeof $ref === "string" && own(document.components?.schemas, tokensOf($ref.slice(1)).at(-1) ?? "");
    return (
      Object.hasOwn(properties as PlainObject, name) || [target, ...listOf(allOf)].some((part) => declares(part, name))
    );
  };
  for (const schema of marked) {
    for (const name of listOf(schema[NAMES]) as string[]) {
      if (declares(schema, name)) continue;
      schema.properties ??= {};
      setOwn<unknown>(schema.properties as PlainObject, name, { readOnly: true, writeOnly: true });
    }
    delete schema[NAMES];
  }
  return document;
}
