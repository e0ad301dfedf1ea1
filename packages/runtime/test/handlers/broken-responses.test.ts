import { buildMcpManifest } from "@toolweft/core";
import { describe, expect, test } from "vitest";
import { answering, describeApi, objectOf, served } from "./support.ts";

const gone = { $ref: "#/components/schemas/Gone" };
const components = { schemas: { Holder: objectOf({ inner: gone }) } };

describe.each([
  ["as its schema", { 200: answering(gone) }],
  ["in a field", { 404: answering({ type: "array", items: objectOf({ inner: gone }) }) }],
  ["in a named schema", { 404: answering({ $ref: "#/components/schemas/Holder" }) }],
  ["in a union", { 200: answering({ anyOf: [objectOf({}), gone] }) }],
  [
    "in a second media type",
    { 200: { content: { "application/json": { schema: {} }, "x/y+json": { schema: gone } } } },
  ],
  ["in a header", { 200: { headers: { "X-More": { schema: gone } } } }],
  ["in its place", { 200: gone }],
  ["in place of all", gone],
])("a response with a broken reference %s", (_, responses) => {
  const api = (more = {}) => describeApi({ "POST /a": { operationId: "act", responses, ...more } }, { components });

  test("is refused for handlers, whether or not it is a tool's", () => {
    const reason = /^[^.]*A response cannot be read, so handlers would send undeclared fields\. The reference .*Gone/;
    expect(() => served(api())).toThrow(reason);
    expect(() => served(api({ "x-internal": true }))).toThrow(reason);
  });

  test("costs a caller nothing", () => expect(buildMcpManifest(api()).tools).toHaveLength(1));
});
