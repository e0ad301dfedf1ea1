import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildMcpManifest } from "@toolweft/core";
import { createMcpRuntime } from "@toolweft/runtime";
import { withFiles } from "@toolweft/runtime/node";
import { expect, test } from "vitest";
import { folderWith } from "../../../test-support/folders.ts";
import { binary, bodyOf, describeApi, formDataOf, loopback, objectOf, runtimeFor, string, textOf } from "./support.ts";

const BYTES = Buffer.from([0, 255, 16]);
const description = describeApi({
  "POST /form": { operationId: "form", requestBody: bodyOf(objectOf({ file: binary }), "multipart/form-data") },
  "POST /raw": { operationId: "raw", requestBody: bodyOf(binary, "application/octet-stream") },
  "POST /json": { operationId: "json", requestBody: bodyOf(objectOf({ content: string })) },
  "POST /csv": { operationId: "csv", requestBody: bodyOf(string, "text/csv") },
  "POST /any": { operationId: "any", requestBody: bodyOf({}) },
  "POST /image": { operationId: "image", requestBody: { content: { "image/gif": {}, "image/png": {} } } },
  "GET /report": { operationId: "report" },
});

async function setUp(headers = {}, body = BYTES) {
  const root = folderWith({
    "files/in/a.png": BYTES,
    "files/a.json": '{"a":1}',
    "files/long.json": '{"a":[0.12345678901234567890,9007199254740993]}',
    "secret.txt": "secret",
    "files-too/b.txt": "secret",
  });
  const folder = join(root, "files");
  symlinkSync(join(root, "secret.txt"), join(folder, "link.pdf"));
  const api = await loopback((response, { method }) =>
    method === "GET" ? response.writeHead(200, headers).end(body) : response.end(),
  );
  const plain = runtimeFor(description, { baseUrls: api.url });
  return { root, folder, api, plain, runtime: withFiles(plain, folder) };
}

test("a named file is uploaded in the form that the body takes", async () => {
  const { runtime, api } = await setUp();
  await runtime.callTool("form", { body: { file: "local-file:in/a.png" } });
  await runtime.callTool("raw", { body: "local-file:in/a.png" });
  await runtime.callTool("json", { body: { content: "local-file:in/a.png" } });

  const file = (await formDataOf(api.requests[0])).get("file");
  expect([file.name, file.type, Buffer.from(await file.arrayBuffer())]).toEqual(["a.png", "image/png", BYTES]);
  expect([api.requests[1].bytes, api.requests[2].text]).toEqual([BYTES, '{"content":"AP8Q"}']);
  expect(runtime.getTool("raw").description).toContain("local-file:NAME");
});

test.each([
  ["csv", "local-file:in/a.png", "text/csv", BYTES],
  ["image", "local-file:in/a.png", "image/png", BYTES],
  ["any", "local-file:a.json", "application/json", '{"a":1}'],
  ["any", "local-file:long.json", "application/json", '{"a":[0.12345678901234567890,9007199254740993]}'],
  [
    "json",
    '{"n":0.12345678901234567890,"content":"local-file:in/a.png"}',
    "application/json",
    '{"n":0.12345678901234567890,"content":"AP8Q"}',
  ],
  ["json", '{"content":"local-file:in/a.png"}', "application/json", '{"content":"AP8Q"}'],
])("the %s body %s arrives unharmed as %s", async (name, body, type, sent) => {
  const { runtime, api } = await setUp();
  await runtime.callTool(name, { body });
  expect([api.requests[0].headers["content-type"], api.requests[0].bytes]).toEqual([type, Buffer.from(sent)]);
});

test.each(["flat", "grouped"])("files are uploaded in the %s layout", async (layout) => {
  const { api, folder } = await setUp();
  const runtime = withFiles(createMcpRuntime(buildMcpManifest(description, { layout }), { baseUrls: api.url }), folder);
  const laidOut = (body) => (layout === "grouped" ? { requestBody: body } : typeof body === "string" ? { body } : body);
  await runtime.callTool("form", laidOut({ file: "local-file:in/a.png" }));
  await runtime.callTool("form", laidOut({ file: { base64: "local-file:in/a.png", filename: "b.png" } }));
  await runtime.callTool("json", laidOut({ content: "local-file:in/a.png" }));
  await runtime.callTool("csv", laidOut("local-file:in/a.png"));
  const files = await Promise.all(api.requests.slice(0, 2).map(async (sent) => (await formDataOf(sent)).get("file")));
  expect(files.map(({ name, size }) => `${name} ${size}`)).toEqual(["a.png 3", "b.png 3"]);
  expect([api.requests[2].text, api.requests[3].bytes]).toEqual(['{"content":"AP8Q"}', BYTES]);
});

test("nothing outside the folder is read, and nothing at all without one", async () => {
  const { runtime, plain, api, root } = await setUp();
  for (const name of ["../secret.txt", join(root, "secret.txt"), "link.pdf", "../files-too/b.txt", "in", "gone"]) {
    expect((await runtime.callTool("raw", { body: `local-file:${name}` })).isError, name).toBe(true);
  }
  expect((await plain.callTool("raw", { body: "local-file:in/a.png" })).isError).toBe(true);
  expect(api.requests).toEqual([]);
});

test("a download is saved inside the folder, and never over a file or through a link", async () => {
  const { runtime, folder, root } = await setUp({
    "content-type": "application/pdf",
    "content-disposition": 'attachment; filename="../link.pdf"',
  });
  const results = [await runtime.callTool("report"), await runtime.callTool("report")];
  expect(results.map(textOf)).toEqual(
    ["link-2.pdf", "link-3.pdf"].map((name) => expect.stringContaining(join(folder, name))),
  );
  expect(JSON.stringify(results)).not.toContain("AP8Q");
  expect([readFileSync(join(folder, "link-2.pdf")), readFileSync(join(root, "secret.txt"), "utf8")]).toEqual([
    BYTES,
    "secret",
  ]);
});

test.each([
  [
    { "content-type": "text/csv; charset=latin1", "content-disposition": "attachment; filename*=UTF-8''.bl%C3%A5.csv" },
    "blå.csv",
  ],
  [{ "content-type": "image/png" }, "report.png"],
  [{ "content-disposition": 'attachment; filename="a;b.pdf"' }, "a_b.pdf"],
])("%j is saved byte for byte as %s", async (headers, name) => {
  const { runtime, folder } = await setUp(headers);
  await runtime.callTool("report");
  expect(readdirSync(folder)).toContain(name);
  expect(readFileSync(join(folder, name))).toEqual(BYTES);
});
