import { isObject, own, type PlainObject, setOwn, tokensOf } from "@toolweft/manifest";
import { listOf } from "@toolweft/runtime/handlers";
import { type DecoratorContext, type Model, navigateProgram, type Program } from "@typespec/compiler";
import { getExtensions, setExtension } from "@typespec/openapi";
import { removedNames, restrictedNames } from "./hidden-names.ts";

// OpenAPI leaves out a field that visibility or a transform hides. In a model that spreads a Record, that field would
// then pass as a further one. So such a model carries those names through the OpenAPI emitter, in this extension.
const NAMES = "x-toolweft-restricted";

const isOpen = (model: Model | undefined): boolean =>
  model !== undefined && (Boolean(model.indexer) || isOpen(model.baseModel));

/** Marks the models only while `describe` runs, so that no other emitter publishes the names. */
export async function withModelsMarked<Result>(program: Program, describe: () => Promise<Result>): Promise<Result> {
  const marked: Model[] = [];
  navigateProgram(program, {
    model(model) {
      if (!isOpen(model)) return;
      const removed = removedNames(program, model);
      if (removed.length + restrictedNames(program, model).length === 0) return;
      // Each version is a copy of the model, whose decorators run before its fields have that version's names.
      const mark = (_: Pick<DecoratorContext, "program">, copy: Model): void =>
        setExtension(program, copy, NAMES, { toJSON: () => [...restrictedNames(program, copy), ...removed] });
      mark({ program }, model);
      model.decorators.push({ decorator: mark, args: [] });
      marked.push(model);
    },
  });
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
