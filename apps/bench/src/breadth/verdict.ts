import type { PlainObject } from "@toolweft/manifest";
import { type Cause, explain, weightiest } from "./causes.ts";
import { type Objection, objectionsTo, type PrismOperation, readOperation } from "./prism.ts";
import type { Request } from "./request.ts";

export interface Verdict {
  objections: (Objection & { cause: Cause })[];
  /** Absent when the request is accepted. */
  cause?: Cause;
}

/** Prism checks the request twice: as it reads the operation, and with two of its misreadings put right. */
export async function judge(request: Request, description: PlainObject): Promise<Verdict> {
  const operation = await readOperation(description);
  const objections = objectionsTo(request, spelledOut(operation)).map((objection) => ({
    ...objection,
    cause: explain(objection, request, operation),
  }));
  if (objections.length > 0) return { objections, cause: weightiest(objections.map(({ cause }) => cause)) };

  const name = /[?#]/.test(operation.path)
    ? "cannot route a path that holds ? or #"
    : "takes explode to be false by default";
  const cause: Cause = { party: "validator", name };
  const misread = objectionsTo(request, operation).map((objection) => ({ ...objection, cause }));
  return { objections: misread, cause: misread[0]?.cause };
}

/** The path loses its fragment, its query becomes parameters, and `explode` is stated. */
function spelledOut(operation: PrismOperation): PrismOperation {
  const [, route = "", search = ""] = /^([^?#]*)\??([^#]*)/.exec(operation.path) ?? [];
  const { path = [], query = [] } = operation.request;
  const fromPath = [...new URLSearchParams(search)]
    .filter(([name, value]) => value !== "" && !query.some((parameter) => parameter.name === name))
    .map(([name, value]) => {
      const filled = path.find((parameter) => value === `{${parameter.name}}`);
      return { name, required: true, schema: filled ? filled.schema : value.includes("{") ? {} : { const: value } };
    });
  const request = {
    ...operation.request,
    path: path.filter(({ name }) => !search.includes(`{${name}}`)),
    query: [
      ...query.map((each) => ({ ...each, explode: each.explode ?? (each.style ?? "form") === "form" })),
      ...fromPath,
    ],
  };
  return { ...operation, path: route, request };
}
