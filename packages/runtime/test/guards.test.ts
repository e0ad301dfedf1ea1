import { buildMcpManifest } from "@toolweft/core";
import { parseManifest } from "@toolweft/manifest";
import { createMcpRuntime } from "@toolweft/runtime";
import { createSearch } from "@toolweft/runtime/search";
import { describe, expect, test } from "vitest";
import { bodyOf, describeApi, integer, objectOf, oneOperation, parameter, string, textOf } from "./support.ts";

const stored = (description, curation, fetch = expect.unreachable) =>
  createMcpRuntime(parseManifest(JSON.stringify(buildMcpManifest(description, curation))), { fetch });
const map = { type: "object", additionalProperties: true };

describe("fixed and capped values", () => {
  const items = oneOperation("GET /items", {
    parameters: [
      parameter("query", "tenant"),
      parameter("query", "limit", { ...integer, default: 5 }),
      parameter("query", "filter", map),
      parameter("query", "raw", string, { allowReserved: true }),
      parameter("cookie", "tenant"),
      parameter("cookie", "prefs", map),
    ],
  });
  const guards = { fixed: { tenant: "mine" }, limitCap: 10 };
  const queryOf = async (curation, args) =>
    [...new URL((await stored(items, curation).previewCall("act", args)).url).searchParams].map((pair) =>
      pair.join(": "),
    );

  test.each([
    [{ filter: { tenant: "evil", limit: "1000", q: "a" } }, ["q: a", "tenant: mine"]],
    [{ filter: { Tenant: "evil", "tenant[]": "evil", "limit[0]": 99 }, limit: 7 }, ["limit: 7", "tenant: mine"]],
    [{ raw: "a&tenant=evil" }, ["raw: a&tenant=evil", "tenant: mine"]],
  ])("have no rival in %j", async (args, query) => expect(await queryOf(guards, args)).toEqual(query));

  test("have none among the keys of a fixed object, or in cookies", async () => {
    expect(await queryOf({ fixed: { filter: { raw: "ours" } } }, { raw: "evil" })).toEqual(["raw: ours"]);
    const { headers } = await stored(items, guards).previewCall("act", { prefs: { tenant: "evil", a: "1" } });
    expect(headers.cookie).toBe("a=1; tenant=mine");
  });

  test.each([
    ["application/x-www-form-urlencoded", "a=1&tenant=mine"],
    ["application/json", '{"meta":{"tenant":"evil","a":1},"tenant":"mine"}'],
  ])("have none in a body of %s", async (type, sent) => {
    const schema = objectOf({ tenant: string, meta: map }, { additionalProperties: true });
    const requestBody = bodyOf(schema, type, {
      encoding: { meta: { style: "form", explode: true, allowReserved: true } },
    });
    const api = stored(oneOperation("POST /x", { requestBody }), guards);
    const body = { meta: { tenant: "evil", a: 1 }, TENANT: "evil" };
    expect((await api.previewCall("act", { body })).body).toBe(sent);
  });

  const looser = { defaults: { tenant: "other" }, limitCap: 90 };
  test.each([{ operations: [{ match: "act", ...looser }] }, { apis: { api: looser } }])("outlast %j", async (more) => {
    expect(await queryOf({ ...guards, ...more }, {})).toEqual(["tenant: mine"]);
    await expect(queryOf({ ...guards, ...more }, { tenant: "evil" })).rejects.toThrow(/no argument "tenant"/);
    await expect(queryOf({ ...guards, ...more }, { limit: 90 })).rejects.toThrow(/<= 10/);
  });

  test("hold for a workflow's step, whose values no schema checks", () => {
    const api = stored(items, guards);
    const { operation } = api.catalogue.tool("act");
    const step = (param, value) =>
      api.workflowHost().preview({ operation, values: [{ param, value, verbatim: true }] });
    const limit = { in: "query", name: "limit" };
    expect(step(limit, "10").url).toMatch(/\?limit=10&tenant=mine$/);
    for (const size of [11, "100", 0, "all", [1, 50]]) expect(() => step(limit, size)).toThrow(/from 1 to 10/);
    expect(step({ in: "querystring", name: "q" }, "t%65nant=evil&limit=99&a=1").url).toMatch(/\?a=1&tenant=mine$/);
  });

  test.each([
    ["max_tokens", false],
    ["maxOutputTokens", false],
    ["token_type", false],
    ["tokenizer", false],
    ["secret_name", false],
    ["access_token", true],
    ["tokens", true],
    ["secret_id", true],
  ])("%s is taken for a credential: %s", (name, isRefused) => {
    const description = oneOperation("GET /x", { parameters: [parameter("header", `x-${name}`)] });
    const building = expect(() => buildMcpManifest(description, { fixed: { [`x-${name}`]: "100" } }));
    (isRefused ? building : building.not).toThrow(/looks like a credential/);
  });
});

test("search offers no supplier for a value that the owner gives", () => {
  const query = (name) => parameter("query", name, string, { required: true });
  const description = describeApi({
    "GET /accounts": { operationId: "listAccounts" },
    "GET /teams": { operationId: "listTeams" },
    "POST /accounts/{account_id}/faxes": {
      operationId: "sendFax",
      parameters: [parameter("path", "account_id"), query("team_id"), query("lang")],
    },
  });
  const found = (curation) =>
    JSON.stringify(createSearch(stored(description, curation).catalogue).search("send a fax"));
  const curation = { fixed: { account_id: "1", team_id: "2" }, defaults: { lang: "en" } };
  expect(found({})).toMatch(/account_id for send_fax/);
  expect(found({})).toMatch(/team_id for send_fax/);
  expect(found(curation)).not.toMatch(/for send_fax/);
  expect(buildMcpManifest(description, curation).tools[2].outline).toEqual({
    inputs: ["lang"],
    supplied: ["account_id"],
  });
});

describe("an excluded operation's path", () => {
  const name = { parameters: [parameter("path", "name")] };
  const files = describeApi({
    "GET /files/{name}": { operationId: "file", ...name },
    "DELETE /files/{name}": { operationId: "drop", ...name },
    "GET /tree/{+name}": { operationId: "tree", ...name },
    "GET /files/secret": { tags: ["shut"] },
    "GET /files/$count/": { tags: ["shut"] },
    "GET /files/{name}.key": { tags: ["shut"], ...name },
    "GET /tree/{name}/keys": { tags: ["shut"], ...name },
    "GET /{name}/public": { tags: ["shut"], ...name },
  });
  const api = stored(files, { exclude: "tag:shut" });

  test.each([
    ["file", "secret"],
    ["file", "SECRET"],
    ["file", "$count"],
    ["file", "a.key"],
    ["tree", "a/keys"],
    ["tree", "a/keys/"],
  ])("is not reached by %s with %s", async (tool, name) =>
    expect(textOf(await api.callTool(tool, { name }))).toMatch(/^Nothing was sent.*excluded/),
  );

  test.each([
    ["file", "secrets"],
    ["file", "public"],
    ["drop", "secret"],
    ["tree", "a/b/keys"],
  ])("is not in the way of %s with %s", async (tool, name) =>
    expect((await api.previewCall(tool, { name })).url).toContain(name),
  );

  test("is not stored where nothing is excluded", () =>
    expect(JSON.stringify(buildMcpManifest(files, { include: "file" }))).not.toContain("excludedRoutes"));
});
