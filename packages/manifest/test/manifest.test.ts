import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  nearestNames,
  parseJson,
  parseManifest,
  reformatJson,
  retryAfterMs,
  snakeCase,
  stringifyJson,
} from "@toolweft/manifest";
import * as fc from "fast-check";
import { createGenerator } from "ts-json-schema-generator";
import { expect, test } from "vitest";

const manifest = {
  manifestVersion: 1,
  server: { name: "things", version: "1", description: "Things" },
  sources: { api: { securitySchemes: {} } },
  tools: [
    {
      name: "act",
      title: "Act",
      description: "GET /x",
      inputSchema: { type: "object" },
      annotations: { readOnlyHint: true, idempotentHint: true },
      operation: {
        source: "api",
        id: "act",
        tags: [],
        method: "GET",
        path: "/x",
        params: [],
        security: [],
        responses: {},
      },
    },
  ],
  resources: [],
  workflows: [],
  schemas: {},
};

test("the published schema is that of today's types", () => {
  const path = fileURLToPath(new URL("../src/format.ts", import.meta.url));
  const generated = createGenerator({ path, skipTypeCheck: true, additionalProperties: true }).createSchema(
    "McpManifest",
  );
  expect(JSON.parse(readFileSync(new URL("../manifest.schema.json", import.meta.url), "utf8"))).toEqual(generated);
});

test("a stored manifest opens whole, also with a BOM", () => {
  expect(parseManifest(`\ufeff${JSON.stringify(manifest)}\r\n`)).toEqual(manifest);
});

test.each([
  ["{", "not JSON"],
  [{ openapi: "3.1.0" }, "no manifestVersion"],
  [{ ...manifest, manifestVersion: 2 }, "has version 2, and this Toolweft reads version 1"],
  [{ ...manifest, tools: [{ ...manifest.tools[0], name: 5 }] }, "damaged at /tools/0/name"],
])("%j is refused", (stored, cause) => {
  expect(() => parseManifest(stored, { file: "m.json" })).toThrow(new RegExp(`^m.json: .*${cause}`));
});

test("any integer keeps its digits through parsing and writing", async () => {
  await fc.assert(
    fc.property(fc.array(fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n })), fc.string(), (numbers, note) => {
      const text = `{"note":${JSON.stringify(note)},"numbers":[${numbers.join(",")}]}`;
      expect([stringifyJson(parseJson(text)), reformatJson(text).text]).toEqual([text, text]);
    }),
    { seed: 1 },
  );
});

test.each([
  ["getHTTPStatus", "get_http_status"],
  ["listURLs", "list_urls"],
  ["repos/get-content", "repos_get_content"],
  ["Créer été", "creer_ete"],
])("%s is %s in snake case", (given, expected) => expect(snakeCase(given)).toBe(expected));

test("only names that are near are offered", () => {
  expect(nearestNames("older_than", ["olderThan", "limit"])).toEqual(["olderThan"]);
  expect(nearestNames("nam", ["name", "ab"])).toEqual(["name"]);
});

test("Retry-After is read as seconds or as a date", () => {
  const waitFor = (value) => retryAfterMs({ headers: { "retry-after": value } }, Date.UTC(2030, 0, 1));
  expect(["2", "Tue, 01 Jan 2030 00:00:05 GMT", "soon"].map(waitFor)).toEqual([2000, 5000, undefined]);
});

test("JSON that is too deep to walk is refused by name", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(stringifyJson(parseJson(nested(1000)))).toBe(nested(1000));
  expect(() => parseJson(nested(200_000))).toThrow("deeper than the limit of 1000 levels");
});
