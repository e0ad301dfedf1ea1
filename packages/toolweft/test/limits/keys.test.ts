import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseJson, reformatJson, stringifyJson } from "@toolweft/manifest";
import { mergeHostConfig } from "@toolweft/project";
import { typeFiles } from "@toolweft/project/types";
import {
  buildMcpManifest,
  createMcpRuntime,
  hostConfig,
  parseArazzo,
  parseOverlay,
  skillFiles,
  withOverlays,
} from "toolweft";
import { describe, expect, test } from "vitest";
import { compileSelect } from "../../../server/src/results/select.ts";
import {
  bodyOf,
  describeApi,
  flowsOf,
  folderWith,
  loopback,
  MODERN,
  objectOf,
  parameter,
  serve,
  string,
  textOf,
  toolweft,
} from "./support.ts";

// Each document says KEY wherever a name is its author's to choose.
const thing = { $ref: "#/components/schemas/KEY" };
const answer = { 200: { description: "Done", ...bodyOf(thing) } };
const taking = (operationId, rest) => ({ operationId, tags: ["KEY"], responses: answer, ...rest });
const API = describeApi(
  {
    "GET /path/{KEY}": taking("inPath", { parameters: [parameter("path", "KEY")] }),
    "GET /query": taking("inQuery", { parameters: [{ $ref: "#/components/parameters/KEY" }] }),
    "GET /header": taking("inHeader", { parameters: [parameter("header", "KEY")] }),
    "GET /cookie": taking("inCookie", { parameters: [parameter("cookie", "KEY")] }),
    "GET /deep": taking("deep", { parameters: [parameter("query", "body", thing, { style: "deepObject" })] }),
    "POST /json": taking("json", { requestBody: bodyOf(thing) }),
    "POST /form": taking("form", {
      requestBody: bodyOf(thing, "application/x-www-form-urlencoded", { encoding: { KEY: { explode: true } } }),
    }),
    "POST /parts": taking("parts", { requestBody: bodyOf(thing, "multipart/form-data") }),
    "GET /signed": taking("KEY", { security: [{ KEY: [] }] }),
  },
  {
    tags: [{ name: "KEY" }],
    servers: [{ url: "http://127.0.0.1:1/{KEY}", variables: { KEY: { default: "v1" } } }],
    components: {
      schemas: { KEY: { allOf: [objectOf({ KEY: string }, { required: ["KEY"] }), objectOf({ next: thing })] } },
      parameters: { KEY: parameter("query", "KEY") },
      securitySchemes: { KEY: { type: "apiKey", in: "header", name: "X-Key" } },
    },
  },
);
const inputs = objectOf({ KEY: string });
const FLOWS = flowsOf(
  [
    {
      workflowId: "main",
      inputs,
      steps: [
        {
          stepId: "KEY",
          workflowId: "KEY",
          parameters: [{ name: "KEY", value: "$inputs.KEY" }],
          outputs: { KEY: "$outputs.KEY" },
        },
      ],
      outputs: { KEY: "$steps.KEY.outputs.KEY" },
    },
    {
      workflowId: "KEY",
      inputs: { $ref: "#/components/inputs/KEY" },
      steps: [
        {
          stepId: "first",
          operationId: "$sourceDescriptions.KEY.inQuery",
          parameters: [{ reference: "$components.parameters.KEY" }],
        },
        {
          stepId: "KEY",
          operationId: "json",
          requestBody: {
            payload: { KEY: "$inputs.KEY", next: {} },
            replacements: [{ target: "/next/KEY", value: "b" }],
          },
          successCriteria: [
            { condition: "$response.body.KEY == 'answer'" },
            { condition: "$response.body#/empty/KEY == null" },
          ],
          outputs: { KEY: "$response.body#/KEY" },
        },
      ],
      outputs: { KEY: "$steps.KEY.outputs.KEY" },
    },
  ],
  {
    sourceDescriptions: [{ name: "KEY", type: "openapi", url: "./api.json" }],
    components: { inputs: { KEY: inputs }, parameters: { KEY: { name: "KEY", in: "query", value: "$inputs.KEY" } } },
  },
);
const ANSWER = '{"KEY":"answer","empty":{},"id":9007199254740993}';

