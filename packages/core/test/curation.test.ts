import { describe, expect, it } from "vitest";
import { compareTools, openCatalogue, readApi } from "../src/index.ts";
import { body, build, compile, integer, list, object, openapi, param, ref, string } from "./helpers.ts";

const id = param("path", "id", string, { required: true });
const shop = openapi({
  "/pets": {
    get: { operationId: "listPets", tags: ["pets"], summary: "List pets" },
    post: { operationId: "addPet", tags: ["pets"] },
  },
  "/pets/{id}": { delete: { operationId: "deletePet", tags: ["pets", "admin"], parameters: [id] } },
  "/pets/{id}/photos": { get: { operationId: "pets.photos/List", parameters: [id] } },
  "/countries": { get: { operationId: "getCountries", tags: ["Reference data"] } },
});
const namesWith = (options) => build(shop, options).names;
const toolWith = (operation, options, rest = {}) =>
  build(openapi({ "/x/{id}": { post: operation } }, rest), options).tools[0];

describe("filters", () => {
  it.each([
    ["tag:PETS", ["list_pets", "add_pet", "delete_pet"]],
    ["admin", ["delete_pet"]],
    ["/pets/*", ["delete_pet"]],
    ["path:/pets/**", ["list_pets", "add_pet", "delete_pet", "pets_photos_list"]],
    ["POST /pets", ["add_pet"]],
    ["DELETE", ["delete_pet"]],
    ["name:*_pet", ["add_pet", "delete_pet"]],
    [
      ["listPets", "method:post"],
      ["list_pets", "add_pet"],
    ],
    [{ tag: "pets", method: ["GET", "DELETE"] }, ["list_pets", "delete_pet"]],
    [({ path }, { name }) => path === "/pets" && name !== "add_pet", ["list_pets"]],
  ])("include %j", (include, names) => expect(namesWith({ include })).toEqual(names));

  it("lets an exclusion win over an inclusion and a pin, and reports each reason", () => {
    const { names, resources, problems } = build(shop, {
      include: "pets",
      pin: "deletePet",
      exclude: "admin",
      readOnly: true,
    });
    expect([names, resources]).toEqual([["list_pets"], []]);
    expect(problems.map(({ code }) => code)).toEqual(["read-only", "excluded", "not-included", "not-included"]);
  });

  it("lists what is pinned, also a resource", () => {
    const { tools } = build(shop, { include: "addPet", pin: "getCountries" });
    expect(tools.map(({ name, pinned }) => [name, pinned])).toEqual([
      ["add_pet", undefined],
      ["get_countries", true],
    ]);
  });

  it.each([
    [{ include: "tag:pest" }, /Did you mean "pets"/],
    [{ exclude: { tag: ["pets", "admn"] } }, /Did you mean "admin"/],
    [{ pin: "/pet/**" }, /Did you mean "\/pets\/\*\*"/],
    [{ exclude: "PUT" }, /No method is "PUT"/],
    [{ exclude: "DELETE /pets" }, /all must match the same one/],
    [{ include: () => false }, /include function matches no operation/],
    [{ toolName: { listPet: "all" } }, /Did you mean "list_pets"/],
    [{ fixed: { ids: 1 } }, /fixed names "ids".*Did you mean "id"/],
    [{ include: { tags: "pets" } }, /include.tags is no known key. Did you mean "tag"/],
    [{ layout: "flatt" }, /layout must be one of body, flat, grouped/],
    [{ maxDepth: 0 }, /at least 1/],
    [{ apis: { shop: {} } }, /"shop", which is no source/],
    [{ headers: { Authorization: "Bearer abc" } }, /looks like a credential/],
  ])("refuses %j", (options, message) => expect(() => build(shop, options)).toThrow(message));

  it("converts no operation in order to list", () => {
    const api = readApi(openapi({ "/a": { get: { operationId: "a", tags: ["t"], parameters: [ref("Gone")] } } }));
    const problems = [];
    const catalogue = openCatalogue(api, {
      include: "t",
      layout: "flat",
      host: "gemini",
      onProblem: (p) => problems.push(p),
    });
    expect([catalogue.entries.length, problems]).toEqual([1, []]);
  });
});

