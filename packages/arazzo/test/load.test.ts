import { buildMcpManifest, loadDescription } from "@toolweft/core";
import { createMcpRuntime } from "@toolweft/runtime";
import { describe, expect, it } from "vitest";
import { loadArazzo, workflowRunner } from "../src/index.ts";
import { arazzo, library, main, step, workflow } from "./documents.ts";
import { mockApi } from "./harness.ts";

/** Loads from `files`, whose keys are paths and URLs. Nothing touches a disk or a network. */
async function open(entry, files, options = {}) {
  const read = [];
  async function readFile(location) {
    read.push(location);
    if (!files[location]) throw Object.assign(new Error("absent"), { code: "ENOENT" });
    return JSON.stringify(files[location], null, 2);
  }
  const load = (location) =>
    loadDescription(location, { readFile, fetch: async (url) => new Response(await readFile(url)) });
  const { arazzo, sources, locate } = await loadArazzo(entry, { load, ...options });
  const found = [];
  const manifest = buildMcpManifest(Object.values(sources)[0] ?? library, {
    arazzo,
    sources,
    onProblem: (problem) => found.push(problem),
  });
  const problems = await locate(found.filter(({ severity }) => severity !== "info"));
  return { manifest, sources, read, problems, names: manifest.workflows.map(({ name }) => name) };
}

const naming = (urls, document) => ({
  ...document,
  sourceDescriptions: Object.entries(urls).map(([name, url]) => ({ name, url })),
});
const at = (source, operation) => ({ stepId: source, operationId: `$sourceDescriptions.${source}.${operation}` });
const calling = (source, id = "main") => ({ stepId: source, workflowId: `$sourceDescriptions.${source}.${id}` });
const simple = main([step("hours")]);

