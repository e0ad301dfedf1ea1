// The sweep reads descriptions without core, so that a fault in core's reader cannot hide itself.

import { isObject, type PlainObject } from "@toolweft/manifest";

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace"];

export const objectOf = (value: unknown): PlainObject => (isObject(value) ? value : {});

/** What a reference within the document points at. */
export function resolve(document: unknown, reference: string): unknown {
  if (!reference.startsWith("#")) return undefined;
  return reference
    .split("/")
    .slice(1)
    .map((token) => decodeURIComponent(token).replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce((value, key) => (value as PlainObject | undefined)?.[key], document);
}

/** The strings under a key, at any depth. */
export function textsOf(wanted: string, value: unknown): string[] {
  const found: string[] = [];
  JSON.stringify(value, (key, inner) => {
    if (key === wanted && typeof inner === "string") found.push(inner);
    return inner;
  });
  return found;
}

export function pathItemOf(document: unknown, path: string): PlainObject {
  const { $ref, ...item } = objectOf(objectOf(objectOf(document).paths)[path]);
  return typeof $ref === "string" ? { ...objectOf(resolve(document, $ref)), ...item } : item;
}

/** An operation's parameters and its path's, with their references and those of their schemas followed. */
export function parametersOf(document: unknown, method: string, path: string): PlainObject[] {
  const followed = (value: unknown): PlainObject => {
    const { $ref } = objectOf(value);
    return objectOf(typeof $ref === "string" ? resolve(document, $ref) : value);
  };
  const item = pathItemOf(document, path);
  const written = [objectOf(item[method]).parameters ?? [], item.parameters ?? []].flat();
  return written.map(followed).map((parameter) => ({ ...parameter, schema: followed(parameter.schema) }));
}

export function operationsOf(document: unknown): { route: string; id?: string }[] {
  const paths = Object.keys(objectOf(objectOf(document).paths)).filter((path) => !path.startsWith("x-"));
  return paths.flatMap((path) =>
    Object.entries(pathItemOf(document, path))
      .filter(([method]) => METHODS.includes(method))
      .map(([method, operation]) => ({
        route: `${method.toUpperCase()} ${path}`,
        id: String(objectOf(operation).operationId ?? "") || undefined,
      })),
  );
}
