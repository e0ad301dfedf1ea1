import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { documentKind, loadDescription, parseDescription } from "../src/index.ts";
import { loadDescription as loadFromDisk } from "../src/node.ts";
import { build, openapi } from "./helpers.ts";

const HEAD = "openapi: 3.0.3\ninfo: {title: T, version: '1'}\n";
const failure = (loading) => loading.then(() => undefined).catch((error) => error.problem);
const located = async (description) => description.locate(build(description).problems);
const disk = (files, reads = []) => ({
  async readFile(path) {
    reads.push(path);
    if (path in files) return files[path];
    throw Object.assign(new Error("missing"), { code: "ENOENT" });
  },
});
/** A web of pages, each a text or a function that answers. */
const web = (pages, asked = []) => ({
  async fetch(url, init) {
    asked.push({ url, headers: init.headers });
    const page = pages[url];
    return typeof page === "function" ? page() : new Response(page ?? "", { status: page ? 200 : 404 });
  },
});
const redirect = (location) => () => new Response(null, { status: 302, headers: { location } });
const usingParameter = (reference) =>
  `${HEAD}paths:\n  /x:\n    get:\n      parameters:\n        - $ref: '${reference}'\n`;
const DAY = "Day: {name: day, in: query}";

describe("text", () => {
  it("takes a BOM, CRLF, merge keys, bare dates and `no`", async () => {
    const lines = [
      "openapi: 3.0",
      "x-shared: &shared {parameters: [{name: day, in: query, schema: {type: string, enum: [2024-01-31, no]}}]}",
      "paths: {/x: {get: {<<: *shared}}}",
    ];
    const { tools } = build(await parseDescription(`\uFEFF${lines.join("\r\n")}`));
    expect(tools[0].inputSchema.properties.day.enum).toEqual(["2024-01-31", "no"]);
  });

  it.each([
    ["YAML", "swagger: 2.0\ninfo: {title: T, version: 1.10}", "1.10"],
    ["JSON", '{"openapi": 3.1, "info": {"title": "T", "version": 1.0}}', "1.0"],
  ])("keeps a numeric version as %s spells it", async (_, text, version) => {
    expect(build(await parseDescription(text)).server.version).toBe(version);
  });

  it.each(["YAML", "JSON"])("rounds no int64 in %s", async (format) => {
    const schemas = {
      kind: '{"type": "integer", "enum": [9007199254740993, 1]}',
      size: '{"type": "integer", "minimum": 0, "maximum": 9223372036854775807}',
    };
    const parameters = Object.entries(schemas).map(([name, s]) => `{"name": "${name}", "in": "query", "schema": ${s}}`);
    const json = `{"openapi": "3.0.0", "paths": {"/x": {"get": {"parameters": [${parameters}]}}}}`;
    const { tools } = build(await parseDescription(format === "YAML" ? `---\n${json}` : json));
    const { kind, size } = tools[0].inputSchema.properties;
    expect(JSON.stringify(kind)).toContain("9007199254740993");
    expect(size).toEqual({ type: "integer", minimum: 0, format: "int64" });
  });

  it("takes the last of two equal keys, and says where", async () => {
    const text = `${HEAD}paths:\n  /x:\n    get: {operationId: first}\n    get: {operationId: second}\n`;
    const { names, problems } = build(await parseDescription(text, { location: "api.yaml" }));
    expect(names).toEqual(["second"]);
    expect(problems).toMatchObject([{ code: "duplicate-key", file: "api.yaml", line: 6 }]);
  });

  it.each([
    ["syntax-error", '{\n  "openapi": "3.0.0"\n  "paths": {}\n}', 3, /comma expected/],
    ["syntax-error", `${HEAD}paths:\n  /x: [\n`, 5, /YAML/],
    ["not-a-description", "<!DOCTYPE html><title>Docs</title>", 1, /HTML/],
    ["not-a-description", '{"name": "a package"}', 1, /openapi/],
    ["not-a-description", "", 1, /empty/],
    ["limit-exceeded", `${HEAD}x: ${"[".repeat(500)}`, 3, /200/],
  ])("refuses with %s, the line and the cause (%#)", async (code, text, line, cause) => {
    const problem = await failure(parseDescription(text, { location: "api.txt" }));
    expect(problem).toMatchObject({ code, file: "api.txt", line, message: expect.stringMatching(cause) });
  });

  it("takes brackets and quoted lines that are indented less than YAML asks", async () => {
    const { document } = await parseDescription(`${HEAD}x-a:\n  list: [\n    x,\n  ]\n  text: "one\n  two"\n`);
    expect(document["x-a"]).toEqual({ list: ["x"], text: "one two" });
  });

  it("refuses aliases that multiply", async () => {
    const levels = Array.from(
      { length: 12 },
      (_, i) => `x-${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`).join(", ")}]`,
    );
    const problem = await failure(parseDescription(`${HEAD}x-0: &a0 [1]\n${levels.join("\n")}`));
    expect(problem.code).toBe("limit-exceeded");
  });

  it("leaves an Arazzo document and a manifest untouched", async () => {
    for (const [kind, document] of [
      ["arazzo", { arazzo: "1.0.1", info: { version: 1 }, inputs: { $ref: "other.yaml" } }],
      ["manifest", build(openapi({})).manifest],
    ]) {
      const loaded = await parseDescription(JSON.stringify(document));
      expect([documentKind(loaded.document), loaded.document]).toEqual([kind, document]);
    }
  });

  it.each([
    ["YAML", usingParameter("#/gone"), 7],
    ["JSON", JSON.stringify(openapi({ "/a/b": { get: { parameters: [{ $ref: "#/gone" }] } } }), null, 1), 12],
  ])("finds a problem's line in %s", async (_, text, line) => {
    const problems = await located(await parseDescription(text, { location: "api" }));
    expect(problems).toMatchObject([{ code: "unresolved-reference", file: "api", line }]);
  });

  it("leaves another description's problems alone", async () => {
    const foreign = { code: "x", severity: "error", message: "", file: "other.yaml", pointer: "/info" };
    expect(await (await parseDescription(HEAD)).locate([foreign])).toEqual([foreign]);
  });
});

describe("several files", () => {
  const files = {
    "api/main.yaml": `${HEAD}paths:
  /pets: {post: {$ref: 'operations/add pet.yaml'}}
  /lost: {get: {$ref: gone.yaml}}
  /odd: {get: {parameters: [{$ref: '../shared/parts.json#/Odd'}]}}
components: {schemas: {Name: {type: string, maxLength: 9}}}`,
    "api/operations/add pet.yaml":
      "requestBody: {content: {application/json: {schema: {$ref: ../../shared/pet.yaml}}}}",
    "shared/pet.yaml": `properties:
  name: {$ref: '../api/main.yaml#/components/schemas/Name'}
  mother: {$ref: '#'}
example: {$ref: never.yaml}`,
    "shared/parts.json": '{\n"Odd":\n{\n"$ref": "#/Missing"}}',
  };

  it("follows references across folders, back to the main file and in circles, reading each file once", async () => {
    const reads = [];
    const { tools } = build(
      await loadDescription("./api/main.yaml", disk({ ...files, "./api/main.yaml": files["api/main.yaml"] }, reads)),
    );
    const name = { type: "string", maxLength: 9 };
    expect(tools[0].inputSchema.$defs.pet.properties).toEqual({ name, mother: { $ref: "#/$defs/pet" } });
    expect(reads).toHaveLength(5);
  });

  it("loses only the operations whose file is missing or wrong, and names the place", async () => {
    expect(await located(await loadDescription("api/main.yaml", disk(files)))).toMatchObject([
      {
        leftOut: "GET /lost",
        file: "api/main.yaml",
        line: 5,
        message: expect.stringMatching(/gone.yaml.*no such file/),
      },
      { leftOut: "GET /odd", file: "shared/parts.json", line: 4, pointer: "/Odd/$ref" },
    ]);
  });

  it("follows a pointer through a section that is a file of its own", async () => {
    const main = `${usingParameter("#/components/parameters/Day")}components:
  parameters: {$ref: parameters.yaml}
  securitySchemes: {$ref: schemes.yaml}`;
    const parts = { "main.yaml": main, "parameters.yaml": DAY, "schemes.yaml": "login: {type: http, scheme: basic}" };
    const { tools } = build(await loadDescription("main.yaml", disk(parts)));
    expect(tools[0].operation).toMatchObject({ params: [{ name: "day" }], security: [{ login: [] }] });
  });

  it("fetches nothing for a reference that an $id answers", async () => {
    const asked = [];
    const schemas = { Tag: { $id: "https://shop.test/tag", type: "integer" } };
    const parameters = [{ name: "tag", in: "query", schema: { $ref: "https://shop.test/tag" } }];
    const text = JSON.stringify(openapi({ "/x": { get: { parameters } } }, { components: { schemas } }));
    const { tools } = build(await parseDescription(text, web({}, asked)));
    expect([tools[0].inputSchema.properties.tag, asked]).toEqual([{ type: "integer" }, []]);
  });
});

describe("URLs", () => {
  const API = "https://shop.test/api.yaml";

  it("follows references on its own origin, and keeps secrets out of the manifest", async () => {
    const asked = [];
    const pages = { [`${API}?key=k`]: usingParameter("parts.yaml#/Day"), "https://shop.test/parts.yaml": DAY };
    const { sources, tools } = build(
      await loadDescription("https://ada:pw@shop.test/api.yaml?key=k", web(pages, asked)),
    );
    expect([sources.api.fetchedFrom, Object.keys(tools[0].inputSchema.properties)]).toEqual([API, ["day"]]);
    expect(asked[0].headers.authorization).toBe(`Basic ${btoa("ada:pw")}`);
  });

  it.each([
    ["a reference", "https://other.test/parts.yaml#/Day"],
    ["a redirect", "moved.yaml#/Day"],
  ])("needs allowRemote for %s to another origin", async (_, reference) => {
    const asked = [];
    const other = "https://other.test/parts.yaml";
    const pages = { [API]: usingParameter(reference), "https://shop.test/moved.yaml": redirect(other), [other]: DAY };
    await expect(loadDescription(API, web(pages, asked))).rejects.toThrow(/other\.test.*--allow-remote/);
    expect(asked.map(({ url }) => url)).not.toContain(other);
    expect(build(await loadDescription(API, { ...web(pages), allowRemote: true })).names).toEqual(["get_x"]);
  });

  it("never reads a local file for a fetched one, even when a local description leads to it", async () => {
    const reads = [];
    const options = {
      ...disk({ "main.yaml": usingParameter(`${API}#/Day`) }, reads),
      ...web({ [API]: "Day: {$ref: 'file:///private.yaml'}" }),
      allowRemote: true,
    };
    expect(await failure(loadDescription("main.yaml", options))).toMatchObject({
      code: "local-reference",
      file: API,
      line: 1,
    });
    expect(reads).toEqual(["main.yaml"]);
  });

  it("does not let a redirect change the host that credentials may go to", async () => {
    const pages = { [API]: redirect("https://other.test/api.yaml"), "https://other.test/api.yaml": HEAD };
    expect((await loadDescription(API, web(pages))).fetchedFrom).toBe(API);
  });

  it.each([
    [undefined, /404/],
    [redirect(API), /redirects more than/],
    [() => Promise.reject(new TypeError("fetch failed", { cause: new Error("connect ECONNREFUSED") })), /ECONNREFUSED/],
  ])("says why a URL cannot be fetched (%#)", async (page, cause) => {
    const problem = await failure(loadDescription(API, web({ [API]: page })));
    expect(problem).toMatchObject({ code: "unreachable-url", file: API, message: expect.stringMatching(cause) });
  });
});

describe("the Node entry", () => {
  const folder = mkdtempSync(join(tmpdir(), "toolweft-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  it("reads files of any extension", async () => {
    writeFileSync(join(folder, "api.txt"), usingParameter("parts#/Day"));
    writeFileSync(join(folder, "parts"), DAY);
    expect(build(await loadFromDisk(join(folder, "api.txt"))).names).toEqual(["get_x"]);
  });

  it("names a missing file and a folder", async () => {
    await expect(loadFromDisk(join(folder, "gone.yaml"))).rejects.toThrow(/gone\.yaml: There is no such file/);
    await expect(loadFromDisk(folder)).rejects.toThrow(/is a folder/);
  });
});
