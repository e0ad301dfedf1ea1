import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  bodyOf,
  describeApi,
  folderWith,
  loopback,
  objectOf,
  parameter,
  securedBy,
  sendJson,
  string,
  toolweft,
} from "./support.ts";

const operations = {
  "POST /things": { operationId: "createThing", requestBody: bodyOf(objectOf({ name: string })) },
  "GET /things/{id}": { operationId: "getThing", parameters: [parameter("path", "id")] },
  "GET /old": { deprecated: true },
  "GET /broken": { parameters: [{ $ref: "#/components/parameters/Gone" }] },
};
const api = describeApi(operations, securedBy({ thingsKey: { type: "apiKey", in: "header", name: "X-Key" } }));
const flowOver = (workflowId, name, url = "./api.json") => ({
  arazzo: "1.0.1",
  info: { title: "Flows", version: "1" },
  sourceDescriptions: [{ name, url }],
  workflows: [
    {
      workflowId,
      steps: [
        {
          stepId: "make",
          operationId: "createThing",
          requestBody: { payload: { name: "a" } },
          outputs: { id: "$response.body#/id" },
        },
      ],
      outputs: { id: "$steps.make.outputs.id" },
    },
  ],
});
const env = { THINGS_KEY: "things-secret" };
const inFolder = (files = {}) => ({ cwd: folderWith({ "api.json": api, ...files }), env });
const toolNames = async (args, options) => {
  const { workflows, tools } = JSON.parse((await toolweft(["inspect", ...args, "--json"], options)).stdout);
  return [...workflows, ...tools].map(({ name }) => name);
};

test("every command's help has an example", async () => {
  const commands = [...(await toolweft(["--help"])).stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(expect.arrayContaining(["serve", "inspect", "call", "build"]));
  for (const name of commands)
    expect((await toolweft([name, "--help"])).stdout).toMatch(new RegExp(`Examples?:\\n.*toolweft ${name} `));
});

test.each([
  [[]],
  [["serve"]],
  [["serve", "api.json", "--nope"]],
  [["call", "api.json", "get_thing", "{id}"]],
  [["call", "api.json"]],
  [["call", "get_thing"]],
  [["inspect", "api.json", "--base-url", "api="]],
  [["types", "api.json", "--out", ""]],
  [["serve", "api.json", "--header", "x"]],
])("%j is wrong usage", async (args) => {
  expect(await toolweft(args, inFolder())).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(/\w/) });
});

test.each([
  ["missing.yaml", /missing\.yaml: /],
  ["notes.txt", /notes\.txt:1: .*no API description/],
  ["broken.yaml", /broken\.yaml:3: /],
  ["newer.json", /newer\.json: .*version 2/],
])("%s ends with its cause and no stack trace", async (file, cause) => {
  const files = {
    "notes.txt": "Hello",
    "broken.yaml": "openapi: 3.1.0\ninfo:\n\ttitle: x",
    "newer.json": { manifestVersion: 2 },
  };
  const { code, stdout, stderr } = await toolweft(["serve", file], inFolder(files));
  expect([code, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
  expect(stderr).toMatch(cause);
});

describe("inspect", () => {
  test("shows tools, credentials, what was left out and the problems' lines", async () => {
    const { code, stdout } = await toolweft(["inspect", "api.json"], inFolder());
    expect(code).toBe(0);
    for (const line of [
      /create_thing +write +\d+ +POST \/things/,
      /thingsKey +set THINGS_KEY/,
      /GET \/old +.*deprecated/,
      /error: api\.json:\d+: .*Gone/,
    ]) {
      expect(stdout).toMatch(line);
    }
  });

  test("gives the same as JSON, and fails on errors when strict", async () => {
    const { code, stdout } = await toolweft(["inspect", "api.json", "--json", "--strict"], inFolder());
    const { budget, leftOut } = JSON.parse(stdout);
    expect([code, budget.totalTools, leftOut.map(({ name }) => name).sort()]).toEqual([
      1,
      2,
      ["GET /broken", "GET /old"],
    ]);
  });

  test("draws a workflow", async () => {
    const { stdout } = await toolweft(
      ["inspect", "flow.json", "--mermaid"],
      inFolder({ "flow.json": flowOver("makeOne", "things") }),
    );
    expect(stdout).toMatch(/^flowchart TD\n[\s\S]*POST \/things/);
  });
});

test("--mermaid finds a workflow whose name is not in snake case", async () => {
  const args = ["inspect", "flow.json", "--naming", "preserve", "--mermaid", "makeOne"];
  expect((await toolweft(args, inFolder({ "flow.json": flowOver("makeOne", "things") }))).stdout).toContain(
    "flowchart",
  );
});

test.each(["--base-url", "--config", "--socket", "--token-url", "--credential-command", "--out"])(
  "%s with a variable that is not set is refused",
  async (flag) => {
    const args = ["call", "api.json", "get_thing", '{"id":"1"}', "--dry-run", flag, ""];
    expect(await toolweft(args, inFolder())).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`${flag} is empty`),
    });
  },
);

