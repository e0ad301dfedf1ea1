// Shorthand for small descriptions.
export const string = { type: "string" };
export const integer = { type: "integer" };
export const binary = { type: "string", format: "binary" };
export const listOf = (items = string) => ({ type: "array", items });
export const objectOf = (properties, rest = {}) => ({ type: "object", properties, ...rest });

export const parameter = (place, name, schema = string, rest = {}) => ({
  name,
  in: place,
  required: place === "path",
  schema,
  ...rest,
});

export const bodyOf = (schema, mediaType = "application/json", rest = {}) => ({
  content: { [mediaType]: { schema, ...rest } },
});

/** Operations are keyed by route, such as `GET /things`. */
export function describeApi(operations, rest = {}) {
  const paths = {};
  for (const [route, operation] of Object.entries(operations)) {
    const [method, path] = route.split(" ");
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: { responses: { 200: { description: "Done" } }, ...operation },
    };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Things", version: "1" },
    servers: [{ url: "https://things.test" }],
    paths,
    ...rest,
  };
}

/** An API whose one tool is `act`. */
export const oneOperation = (route, operation = {}, rest = {}) =>
  describeApi({ [route]: { operationId: "act", ...operation } }, rest);

export const securedBy = (
  securitySchemes,
  security = Object.keys(securitySchemes).map((name) => ({ [name]: [] })),
) => ({
  components: { securitySchemes },
  security,
});

export const textOf = (result) => result.content.map((block) => block.text ?? "").join("\n");
