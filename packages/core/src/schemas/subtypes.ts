import { isObject, type JsonSchema, memo, once, own, type PlainObject } from "@toolweft/manifest";
import type { References } from "../api/references.ts";
import { asList, asObject, asText } from "../loose.ts";
import type { Discriminator, FlatSchema, Shape, SourceSchema } from "./flat-schema.ts";
import { branchesOf, propertiesOf } from "./subschemas.ts";

interface Schemas {
  read(source: SourceSchema): FlatSchema;
  named: PlainObject;
  references: References;
}

/** Writes what a discriminator means in plain JSON Schema: a union whose branches each pin its property. */
export function subtypeReader({ read, named, references }: Schemas): (shape: Shape) => JsonSchema {
  const resolved = (source: SourceSchema): SourceSchema =>
    isObject(source) && typeof source.$ref === "string" ? references.find(source.$ref, source) : source;

  const childrenByParent = once(() => {
    const children = new Map<SourceSchema, SourceSchema[]>();
    for (const child of Object.values(named)) {
      for (const parent of asList(asObject(child).allOf).map(resolved)) {
        children.getOrInsert(parent, []).push(child);
      }
    }
    return children;
  });

  function familyOf(parent: SourceSchema): Set<SourceSchema> {
    const family = new Set([parent]);
    for (const member of family) for (const child of childrenByParent().get(member) ?? []) family.add(child);
    return family;
  }

  function mappedValues({ mapping, owner }: Discriminator): Map<SourceSchema, string[]> {
    const values = new Map<SourceSchema, string[]>();
    for (const [value, name] of Object.entries(mapping)) {
      const target = own(named, String(name)) ?? references.find(String(name), owner);
      if (target !== undefined) values.getOrInsert(target, []).push(value);
    }
    return values;
  }

  function pinned(branch: SourceSchema, property: string, mapped: Map<SourceSchema, string[]>): SourceSchema {
    const target = resolved(branch);
    const { shape, definition } = read(branch);
    const { "x-ms-discriminator-value": azure, "x-discriminator-value": other } = asObject(target);
    const values = mapped.get(target) ?? asList(asText(azure ?? other) ?? definition?.name);
    const stated = read(own(propertiesOf(shape.keywords), property)).shape.keywords;
    const allowed = "const" in stated ? [stated.const] : (stated.enum as unknown[] | undefined);
    const narrows = !allowed || (allowed.length > values.length && values.every((value) => allowed.includes(value)));
    const isParent =
      target !== undefined && shape.discriminator?.owner === target && !branchesOf(shape.keywords).length;
    const pin = values.length > 0 && narrows && branchesOf(shape.keywords).length === 0;
    if (!pin && !isParent) return branch;
    return { allOf: [branch, { properties: { [property]: pin ? { enum: values } : {} }, required: [property] }] };
  }

  return memo(({ keywords, discriminator }: Shape): JsonSchema => {
    if (!discriminator) return keywords;
    const mapped = mappedValues(discriminator);
    const pin = (branch: SourceSchema): SourceSchema => pinned(branch, discriminator.property, mapped);
    const listed = branchesOf(keywords);
    if (listed.length > 0) return { ...keywords, [keywords.oneOf ? "oneOf" : "anyOf"]: listed.map(pin) };
    const family = mapped.size > 0 ? new Set(mapped.keys()) : familyOf(discriminator.owner);
    const hasChildren = [...family].some((member) => member !== discriminator.owner);
    if (!hasChildren) return keywords;
    const extending = familyOf(discriminator.owner);
    // A mapped schema need not extend its parent, whose constraints hold all the same.
    const base = [...family].every((member) => extending.has(member)) ? {} : keywords;
    return { ...base, anyOf: [...family].map(pin) };
  });
}