test("one description under two names is two sources", async () => {
  const names = await toolNames(["--source", "eu=api.json", "--source", "us=api.json"], inFolder());
  expect(names).toEqual(["eu_create_thing", "eu_get_thing", "us_create_thing", "us_get_thing"]);
});

describe("call", () => {
  test.each(["id=7", "args.json"])("does not take a tool for a file because %s follows it", async (args) => {
    expect(
      await toolweft(["call", "get_thing", args], inFolder({ "toolweft.yaml": { input: "api.json" } })),
    ).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`a JSON object or @file, not "${args}"`),
    });
  });

  test("takes a file without an extension, and a tool that starts with a hyphen", async () => {
    const options = inFolder({ spec: describeApi({ "GET /odd": { operationId: "-odd" } }) });
    const args = ["call", "--naming", "preserve", "--dry-run", "--", "spec", "-odd"];
    expect((await toolweft(args, options)).stdout).toContain("/odd");
  });

  test.each([
    [["--out", "a.json", "--trace", "./a.json"], "the same file"],
    [["--out", "-"], "takes a path"],
    [["--out", "answers/"], "names a folder"],
  ])("sends and writes nothing with %j", async (flags, cause) => {
    const [upstream, options] = [await loopback(), inFolder()];
    const args = ["call", "api.json", "get_thing", '{"id":"1"}', "--base-url", upstream.url, ...flags];
    expect((await toolweft(args, options)).stderr).toContain(cause);
    expect([upstream.requests, readdirSync(options.cwd)]).toEqual([[], ["api.json"]]);
  });

  test.each([
    ["get_thingy", 'Did you mean "get_thing"'],
    ["frobnicate", "toolweft inspect lists them"],
    ["reference://frobnicate", "toolweft inspect lists them"],
  ])("helps to find what %s was meant for", async (name, help) => {
    expect(await toolweft(["call", "api.json", name], inFolder())).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(help),
    });
  });

  test("a dry run shows the request without its secret, and sends nothing", async () => {
    const upstream = await loopback();
    const args = ["call", "api.json", "create_thing", '{"body":{"name":"a"}}', "--dry-run", "--base-url", upstream.url];
    const { stdout } = await toolweft(args, inFolder());
    expect(stdout).toBe(
      `POST ${upstream.url}/things\naccept: */*\ncontent-type: application/json\nx-key: ***\n\n{"name":"a"}\n`,
    );
    expect(upstream.requests).toEqual([]);
  });

  test("prints the answer, and exits with 1 when the API refuses", async () => {
    const upstream = await loopback((response, { url }) => sendJson(response, { url }, url.endsWith("1") ? 200 : 404));
    const call = (id) =>
      toolweft(["call", "api.json", "get_thing", "-", "--base-url", upstream.url], {
        ...inFolder(),
        input: `{"id":"${id}"}`,
      });
    expect(await call(1)).toEqual({ code: 0, stdout: '{"url":"/things/1"}\n', stderr: "" });
    expect(await call(2)).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("404") });
    expect(upstream.requests[0].headers["x-key"]).toBe("things-secret");
  });

  test("saves bytes in a new file, and never over one", async () => {
    const upstream = await loopback((response) =>
      response.writeHead(200, { "content-type": "image/png" }).end(Buffer.from([0, 255])),
    );
    const options = inFolder();
    const save = () =>
      toolweft(["call", "api.json", "get_thing", '{"id":"1"}', "--base-url", upstream.url, "--out", "a.png"], options);
    expect([(await save()).code, (await save()).code, upstream.requests.length]).toEqual([0, 1, 1]);
    expect([...readFileSync(join(options.cwd, "a.png"))]).toEqual([0, 255]);
  });

  test("shows a workflow's steps, and saves them without secrets", async () => {
    const upstream = await loopback((response, { headers }) => sendJson(response, { id: 7, echo: headers["x-key"] }));
    const options = inFolder({ "flow.json": flowOver("makeOne", "things") });
    const { stdout, stderr } = await toolweft(
      ["call", "flow.json", "make_one", "--base-url", upstream.url, "--trace", "steps.json"],
      options,
    );
    expect(stdout).toContain('"id":7');
    expect(stderr).toMatch(/✓ makeOne\.make {2}POST .*\/things → 200/);
    const trace = readFileSync(join(options.cwd, "steps.json"), "utf8");
    expect(JSON.parse(trace)).toMatchObject([{ stepId: "make", outcome: "success", outputs: { id: 7 } }]);
    expect(trace).not.toContain("things-secret");
  });
});