describe.each(["__proto__", "constructor", "toString"])("%s is a name like any other", (key) => {
  const spelt = (value) => (typeof value === "string" ? value : JSON.stringify(value)).replaceAll("KEY", key);
  const named = (value) => JSON.parse(spelt(value));
  const upstream = () =>
    loopback((response) => response.writeHead(200, { "content-type": "application/json" }).end(spelt(ANSWER)));
  const argumentOf = ({ inputSchema }) => Object.keys(inputSchema.properties)[0];

  test("in a description, arguments and a response", async () => {
    const { url, requests } = await upstream();
    const problems = [];
    const manifest = named(buildMcpManifest(named(API), { onProblem: (problem) => problems.push(problem) }));
    expect([problems, manifest.sources.api.baseUrl]).toEqual([[], "http://127.0.0.1:1/v1"]);
    const runtime = createMcpRuntime(manifest, {
      baseUrls: url,
      credentials: named({ KEY: "a-credential" }),
    });
    for (const tool of runtime.listTools()) {
      const argument = argumentOf(tool);
      const result = await runtime.callTool(
        tool.name,
        argument ? { [argument]: argument === "body" ? named({ KEY: "a" }) : "a" } : {},
      );
      expect([textOf(result), Object.keys(result.structuredContent ?? {})[0]], tool.name).toEqual([spelt(ANSWER), key]);
    }
    const wire = requests.map(({ url, rawHeaders, text }) => `${url} ${rawHeaders.join(":")} ${text}`.toLowerCase());
    const sent = [
      "/path/a",
      "?KEY=a",
      ":KEY:a",
      "cookie:KEY=a",
      "KEY%5D=a",
      '{"KEY":"a"}',
      " KEY=a",
      'name="KEY"',
      "x-key:a-credential",
    ];
    expect(wire).toEqual(sent.map((part) => expect.stringContaining(spelt(part).toLowerCase())));

    expect(textOf(await runtime.callTool("json", { body: {} }))).toMatch(new RegExp(`${key}.*required`));
    expect(textOf(await runtime.callTool("json", { body: named({ KEY: [] }) }))).toContain("must be of type string");
    expect(textOf(await runtime.callTool("json", named({ body: { KEY: "a" }, KEY: {} })))).toMatch(/^Nothing was sent/);
    await runtime.callTool("in_query");
    await createMcpRuntime(manifest, { baseUrls: url }).callTool(manifest.tools.at(-1).name);
    expect([requests.at(-2).url, requests.at(-1).headers["x-key"]]).toEqual(["/query", undefined]);
  });

  test("in a workflow", async () => {
    const { url, requests } = await upstream();
    const manifest = buildMcpManifest(named(API), { arazzo: parseArazzo(spelt(FLOWS)) });
    const result = await createMcpRuntime(named(manifest), { baseUrls: url }).callTool("main", {
      [argumentOf(manifest.workflows[0])]: "a",
    });
    expect([textOf(result), requests[0]?.url, requests[1]?.text]).toEqual(
      ['{"KEY":"answer"}', "/query?KEY=a", '{"KEY":"a","next":{"KEY":"b"}}'].map(spelt),
    );
  });

  test("in a skill and in generated types", () => {
    const skill = [...skillFiles(named(API)).values()].join();
    const types = [...typeFiles(buildMcpManifest(named(API), { forHandlers: true })).values()].join();
    for (const text of [skill, types])
      expect([text.includes(key), /native code|\[object /.test(text)]).toEqual([true, false]);
    expect(skill).toContain(spelt('{"KEY":'));
  });

  test("in an overlay, a selection and a host's file", () => {
    const actions = [
      { target: "$", update: { KEY: { a: 1 } } },
      { target: "$.KEY", update: { KEY: { b: 2 } } },
      { target: "$.inner.KEY", remove: true },
    ];
    const changed = withOverlays(named({ inner: { KEY: 1 } }), [parseOverlay(named({ overlay: "1.0.0", actions }))]);
    expect(JSON.stringify(changed)).toBe(spelt({ inner: {}, KEY: { a: 1, KEY: { b: 2 } } }));

    const selected = compileSelect(spelt("$[*]['KEY','a']"))(named([{ KEY: 1, a: 2 }, { a: 3 }]));
    expect(JSON.stringify(selected.value)).toBe(spelt([{ KEY: 1, a: 2 }, { a: 3 }]));

    const config = hostConfig(buildMcpManifest(named(API)), { host: "cursor" });
    const merged = mergeHostConfig(spelt({ mcpServers: { KEY: { command: "x" } } }), config);
    expect(Object.keys(JSON.parse(merged).mcpServers)).toEqual(["things", key]);
  });

  test("in a config file, and through a server", async () => {
    const { url, requests } = await upstream();
    const config = `configVersion: 1\napis:\n  KEY:\n    input: api.json\n    include: ["tag:KEY"]\n    serverVariables: {KEY: v2}\n    operations:\n      - {match: inQuery, fixed: {KEY: fixed}}\n`;
    const cwd = folderWith({ "api.json": spelt(API), "flows.json": spelt(FLOWS), "toolweft.yaml": spelt(config) });
    const built = await toolweft(["build", "toolweft.yaml", "--out", "manifest.json"], { cwd });
    expect(built.code, built.stderr).toBe(0);
    const { sources } = JSON.parse(readFileSync(join(cwd, "manifest.json"), "utf8"));
    expect(Object.entries(sources)).toMatchObject([[key, { baseUrl: "http://127.0.0.1:1/v2" }]]);

    for (const clientOptions of key === "__proto__" ? [undefined, MODERN] : [undefined]) {
      const { call } = await serve(["manifest.json", "--base-url", url], { cwd, clientOptions });
      expect(textOf(await call("json", { body: named({ KEY: "a" }) }))).toBe(spelt(ANSWER));
      await call("in_query");
      expect([requests.at(-2).text, requests.at(-1).url]).toEqual(['{"KEY":"a"}', "/query?KEY=fixed"].map(spelt));
    }
  });
});

test("no key changes how long numbers are written", () => {
  const json = '{"isLosslessNumber":true,"toString":1,"toJSON":2,"__proto__":{"id":9007199254740993}}';
  expect([stringifyJson(parseJson(json)), reformatJson(json).text]).toEqual([json, json]);
});
