import { expect, it } from "vitest";
import { body, build, object, openapi, param, string, swagger, toolFor } from "./helpers.ts";

const bearer = { type: "http", scheme: "Bearer" };
const key = { type: "apiKey", in: "header", name: "X-Shop" };
const declaring = (securitySchemes, security) => ({ components: { securitySchemes }, security });
const described = (place, name, description, rest) => param(place, name, string, { description, ...rest });

it("takes an operation's security, else the document's", () => {
  const paths = { "/x": { get: {}, put: { security: [] }, post: { security: [{ key: [], bearer: ["write"] }, {}] } } };
  const { tools } = build(openapi(paths, declaring({ bearer, key }, [{ key: [] }])));
  expect(tools.map(({ operation }) => operation.security)).toEqual([
    [{ key: [] }],
    [],
    [{ key: [], bearer: ["write"] }, {}],
  ]);
});

it("offers each scheme when no security is stated", () => {
  expect(toolFor("GET /x", {}, declaring({ bearer, key })).security).toEqual([{ bearer: [] }, { key: [] }]);
});

it("reads Swagger 2.0's schemes, and leaves a relative token URL as it is", () => {
  const securityDefinitions = {
    login: { type: "basic" },
    app: { type: "oauth2", flow: "application", tokenUrl: "/token" },
  };
  expect(build(swagger({}, { securityDefinitions })).sources.api.securitySchemes).toEqual({
    login: { type: "http", scheme: "basic" },
    app: { type: "oauth2", tokenUrl: "/token" },
  });
});

it("warns of a scheme that is not declared, and keeps the operation", () => {
  const { security, problems } = toolFor("GET /x", {}, declaring({ bearer }, [{ baerer: [] }, { bearer: [] }]));
  expect(security).toEqual([{ bearer: [] }]);
  expect(problems).toMatchObject([{ code: "invalid-security", fix: 'Did you mean "bearer"?' }]);
});

it("drops the inputs that a scheme sends", () => {
  const parameters = [
    param("header", "x-shop"),
    described("query", "access_token", "OAuth access token."),
    described("query", "token", "Authentication token."),
  ];
  const requestBody = body(
    object({ token: { ...string, description: "Authentication token." }, text: string }, { required: ["token"] }),
  );
  const tool = toolFor(
    "POST /auth.revoke",
    { parameters, requestBody },
    declaring({ bearer, key }, [{ bearer: [], key: [] }]),
  );
  expect(tool.args).toEqual({ body: object({ text: string }) });
  expect(Object.keys(tool.sources.api.securitySchemes)).toEqual(["bearer", "key"]);
});

it("sends a required token header beside the bearer token, and still the bearer token alone", () => {
  const securityWith = (name) => {
    const parameters = [{ ...described("header", name, "Auth token."), required: true }];
    return toolFor("GET /x", { parameters }, declaring({ bearer }, [{ bearer: [] }])).security;
  };
  expect(securityWith("X-Token")).toEqual([{ bearer: [], x_token: [] }, { bearer: [] }]);
  expect(securityWith("token")).toEqual([{ bearer: [] }]);
});

it("adds a scheme for a credential that none would send", () => {
  const { args, security, sources } = toolFor("GET /x", { parameters: [param("header", "Authorization")] });
  expect([args, security]).toEqual([{}, [{ authorization: [] }]]);
  expect(sources.api.securitySchemes).toEqual({
    authorization: { type: "apiKey", in: "header", name: "Authorization", bearer: true, inferred: true },
  });
});

it.each([
  [true, [{ bearer: [], key: [] }]],
  [false, [{ bearer: [] }, { key: [] }]],
])("joins an API key to the declared security (required: %s)", (required, security) => {
  const parameters = [described("query", "key", "API key.", { required })];
  expect(toolFor("GET /x", { parameters }, declaring({ bearer }, [{ bearer: [] }])).security).toEqual(security);
});

it.each([
  ["/x", param("query", "pageToken")],
  ["/x", described("query", "token", "The invitation token.")],
  ["/x", described("query", "key", "The key of the setting.")],
  ["/x", described("query", "access_token", "The access token to revoke.")],
  ["/x", param("header", "Idempotency-Key")],
  ["/tokens/check", param("query", "access_token")],
  ["/keys/{api_key}", param("path", "api_key")],
])("keeps an input of %s that only looks like a credential (%#)", (path, parameter) => {
  const { args } = toolFor(`DELETE ${path}`, { parameters: [parameter] }, declaring({ bearer }, [{ bearer: [] }]));
  expect(Object.keys(args)).toEqual([parameter.name]);
});

it("keeps another service's token where a key signs the call", () => {
  const { args } = toolFor("POST /stores", { parameters: [param("query", "access_token")] }, declaring({ key }));
  expect(Object.keys(args)).toEqual(["access_token"]);
});
