import { isObject, type PlainObject, type Problem, ToolweftError, toPointer } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { asList, asObject } from "../loose.ts";
import { leftOutBy, unlessBroken } from "../problems.ts";
import { routeOf } from "./model.ts";
import type { WrittenOperation } from "./reading.ts";
import type { References } from "./references.ts";

const METHOD = /^(get|put|post|delete|options|head|patch|trace|query)$/i;

export interface FoundOperation extends WrittenOperation {
  method: string;
  pathKey: string;
  pointer: string;
}

/** The operations under `paths`, or under a section of the same form. Those that cannot be read become problems. */
export function operationsUnder(
  section: string,
  document: PlainObject,
  references: References,
  problems: Problem[],
): FoundOperation[] {
  const found: FoundOperation[] = [];
  const followed = (written: unknown, leftOut: string, pointer: string): PlainObject | undefined =>
    unlessBroken(
      () => references.follow(mustBeObject(written)),
      (problem) => problems.push(leftOutBy(problem, leftOut, pointer)),
    );

  const items = document[section] ? followed(document[section], section, toPointer(section)) : undefined;
  for (const [pathKey, written] of Object.entries(items ?? {})) {
    if (pathKey.startsWith("x-") || written === null) continue;
    const itemPointer = toPointer(section, pathKey);
    const pathItem = followed(written, pathKey, itemPointer);
    if (!pathItem) continue;
    const add = (method: string, operation: unknown, pointer: string): void => {
      const fields = followed(operation, routeOf({ method, pathKey }), pointer);
      if (fields) found.push({ method, pathKey, pointer, fields, pathItem });
    };
    for (const key of Object.keys(pathItem)) {
      if (METHOD.test(key)) add(key.toUpperCase(), pathItem[key], `${itemPointer}/${key}`);
    }
    for (const [method, operation] of Object.entries(asObject(pathItem.additionalOperations))) {
      add(method, operation, itemPointer + toPointer("additionalOperations", method));
    }
    refusePast("operations", found.length);
  }
  const counts = found.map(
    ({ fields, pathItem }) => asList(fields.parameters).length + asList(pathItem.parameters).length,
  );
  refusePast(
    "parameters",
    counts.reduce((sum, count) => sum + count, 0),
  );
  return found;
}

function refusePast(limit: "operations" | "parameters", count: number): void {
  if (count <= LIMITS[limit]) return;
  throw new ToolweftError("limit-exceeded", `The description has more than the limit of ${LIMITS[limit]} ${limit}.`);
}

function mustBeObject(written: unknown): PlainObject {
  if (isObject(written)) return written;
  throw new ToolweftError("invalid-operation", "It is not an object.", { fix: "Check its indentation." });
}
