import type { PrismOperation, PrismParameter } from "./prism.ts";

/** Where Prism reads an operation otherwise than it is written, and the operation as it should be read. */
export const MISREADINGS: { name: string; correct(operation: PrismOperation): PrismOperation }[] = [
  { name: "cannot route a path that holds ? or #", correct: withPlainPath },
  {
    name: "takes explode to be false by default",
    correct: inQuery((each) => ({ ...each, explode: each.explode ?? (each.style ?? "form") === "form" })),
  },
  {
    name: "does not split a list that may be null",
    correct: inQuery((each) =>
      String(each.schema?.type) === "array,null" ? { ...each, schema: { ...each.schema, type: "array" } } : each,
    ),
  },
  { name: "prefers a wildcard to the body's own type", correct: withWildcardsLast },
];

function inQuery(change: (parameter: PrismParameter) => PrismParameter) {
  return (operation: PrismOperation): PrismOperation => ({
    ...operation,
    request: { ...operation.request, query: operation.request.query?.map(change) },
  });
}

function withWildcardsLast(operation: PrismOperation): PrismOperation {
  const { body } = operation.request;
  const contents = body?.contents?.toSorted(
    (a, b) => Number(a.mediaType.includes("*")) - Number(b.mediaType.includes("*")),
  );
  return { ...operation, request: { ...operation.request, body: body && { ...body, contents } } };
}

/** The path loses its fragment, and its query becomes parameters. */
function withPlainPath(operation: PrismOperation): PrismOperation {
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
    query: [...query, ...fromPath],
  };
  return { ...operation, path: route, request };
}