describe("loadArazzo", () => {
  it("brings in sources transitively, told by content, each once", async () => {
    const { sources, read, names, problems } = await open("./flows/a.json", {
      "./flows/a.json": naming(
        { shop: "../my%20api.json", b: "sub/b.json" },
        main([at("shop", "hours"), calling("b")]),
      ),
      "flows/sub/b.json": naming(
        { same: "../../my api.json", Shop: "other.json", a: "../a.json" },
        main([at("same", "news"), at("Shop", "news")]),
      ),
      "my api.json": library,
      "flows/sub/other.json": library,
    });
    expect([names, problems, Object.keys(sources), read.length]).toEqual([["main"], [], ["shop", "Shop_2"], 4]);
  });

  it("gives each source its own server and credentials", async () => {
    const { manifest } = await open("a.json", {
      "a.json": naming({ east: "east.json", west: "west.json" }, main([at("east", "account"), at("west", "account")])),
      "east.json": library,
      "west.json": library,
    });
    const [east, west] = [await mockApi(), await mockApi()];
    const options = {
      baseUrls: { east: east.url, west: west.url },
      credentials: { "east.card": "e", "west.card": "w" },
    };
    await createMcpRuntime(manifest, { ...options, workflows: workflowRunner() }).callTool("main");
    expect([east, west].map(({ requests }) => requests.map(({ headers }) => headers["x-card"]))).toEqual([
      ["e"],
      ["w"],
    ]);
  });

  it("resolves against $self, and knows a document by it", async () => {
    const $self = "https://flows.test/v1/a.json";
    const document = arazzo([workflow("main", [calling("me", "other")]), workflow("other", [step("hours")])], {
      $self,
    });
    const { read, names } = await open("a.json", {
      "a.json": naming({ api: "../api.json", me: $self }, document),
      "https://flows.test/api.json": library,
    });
    expect([read, names]).toEqual([
      ["a.json", "https://flows.test/api.json"],
      ["main", "other"],
    ]);
  });

  it("replaces a source, also where another document names it", async () => {
    const remote = "https://api.test/api.json";
    const files = {
      "a.json": naming({ shop: remote, b: "b.json" }, main([calling("b")])),
      "b.json": naming({ store: remote }, simple),
      "mine.json": library,
    };
    const { read, names } = await open("a.json", files, { overrides: { shop: "mine.json" } });
    expect([read, names]).toEqual([["a.json", "mine.json", "b.json"], ["main"]]);
    await expect(open("a.json", files, { overrides: { shpo: "mine.json" } })).rejects.toThrow('Did you mean "shop"');
  });

  it("binds a lone description to the only OpenAPI source", async () => {
    const description = { document: library, location: "given.json", locate: async (problems) => problems };
    const { sources, names } = await open("a.json", { "a.json": simple }, { description });
    expect([sources, names]).toEqual([{ api: description }, ["main"]]);
  });

  it("loses only the workflows that need a missing source", async () => {
    const document = arazzo([workflow("main", [at("gone", "hours")]), workflow("other", [at("here", "hours")])]);
    const { names, problems } = await open("a.json", {
      "a.json": naming({ gone: "gone.json", here: "api.json" }, document),
      "api.json": library,
    });
    expect(names).toEqual(["other"]);
    expect(problems).toMatchObject([
      {
        code: "unavailable-source",
        leftOut: "main",
        file: "a.json",
        line: 10,
        fix: expect.stringContaining("--source gone="),
      },
    ]);
  });

  it("keeps a fetched document from local files and from other origins", async () => {
    const entry = "https://flows.test/a.json";
    const fetched = (url, options, rest) =>
      open(
        entry,
        { [entry]: naming({ api: url }, { ...simple, ...rest }), "https://api.test/api.json": library },
        options,
      );
    for (const refused of [
      await fetched("file:///api.json", { allowRemote: true }),
      await fetched("api.json", {}, { $self: "file:///a.json" }),
    ]) {
      expect(refused).toMatchObject({ read: [entry], problems: [{ code: "local-reference" }] });
    }
    const problems = [{ code: "remote-reference", fix: expect.stringContaining("--allow-remote") }];
    expect(await fetched("//api.test/api.json")).toMatchObject({ read: [entry], problems });
    expect((await fetched("//api.test/api.json", { allowRemote: true })).names).toEqual(["main"]);
  });

  it("takes inputs from other files, and leaves a payload's $ref alone", async () => {
    const inputs = { properties: { loan: { $ref: "types/loan.json#/Loan" } } };
    const payload = { $ref: "data.json" };
    const { manifest, read } = await open("a.json", {
      "a.json": main([step("borrow", { requestBody: { payload } })], { inputs }),
      "types/loan.json": { Loan: { type: "object", properties: { days: { $ref: "#/Days" } } }, Days: { maximum: 30 } },
      "library.json": library,
    });
    const [{ inputSchema, flows }] = manifest.workflows;
    expect(inputSchema.properties.loan.properties.days).toEqual({ maximum: 30 });
    expect(flows.main.steps[0].body.payload.value).toEqual(payload);
    expect(read).not.toContain("data.json");
  });

  it("places a broken reference of inputs in the file that holds it", async () => {
    const { problems } = await open("a.json", {
      "a.json": arazzo([
        workflow("main", [step("hours")], { inputs: { $ref: "loan.json" } }),
        workflow("other", [step("hours")], { inputs: { $ref: "gone.json" } }),
      ]),
      "loan.json": { properties: { days: { $ref: "#/Days" } } },
      "library.json": library,
    });
    expect(problems).toMatchObject([
      { code: "unresolved-reference", leftOut: "main", file: "loan.json", line: 4 },
      { code: "unresolved-reference", leftOut: "other", file: "a.json", line: expect.any(Number) },
    ]);
  });

  it("knows an AsyncAPI source by its content", async () => {
    const files = {
      "a.json": naming({ bus: "bus.json" }, main([at("bus", "send")])),
      "bus.json": { asyncapi: "3.0.0" },
    };
    expect((await open("a.json", files)).problems).toMatchObject([{ code: "asyncapi-step", leftOut: "main" }]);
  });

  it("gives the line of an unknown version, also in another document", async () => {
    const files = { "a.json": naming({ b: "b.json" }, main([calling("b")])), "b.json": { ...simple, arazzo: "2.0.0" } };
    await expect(open("b.json", files)).rejects.toThrow("b.json:2:");
    expect((await open("a.json", files)).problems[0].message).toContain("b.json:2");
  });

  it("finds mistakes in queries", async () => {
    const successCriteria = ["regex", "jsonpath", "xpath"].map((type) => ({
      type,
      context: "$response.body",
      condition: "$[(",
    }));
    const { problems } = await open("a.json", {
      "a.json": main([step("hours", { successCriteria })]),
      "library.json": library,
    });
    expect(problems.map(({ code }) => code)).toEqual(Array(3).fill("invalid-query"));
  });
});