describe("names and texts", () => {
  it("preserves, prefixes and renames", () => {
    expect(namesWith({ naming: "preserve", prefix: "shop", toolName: { "DELETE /pets/*": "shop_addPet" } })).toEqual([
      "shop_listPets",
      "shop_addPet_2",
      "shop_addPet",
      "shop_pets_photos_List",
    ]);
    expect(namesWith({ toolName: ({ method }) => (method === "POST" ? "new pet" : undefined) })).toContain("new_pet");
  });

  it("keeps the server's own names free, and a name the same under any filter", () => {
    const twins = openapi({
      "/a": { get: { operationId: "searchTools" } },
      "/b": { get: { operationId: "search_tools" } },
    });
    expect(build(twins).names).toEqual(["search_tools_2", "search_tools_3"]);
    expect(build(twins, { exclude: "search_tools_2" }).names).toEqual(["search_tools_3"]);
  });

  it("gives each of several APIs its own curation", () => {
    const apis = { eu: { include: "listPets" }, us: { prefix: "", readOnly: true, exclude: "/pets/*/photos" } };
    expect(build(shop, { sources: { eu: shop, us: structuredClone(shop) }, apis }).names).toEqual([
      "eu_list_pets",
      "list_pets",
    ]);
  });

  it.each([
    ["Compare A vs. B, e.g.\nby J. R. Smith. Then more.", {}, "Compare A vs. B, e.g. by J. R. Smith. — POST /x/{id}"],
    [undefined, {}, "POST /x/{id}"],
    ["One two three four five six", { descriptionChars: 30 }, "One two three… — POST /x/{id}"],
  ])("describes %j in a sentence", (description, options, expected) => {
    expect(toolWith({ description }, { descriptionStyle: "sentence", ...options }).description).toBe(expected);
  });

  it("takes titles, descriptions, hints and extras from rules and functions", () => {
    const { tools } = build(shop, {
      title: "{method} {path}",
      extras: ({ tags }) => ({ tags }),
      hints: { openWorld: true, destructive: ({ method }) => (method === "POST" ? false : undefined) },
      operations: [
        { match: "listPets", description: "{summary}, slowly", hints: { readOnly: false }, extras: { cost: 2 } },
      ],
    });
    expect(tools[0]).toMatchObject({
      title: "GET /pets",
      description: "List pets, slowly",
      extras: { tags: ["pets"], cost: 2 },
    });
    expect([tools[0].annotations, tools[0].operation.writes]).toEqual([
      { readOnlyHint: false, idempotentHint: false, openWorldHint: true },
      true,
    ]);
    expect(tools.slice(1, 3).map(({ annotations }) => annotations.destructiveHint)).toEqual([false, true]);
  });
});

