import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildMcpManifest } from "@toolweft/core";
import { typeFiles } from "@toolweft/project/types";
import { loadTypeSpec, TYPESPEC_CURATION } from "@toolweft/typespec";
import { expect, test } from "vitest";
import { configWith, emit, emitted, IMPORTS, projectWith, service, textIn } from "./support.ts";

const ORDERS = service(`
model Order { @visibility(Lifecycle.Read) id: string; @visibility(Lifecycle.Create) coupon: string; extras: Record<int32>; }
@route("/orders") interface Orders {
  /** Places an order, which is charged at once. */
  @summary("Place an order") @tag("buying") @post place(@body order: Order): Order;
  list(): Order[];
}`);

test("it writes the files that the published OpenAPI gives, and they never import it", async () => {
  const openapi = {
    "emitter-output-dir": "{project-root}/published",
    "file-type": "json",
    "operation-id-strategy": "fqn",
  };
  const config = configWith({}, ["@typespec/openapi3", "@toolweft/typespec"], { "@typespec/openapi3": openapi });
  const { folder, diagnostics, toolsIn } = await emitted(
    ORDERS.replace("@service", '@service(#{ title: "Till" })'),
    config,
  );
  expect(diagnostics).toEqual([]);

  const published = JSON.parse(textIn(folder, "published/openapi.json"));
  for (const [path, text] of typeFiles(buildMcpManifest(published, { ...TYPESPEC_CURATION, forHandlers: true }))) {
    expect(textIn(folder, `out/${path}`)).toBe(text);
    expect(text).not.toMatch(/from "(@toolweft\/typespec|@typespec)/);
  }
  expect(toolsIn()[0].operation.id).toBe("Orders.place");
});

test("names, titles, descriptions, tags and visibility come from TypeSpec's own decorators", async () => {
  const { folder, toolsIn } = await emitted(ORDERS, configWith({ tags: ["buying"] }));
  const [tool, ...others] = toolsIn();
  expect([tool.name, tool.title, tool.description, others]).toEqual([
    "Orders_place",
    "Place an order",
    "Places an order, which is charged at once.",
    [],
  ]);
  expect(Object.keys(tool.inputSchema.properties.body.properties)).toEqual(["coupon", "extras"]);
  expect(textIn(folder, "out/schemas.ts")).not.toContain("coupon");
  expect(textIn(folder, "out/types.ts")).toMatch(/extends Tools<Caller> \{[^}]*Orders_list/);
});

test("the skill is written on request, and goes when it is no longer wanted", async () => {
  const { folder } = await emitted(ORDERS, configWith({ skill: true, "server-name": "shop" }));
  expect(textIn(folder, "out/skills/shop/SKILL.md")).toContain("name: shop");
  writeFileSync(join(folder, "tspconfig.yaml"), JSON.stringify(configWith()));
  expect([await emit(folder), existsSync(join(folder, "out/skills/shop/SKILL.md"))]).toEqual([[], false]);
});

test("a file that is no longer written stays if someone has put their own in its place", async () => {
  const { folder } = await emitted(ORDERS, configWith(), {
    "out/.toolweft-typespec.json": ["v1/index.ts"],
    "out/v1/index.ts": "export const mine = 1;",
  });
  expect(textIn(folder, "out/v1/index.ts")).toBe("export const mine = 1;");
});

const SEVERAL = `${IMPORTS}
@service @versioned(Versions) @server("http://127.0.0.1/{version}", "", { version: Versions }) namespace Shop {
  enum Versions { v1, v2 }
  @route("/a") op old(): void;
  @route("/b") @tag("new") @added(Versions.v2) op fresh(): void;
}
@service namespace Stock { op count(): int32; }`;

test("each service and version gets a folder, and a tag need only match in one", async () => {
  const all = await emitted(SEVERAL);
  expect(["Shop/v1", "Shop/v2", "Stock"].map(all.namesIn)).toEqual([["old"], ["old", "fresh"], ["count"]]);
  expect(JSON.parse(textIn(all.folder, "out/Stock/manifest.json")).server.name).toBe("stock");
  for (const version of ["v1", "v2"]) {
    expect(textIn(all.folder, `out/Shop/${version}/manifest.json`)).toContain(`"http://127.0.0.1/${version}"`);
  }
  const latest = await emitted(SEVERAL, configWith({ version: "latest", tags: ["new"] }));
  expect([latest.diagnostics, latest.namesIn("Shop"), latest.namesIn("Stock")]).toEqual([[], ["fresh"], []]);
});

test("loading picks one service and version, and names the choices", async () => {
  const file = join(projectWith({ "main.tsp": SEVERAL }), "main.tsp");
  const pathsOf = async (choice) => Object.keys((await loadTypeSpec(file, choice)).document.paths);
  expect([await pathsOf({ service: "Shop" }), await pathsOf({ service: "Shop", version: "v1" })]).toEqual([
    ["/a", "/b"],
    ["/a"],
  ]);
  await expect(loadTypeSpec(file)).rejects.toThrow("Its services are: Shop, Stock.");
  const broken = join(projectWith({ "main.tsp": "\nop read(): Missing;" }), "main.tsp");
  await expect(loadTypeSpec(broken)).rejects.toThrow(/main\.tsp:2: Unknown identifier Missing/);
});

test("loading gives the tools that the emitter's options choose, and refuses options that it cannot follow", async () => {
  const load = (config, source = SEVERAL) =>
    loadTypeSpec(join(projectWith({ "main.tsp": source, "tspconfig.yaml": config }), "main.tsp"), { service: "Shop" });
  const config = configWith({ tags: ["buying"], "server-name": "till" });
  const description = await load(config, ORDERS);
  expect(JSON.stringify(buildMcpManifest(description, { ...description.curation, forHandlers: true }))).toBe(
    JSON.stringify(JSON.parse(textIn((await emitted(ORDERS, config)).folder, "out/manifest.json"))),
  );
  expect(buildMcpManifest(description).tools.map(({ operation }) => operation.id)).toEqual(["Orders_place"]);
  expect(Object.keys((await load(configWith({ version: "v1" }))).document.paths)).toEqual(["/a"]);

  await expect(load(configWith({ tags: ["nwe"] }))).rejects.toThrow('No operation has the tag "nwe"');
  await expect(load(configWith({ tag: ["new"] }))).rejects.toThrow('the option "tag" is unknown');
  await expect(load(configWith({ tags: "new" }))).rejects.toThrow('the option "tags" must be of type array');
  await expect(load("options: [")).rejects.toThrow("tspconfig.yaml");
});

test("a body that cannot be checked or carried gets a warning at its operation", async () => {
  const operations = [
    ["uncarried-body", '@route("/a") @get op find(@body filter: Item): void;'],
    ["unchecked-body", '@route("/b") op add(@header contentType: "application/xml", @body item: Item): void;'],
    [
      "uncarried-body",
      '@route("/c") op put(@header contentType: "application/json" | "application/xml", @body item: Item): void;',
    ],
    [
      "uncarried-body",
      '@route("/f") op mix(@header contentType: "multipart/mixed", @multipartBody parts: [HttpPart<string>]): void;',
    ],
    ["unchecked-body", '@route("/d") op read(): { @header contentType: "application/xml"; @body item: Item };'],
    ["uncarried-body", '@route("/e") op watch(): { @header contentType: "text/event-stream"; @body events: string };'],
  ];
  const { diagnostics, namesIn } = await emitted(
    service(`model Item { id: string }\n${operations.map(([, line]) => line).join("\n")}`),
  );
  expect(diagnostics.map(({ code, source }) => [code, source])).toEqual(operations);
  expect(namesIn()).toHaveLength(operations.length);
});

test.each([
  [{ tags: ["buyng"] }, "unmatched-tag", 'Did you mean "buying"?'],
  [{ version: "v9" }, "unknown-version", "There are: none."],
])("the option %j is an error at the service, and nothing is written", async (options, code, said) => {
  const { folder, diagnostics } = await emitted(ORDERS, configWith(options));
  expect(diagnostics).toEqual([
    { code, severity: "error", message: expect.stringContaining(said), source: "@service namespace Shop;" },
  ]);
  expect(existsSync(join(folder, "out"))).toBe(false);
});

test.each([
  ["before", ["@typespec/openapi3", "@toolweft/typespec"], "openapi"],
  ["after", ["@toolweft/typespec", "@typespec/openapi3"], "manifestVersion"],
])("an emitter that writes the same file %s this one is an error, and the first file stays", async (_, order, kept) => {
  const rival = { "emitter-output-dir": "{project-root}/out", "output-file": "manifest.json" };
  const { folder, diagnostics } = await emitted(ORDERS, configWith({}, order, { "@typespec/openapi3": rival }));
  expect(diagnostics).toMatchObject([{ code: "output-conflict", source: "@service namespace Shop;" }]);
  expect(JSON.parse(textIn(folder, "out/manifest.json"))).toHaveProperty(kept);
  expect(readdirSync(join(folder, "out")).includes("index.ts")).toBe(kept !== "openapi");
});

test("an answer whose schema is elsewhere is an error, since none of its fields could be held back", async () => {
  const { folder, diagnostics } = await emitted(
    `import "@typespec/openapi3";\n${service('@OpenAPI.useRef("common.json#/Item") model Item {}\nop read(): Item;')}`,
  );
  const message = expect.stringMatching(/undeclared fields.*"common.json#\/Item" leads nowhere/);
  expect(diagnostics).toEqual([{ code: "emit-failed", severity: "error", message, source: "op read(): Item;" }]);
  expect(existsSync(join(folder, "out"))).toBe(false);
});
