import {
  getLifecycleVisibilityEnum,
  getVisibilityForClass,
  type Model,
  type ModelProperty,
  type Program,
  resolveEncodedName,
  walkPropertiesInherited,
} from "@typespec/compiler";

const JSON_TYPE = "application/json";

/** The names in JSON of the fields that a model shows only in some phases. */
export function restrictedNames(program: Program, model: Model): string[] {
  const lifecycle = getLifecycleVisibilityEnum(program);
  return [...walkPropertiesInherited(model)]
    .filter((field) => getVisibilityForClass(program, field, lifecycle).size < lifecycle.members.size)
    .map((field) => resolveEncodedName(program, field, JSON_TYPE));
}

/** The names in JSON of the fields that a transform took out, such as `MergePatchUpdate`, `Read` or `OmitProperties`. */
export function removedNames(program: Program, model: Model): string[] {
  const origins = new Set([model]);
  for (const { node, sourceModels, baseModel } of origins) {
    // A transform's result is a copy, which still has the syntax of what it was copied from.
    const declared = node && "properties" in node ? program.checker.getTypeForNode(node) : undefined;
    for (const origin of [declared, baseModel, ...sourceModels.map((source) => source.model)]) {
      if (origin?.kind === "Model") origins.add(origin);
    }
  }
  const kept = new Set([...walkPropertiesInherited(model)].map(({ name }) => name));
  return [...origins]
    .flatMap(({ properties }) => [...properties.values()])
    .filter(({ name }) => !kept.has(name))
    .map((field) => statedName(field) ?? resolveEncodedName(program, field, JSON_TYPE));
}

/** In a template's declaration no decorator has run. */
function statedName({ decorators }: ModelProperty): string | undefined {
  const naming = decorators.find(
    ({ definition, args }) => definition?.name === "@encodedName" && args[0]?.jsValue === JSON_TYPE,
  );
  return naming?.args[1]?.jsValue as string | undefined;
}