describe("build", () => {
  test("writes the same bytes each time, without secrets, and the manifest serves calls", async () => {
    const upstream = await loopback();
    const options = inFolder();
    const args = ["build", "api.json", "--base-url", upstream.url];
    await toolweft([...args, "--out", "out/manifest.json"], options);
    const written = readFileSync(join(options.cwd, "out/manifest.json"), "utf8");
    expect(written).toBe((await toolweft(args, options)).stdout);
    expect(written).not.toContain("things-secret");

    await toolweft(["call", "out/manifest.json", "get_thing", '{"id":"1"}'], options);
    expect(upstream.requests).toMatchObject([{ url: "/things/1", headers: { "x-key": "things-secret" } }]);
    expect((await toolweft(["serve", "out/manifest.json", "--include-deprecated"], options)).code).toBe(2);
  });

  test("does not write over a file that is no manifest", async () => {
    const similar = { ...api, components: { schemas: { App: objectOf({ manifestVersion: string }) } } };
    const options = inFolder({ "api.json": similar });
    expect((await toolweft(["build", "api.json", "--out", "api.json"], options)).code).toBe(1);
    expect(JSON.parse(readFileSync(join(options.cwd, "api.json"), "utf8"))).toEqual(similar);
  });

  test.skipIf(process.platform === "win32")(
    "writes through a link, keeps the mode, and replaces nothing that is no file",
    async () => {
      const options = inFolder({ "real.json": "" });
      const at = (name) => join(options.cwd, name);
      symlinkSync("real.json", at("link.json"));
      chmodSync(at("real.json"), 0o600);
      await toolweft(["build", "api.json", "--out", "link.json"], options);
      expect(readFileSync(at("real.json"), "utf8")).toContain("manifestVersion");
      expect(lstatSync(at("real.json")).mode & 0o777).toBe(0o600);

      symlinkSync("later.json", at("ahead.json"));
      await toolweft(["build", "api.json", "--out", "ahead.json"], options);
      expect(readFileSync(at("later.json"), "utf8")).toContain("manifestVersion");

      const socket = createServer().listen(at("a.zip"));
      onTestFinished(() => void socket.close());
      await once(socket, "listening");
      expect((await toolweft(["export", "api.json", "--out", "a.zip", "--force"], options)).stderr).toContain(
        "no regular file",
      );
      expect(lstatSync(at("a.zip")).isSocket()).toBe(true);
    },
  );
});

describe("several inputs", () => {
  test("descriptions are named after their files, or their titles", async () => {
    const names = await toolNames(["api.json", "billing.openapi.json"], inFolder({ "billing.openapi.json": api }));
    expect(names).toEqual(["things_create_thing", "things_get_thing", "billing_create_thing", "billing_get_thing"]);
  });

  test("two Arazzo documents that name one API differently share it", async () => {
    const options = inFolder({ "a.json": flowOver("one", "things"), "b.json": flowOver("two", "shop") });
    expect(await toolNames(["a.json", "b.json"], options)).toEqual(["one", "two", "create_thing", "get_thing"]);
  });

  test("a description, or --source, stands for an Arazzo document's source", async () => {
    const options = inFolder({ "flow.json": flowOver("one", "things", "./gone.json") });
    expect(await toolNames(["api.json", "--arazzo", "flow.json", "--workflows-only"], options)).toEqual(["one"]);
    expect(await toolNames(["flow.json", "--source", "things=api.json"], options)).toEqual([
      "one",
      "create_thing",
      "get_thing",
    ]);
  });

  test("a fetched manifest cannot claim to be local", async () => {
    const upstream = await loopback();
    const manifest = JSON.parse((await toolweft(["build", "api.json", "--base-url", upstream.url], inFolder())).stdout);
    const host = await loopback((response) => sendJson(response, manifest));
    await toolweft(["call", `${host.url}/manifest.json`, "get_thing", '{"id":"1"}'], { env });
    expect(upstream.requests.map(({ headers }) => headers["x-key"])).toEqual([undefined]);
  });
});
