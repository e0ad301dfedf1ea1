import type { PlainObject } from "@toolweft/manifest";
import { objectOf, pathItemOf, resolve } from "./documents.ts";

/** As Prism would read a long integer. */
const rounded = (_: string, value: unknown): unknown => (typeof value === "bigint" ? Number(value) : value);

/**
 * One operation without its responses, with all that it refers to, as written. Prism takes minutes over a large
 * description whole. A reference that leads nowhere or to another file is kept from Prism, which would fetch it.
 */
export function excerptOf(document: unknown, method: string, path: string): PlainObject {
  const { openapi, info, security, components } = objectOf(document);
  const item = pathItemOf(document, path);
  const { parameters, requestBody, security: ownSecurity } = objectOf(item[method]);
  const targets = new Map<string, number>();
  const copy = (value: unknown): PlainObject =>
    JSON.parse(JSON.stringify(value, rounded), (key, inner) => {
      if (key !== "$ref" || typeof inner !== "string") return inner;
      if (resolve(document, inner) === undefined) return undefined;
      if (!targets.has(inner)) targets.set(inner, targets.size);
      return `#/x-targets/t${targets.get(inner)}`;
    });

  const operation = { parameters, requestBody, security: ownSecurity, responses: {} };
  const excerpt = copy({
    openapi,
    info: { title: objectOf(info).title },
    security,
    paths: { [path]: { parameters: item.parameters, [method]: operation } },
    components: { securitySchemes: objectOf(components).securitySchemes },
  });
  const copies: PlainObject = {};
  // Copying one target adds those that it refers to.
  for (const [reference, number] of targets) copies[`t${number}`] = copy(resolve(document, reference));
  return { ...excerpt, "x-targets": copies };
}
