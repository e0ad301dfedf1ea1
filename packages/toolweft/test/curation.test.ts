import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildMcpManifest, createMcpRuntime, parseArazzo } from "toolweft";
import { describe, expect, test } from "vitest";
import {
  bodyOf,
  describeApi,
  folderWith,
  listOf,
  loopback,
  objectOf,
  parameter,
  securedBy,
  sendJson,
  serve,
  string,
  textOf,
  toolweft,
} from "./support.ts";

const people = describeApi(
  {
    "GET /{org}/people": {
      operationId: "listPeople",
      tags: ["people"],
      parameters: [parameter("path", "org")],
      responses: { 200: bodyOf(listOf(objectOf({ ssn: string }))) },
    },
    "POST /checks": { operationId: "check", requestBody: bodyOf(objectOf({ ssn: string, note: string })) },
  },
  securedBy({ token: { type: "http", scheme: "bearer" } }),
);
const hide = { overlay: "1.0.0", actions: [{ target: "$.paths['/checks']", remove: true }] };

describe("workflows", () => {
  const vet = {
    workflowId: "vet",
    inputs: objectOf({ "the note": string, org: string }),
    steps: [
      {
        stepId: "find",
        operationId: "listPeople",
        parameters: [{ name: "org", in: "path", value: "$inputs.org" }],
        outputs: { ssn: "$response.body#/0/ssn" },
      },
      {
        stepId: "check",
        operationId: "check",
        requestBody: { payload: { ssn: "$steps.find.outputs.ssn", note: "$inputs#/the note" } },
      },
    ],
    outputs: { ssn: "$steps.find.outputs.ssn" },
  };
  const outer = { workflowId: "outer", steps: [{ stepId: "inner", workflowId: "vet" }] };
  const document = {
    arazzo: "1.0.1",
    info: { title: "Flows", version: "1" },
    sourceDescriptions: [{ name: "people", url: "people.json", type: "openapi" }],
    workflows: [vet, outer],
  };
  const build = (options) => buildMcpManifest(people, { arazzo: parseArazzo(JSON.stringify(document)), ...options });

  test.each([
    [{ include: "listPeople" }, ["vet", "outer"]],
    [{ exclude: "POST /checks" }, []],
    [{ readOnly: true }, []],
    [{ exclude: "name:vet" }, []],
    [{ exclude: "outer", prefix: "hr" }, ["hr_vet"]],
  ])("%j leaves %j", (options, names) => expect(build(options).workflows.map(({ name }) => name)).toEqual(names));

  test.each([200, 400])("steps pass a redacted value on, and nothing shows it after a %i", async (status) => {
    const api = await loopback((response, { method }) =>
      method === "GET" ? sendJson(response, [{ ssn: "078-05" }]) : sendJson(response, { about: "078-05" }, status),
    );
    const runtime = createMcpRuntime(build({ redact: "ssn", fixed: { org: "ours" } }), { baseUrls: { api: api.url } });
    const steps = [];
    const result = await runtime.callTool("vet", { org: "theirs" }, { onStep: (step) => steps.push(step) });
    expect([api.routes(), api.requests[1].text]).toEqual([["GET /ours/people", "POST /checks"], '{"ssn":"078-05"}']);
    expect(textOf(result)).toContain("[redacted]");
    expect(JSON.stringify([result, steps])).not.toContain("078-05");
  });

  test.each(["vet", "outer"])("a rule's redact on a workflow holds in %s", async (name) => {
    const api = await loopback((response, { method }) =>
      method === "GET" ? sendJson(response, [{ ssn: "078-05" }]) : sendJson(response, { about: "078-05" }, 400),
    );
    const manifest = build({ fixed: { org: "ours" }, operations: [{ match: "name:vet", redact: "ssn" }] });
    const text = textOf(await createMcpRuntime(manifest, { baseUrls: { api: api.url } }).callTool(name));
    expect([text.includes("[redacted]"), text.includes("078-05")]).toEqual([true, false]);
  });

  test("take texts and hints, and refuse what is about one request", () => {
    const operations = [{ match: "name:vet", title: "T {name}", description: "Ours" }];
    expect(build({ operations, hints: { destructive: "name:vet" } }).workflows).toMatchObject([
      { title: "T vet", description: "Ours", annotations: { destructiveHint: true, readOnlyHint: false } },
      { name: "outer", annotations: { destructiveHint: true } },
    ]);
    expect(() => build({ operations: [{ match: "name:vet", limitCap: 5 }] })).toThrow(/gives limitCap to a workflow/);
  });

  test("steps keep to the cap and away from an excluded path", async () => {
    const description = describeApi({
      "GET /{org}/people": {
        operationId: "listPeople",
        parameters: [parameter("path", "org"), parameter("query", "limit")],
      },
      "GET /admin/people": { operationId: "admins" },
    });
    const parameters = [...vet.steps[0].parameters, { name: "limit", in: "query", value: "$inputs.size" }];
    const steps = [{ stepId: "find", operationId: "listPeople", parameters }];
    const workflows = [{ workflowId: "list", inputs: objectOf({ org: string, size: string }), steps }];
    const arazzo = parseArazzo(JSON.stringify({ ...document, workflows }));
    const api = await loopback();
    const manifest = buildMcpManifest(description, { arazzo, limitCap: 10, exclude: "admins" });
    const { callTool } = createMcpRuntime(manifest, { baseUrls: { api: api.url } });
    expect(textOf(await callTool("list", { org: "a", size: "100" }))).toMatch(/from 1 to 10/);
    expect(textOf(await callTool("list", { org: "admin", size: "5" }))).toMatch(/is excluded/);
    await callTool("list", { org: "a", size: "5" });
    expect(api.routes()).toEqual(["GET /a/people?limit=5"]);
  });

  test.each([
    ["claude", { org: "a", the_note: "hi" }, '{"note":"hi"}'],
    ["openai", { org: "a", the_note: null }, "{}"],
  ])("inputs fit %s", async (host, args, sent) => {
    const api = await loopback();
    const runtime = createMcpRuntime(build({ host }), { baseUrls: { api: api.url } });
    expect(Object.keys(runtime.getTool("vet").inputSchema.properties)).toEqual(["the_note", "org"]);
    await runtime.callTool("vet", args);
    expect(api.requests[1].text).toBe(sent);
  });
});

