import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, loopback, oneOperation, toolweft } from "./support.ts";

const LATIN = Buffer.from("Müller", "latin1");

async function call(...flags) {
  const headers = { "content-type": "text/csv; charset=latin1", "content-disposition": "attachment" };
  const api = await loopback((response) => response.writeHead(200, headers).end(LATIN));
  const cwd = folderWith({ "api.json": oneOperation("POST /x"), "kept.json": "precious" });
  const { code } = await toolweft(["call", "api.json", "act", "--base-url", api.url, ...flags], { cwd });
  return { code, sent: api.requests.length, read: (name) => readFileSync(join(cwd, name)) };
}

test("--out saves an attachment byte for byte, or the whole result with --json", async () => {
  expect((await call("--out", "a.csv")).read("a.csv")).toEqual(LATIN);
  expect(JSON.parse((await call("--json", "--out", "a.json")).read("a.json")).content[0].text).toBe("Müller");
});

test.each([
  ["--out", "kept.json/x"],
  ["--trace", "kept.json"],
])("nothing is sent when %s %s cannot be a new file", async (...flags) => {
  const { code, sent, read } = await call(...flags);
  expect([code, sent, String(read("kept.json"))]).toEqual([1, 0, "precious"]);
});