describe("schemas", () => {
  const pet = object({ id: integer, name: string, "a b": string }, { required: ["name"] });
  const parameters = [id, param("query", "id"), param("header", "X-A")];

  it("lays a plain body out flat, and requires its fields once one is sent", () => {
    const { inputSchema } = toolWith({ parameters, requestBody: body(pet) }, { layout: "flat" });
    expect(Object.keys(inputSchema.properties)).toEqual(["id", "id_query", "X-A", "id_body", "name", "a_b"]);
    expect(
      [{ id: "1" }, { id: "1", id_body: 2 }, { id: "1", id_body: 2, name: "n" }].map((args) =>
        compile(inputSchema)(args),
      ),
    ).toEqual([true, false, true]);
  });

  it.each([list(pet), { oneOf: [pet, string] }, { type: "object" }])("keeps %j under body", (schema) => {
    expect(toolWith({ requestBody: body(schema) }, { layout: "flat" }).inputSchema.properties).toHaveProperty("body");
  });

  it("groups arguments by their place", () => {
    const { inputSchema } = toolWith(
      { parameters: [...parameters, param("cookie", "c")], requestBody: body(pet) },
      { layout: "grouped" },
    );
    expect(Object.keys(inputSchema.properties).sort()).toEqual([
      "cookies",
      "headers",
      "pathParams",
      "queryParams",
      "requestBody",
    ]);
    expect(inputSchema.required).toEqual(["pathParams"]);
  });

  it("lists deeper objects by their type, also through a cycle", () => {
    const components = { schemas: { Node: object({ name: string, kids: list(ref("Node")) }) } };
    const { inputSchema } = toolWith({ requestBody: body(ref("Node")) }, { maxDepth: 2 }, { components });
    const level = (inner) => object({ name: string, kids: list(inner) });
    expect([inputSchema.properties.body, inputSchema.$defs]).toEqual([level(level({ type: "object" })), undefined]);
  });

  it("caps a page size and corrects its description, and leaves a credit limit alone", () => {
    const limit = param(
      "query",
      "per_page",
      { ...integer, maximum: 1000, default: 100 },
      { description: "From 1 to 1,000" },
    );
    const { properties } = toolWith(
      { parameters: [limit], requestBody: body(object({ limit: integer })) },
      { limitCap: 25 },
    ).inputSchema;
    expect(properties.per_page).toEqual({
      description: "From 1 to 25",
      type: "integer",
      minimum: 1,
      maximum: 25,
      default: 25,
    });
    expect(properties.body).toEqual(object({ limit: integer }));
  });

  it("keeps examples on request", () => {
    const operation = {
      parameters: [param("query", "q", string, { example: "cats" })],
      requestBody: body(pet, "application/json", { example: { name: "Rex" } }),
    };
    const { properties } = toolWith(operation, { examples: true, layout: "flat" }).inputSchema;
    expect([properties.q.examples, properties.name.examples]).toEqual([["cats"], ["Rex"]]);
  });
});

describe("changes", () => {
  const versionWith = (schema) =>
    build(openapi({ "/x": { post: { operationId: "act", requestBody: body(schema) } } })).manifest;
  const old = object({ size: { enum: ["s", "m"] }, tags: list({ ...string, maxLength: 9 }) });

  it.each([
    [{ size: { enum: ["s"] } }, {}, true, 'argument body.size no longer takes "m"'],
    [{ size: { enum: ["s", "m", "l"] } }, {}, false, 'argument body.size also takes "l"'],
    [{ size: undefined }, {}, true, "argument body.size is removed"],
    [{ tags: list({ ...string, maxLength: 5 }) }, {}, true, "argument body.tags[] has maxLength 5"],
    [{ tags: list(integer) }, {}, true, "argument body.tags[] is no longer of type string"],
    [{ note: string }, {}, false, "argument body.note is new"],
    [{}, { required: ["size"] }, true, "argument body.size is now required"],
  ])("tells whether %j %j breaks a caller", (fields, rest, breaking, message) => {
    const now = JSON.parse(JSON.stringify(object({ ...old.properties, ...fields }, rest)));
    expect(compareTools(versionWith(old), versionWith(now))).toEqual([{ name: "act", breaking, message }]);
  });

  it("tells a rename from a removal, and notices a read that now writes", () => {
    const now = build(shop, {
      toolName: { addPet: "create" },
      exclude: "/countries",
      operations: [{ match: "listPets", hints: { readOnly: false } }],
    });
    expect(compareTools(build(shop).manifest, now.manifest).map(({ name, message }) => `${name} ${message}`)).toEqual([
      "list_pets is no longer read-only",
      "add_pet is renamed to create",
      "reference://countries is removed",
      "create is added",
    ]);
  });
});