test("the library, flags and a config file give the same manifest", async () => {
  const options = {
    naming: "preserve",
    layout: "flat",
    host: "gemini",
    fixed: { org: { env: "ORG" } },
    redact: ["ssn"],
    errorWhen: [{ path: "ok", equals: false }],
    hints: { openWorld: true },
  };
  const cwd = folderWith({
    "a/people.json": people,
    "a/hide.json": hide,
    "a/mine.json": { configVersion: 1, input: "people.json", overlay: "hide.json", ...options },
  });
  const flags =
    "--overlay a/hide.json --naming preserve --layout flat --host gemini --fixed org=$ORG --redact ssn --error-when ok=false --hints openWorld=true";
  for (const args of [["a/people.json", ...flags.split(" ")], ["--config", "a/mine.json"], ["a/mine.json"]]) {
    const { stdout, stderr } = await toolweft(["build", ...args], { cwd });
    expect(JSON.parse(stdout || JSON.stringify(stderr))).toEqual(
      buildMcpManifest(people, { ...options, overlay: hide }),
    );
  }
});

describe("a config file", () => {
  const builtWith = (config, ...flags) =>
    toolweft(["build", ...flags], { cwd: folderWith({ "people.json": people, "toolweft.yaml": config }) });

  test.each([
    [{ input: "people.json", include: "check" }, "--include"],
    [{ apis: { hr: { input: "people.json", include: "check" } } }, "--include"],
    [{ input: "people.json", include: "check" }, "--pin"],
  ])("%j is not widened by %s", async (config, flag) => {
    expect((await builtWith(config, flag, "listPeople")).stderr).toMatch(/no operation of those that the settings/);
    expect(JSON.parse((await builtWith(config, flag, "/**")).stdout).tools).toMatchObject([{ name: "check" }]);
  });

  test.each([
    [{ readOnly: true }, "--hints", "readOnly=check"],
    [
      { apis: { hr: { input: "people.json", readOnly: true } } },
      "--operations",
      '{"match":"check","hints":{"readOnly":true}}',
    ],
    [{ operations: [{ match: "check", hints: { destructive: true } }] }, "--hints", "destructive=false"],
    [{ exclude: "tag:people" }, "--overlay", "retag.yaml"],
    [{ include: "list_*" }, "--prefix", "list"],
    [{ include: [{ name: ["list_*"] }] }, "--tool-name", "check=list_checks"],
    [{ toolName: { check: "x_a", listPeople: "x_b" }, exclude: "name:x_*" }, "--tool-name", "check=mine"],
  ])("%j is not undone by %s", async (config, ...flag) => {
    const { code, stderr } = await builtWith({ input: "people.json", ...config }, ...flag);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/could undo .* in toolweft.yaml/)]);
  });

  test.each([
    { input: "people.json", hints: { destructive: "check" } },
    { apis: { hr: { input: "people.json", hints: { destructive: "check" } } } },
  ])("%j is added to by --hints", async (config) => {
    const { tools } = JSON.parse((await builtWith(config, "--hints", "destructive=listPeople")).stdout);
    expect(tools.map(({ annotations }) => annotations.destructiveHint)).toEqual([true, true]);
  });

  test("lets flags rename tools where no filter is a pattern of names", async () => {
    const config = { input: "people.json", include: ["tag:peo*", "POST /*"], exclude: "check" };
    expect(JSON.parse((await builtWith(config, "--prefix", "hr")).stdout).tools).toMatchObject([
      { name: "hr_list_people" },
    ]);
  });

  test("is narrowed by --include, and its rules give way to --fixed", async () => {
    const operations = [{ match: "tag:people", fixed: { "path.org": "theirs" }, defaults: { org: "other" } }];
    const config = { input: "people.json", include: "/**", operations };
    const { stdout } = await builtWith(config, "--include", "tag:people", "--fixed", "org=ours");
    expect(JSON.parse(stdout).tools).toMatchObject([{ operation: { presets: [{ value: "ours", fixed: true }] } }]);
  });

  test("serves several APIs, each with its own curation and connection", async () => {
    const [eu, us] = [await loopback((response) => sendJson(response, [{ ssn: "1" }])), await loopback()];
    const apis = {
      eu: {
        input: "people.json",
        baseUrl: eu.url,
        credentials: { token: "MINE" },
        readOnly: true,
        fixed: { org: { env: "ORG" } },
        outputSchemas: true,
      },
      us: { input: "people.json", baseUrl: us.url, include: "check" },
    };
    const cwd = folderWith({ "people.json": people, "toolweft.yaml": { apis, redact: "ssn" } });
    const { client, call, stderr } = await serve([], { cwd, env: { MINE: "t0ken", ORG: "acme" } });
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      "eu_list_people",
      "us_check",
      "read_resource",
    ]);
    expect((await call("eu_list_people")).structuredContent).toEqual({ result: [{ ssn: "[redacted]" }] });
    await call("us_check");
    expect([...eu.requests, ...us.requests].map(({ url, headers }) => [url, headers.authorization])).toEqual([
      ["/acme/people", "Bearer t0ken"],
      ["/checks", undefined],
    ]);
    expect(stderr()).toContain("Using toolweft.yaml");
  });

  test("maps the fallback credential of its only API", async () => {
    const apis = { hr: { input: "people.json", credentials: { API_KEY: "MINE" } } };
    const cwd = folderWith({ "people.json": people, "toolweft.yaml": { apis } });
    const { stdout } = await toolweft(["call", "check", "--dry-run"], { cwd, env: { MINE: "t0ken" } });
    expect(stdout).toContain("authorization: Bearer ***");
  });

  test("in the current folder has no say over a named input, and gives way to flags", async () => {
    const cwd = folderWith({
      "people.json": people,
      "toolweft.yaml": "input: people.json\nbaseUrl: https://file.test\nprefix: file\nexclude: check\n",
    });
    const preview = async (...args) => (await toolweft(["call", ...args, '{"org":"a"}', "--dry-run"], { cwd })).stdout;
    expect(await preview("people.json", "list_people")).toContain("https://things.test/a/people");
    expect(await preview("toolweft.yaml", "file_list_people")).toContain("https://file.test/a/people");
    expect(await preview("file_list_people")).toContain("https://file.test/a/people");
    expect(
      await preview("--prefix", "flag", "--base-url", "https://flag.test", "toolweft.yaml", "flag_list_people"),
    ).toContain("https://flag.test/");
    expect(JSON.parse((await toolweft(["build", "--exclude", "people"], { cwd })).stdout).tools).toEqual([]);
  });

  test.each([
    [
      "apis:\n  a:\n    input: people.json\n    exlude: x",
      /toolweft.yaml:4: apis.a.exlude is no known key. Did you mean "exclude"/,
    ],
    ["input: people.json\nmaxDepth: deep", /toolweft.yaml:2: maxDepth must be a whole number/],
    ["configVersion: 2\nnew: 1", /has version 2/],
    ["exclude: a\nexclude: b", /toolweft.yaml:2: A key is given twice/],
    ["credentials:\n  token: sk-live-abc", /toolweft.yaml:2: credentials.token is no variable's name/],
    ["headers:\n  X-Api-Key: sk-live-abc", /toolweft.yaml:2: .* looks like a credential/],
    ["input: people.json\nredact: $.a[", /not valid JSONPath/],
    ["layout: flat", /names no input/],
  ])("%j is refused", async (text, message) => {
    const { code, stderr } = await toolweft(["inspect"], {
      cwd: folderWith({ "people.json": people, "toolweft.yaml": text }),
    });
    expect([code > 0, stderr.includes("sk-live"), stderr]).toEqual([true, false, expect.stringMatching(message)]);
  });
});

test("a stored manifest reads its variables when it is used, and a fetched one only with leave", async () => {
  const cwd = folderWith({ "people.json": people });
  await toolweft(["build", "people.json", "--fixed", "org=$ORG", "--out", "m.json"], { cwd, env: { ORG: "early" } });
  const host = await loopback((response) => response.end(readFileSync(join(cwd, "m.json"))));
  const preview = (...args) => toolweft(["call", "--dry-run", ...args, "list_people"], { cwd, env: { ORG: "late" } });
  expect((await preview("m.json")).stdout).toContain("/late/people");
  expect(await preview(host.url)).toMatchObject({ code: 1, stderr: expect.stringContaining("--allow-variable ORG") });
  expect((await preview("--allow-variable", "ORG", host.url)).stdout).toContain("/late/people");
  expect(await preview("--read-only", "m.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Give --read-only to toolweft build"),
  });
});

test("inspect tells what a host would reject, and what has changed", async () => {
  const cwd = folderWith({ "people.json": people });
  const inspect = (...args) => toolweft(["inspect", "people.json", ...args], { cwd });
  expect(JSON.parse((await inspect("--json")).stdout).hosts).toMatchObject({
    claude: [],
    openai: [{ tool: "list_people" }, { tool: "check" }],
  });
  expect((await inspect("--host", "openai")).stdout).toContain("Every tool fits OpenAI");
  writeFileSync(join(cwd, "old.json"), JSON.stringify(buildMcpManifest(people, { include: "check" })));
  expect(await inspect("--against", "old.json")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("list_people: is added"),
  });
  expect(await inspect("--against", "old.json", "--read-only")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/breaking +check: is removed/),
  });
});
