import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { allTools } from "@toolweft/core";
import { manifestText } from "@toolweft/manifest";
import { expect, test } from "vitest";
import { expectNamed, limitOf, multiplyingAliases, nested, times } from "../../../../test-support/limits.ts";
import { bodyOf, folderWith, loopback, objectOf, oneOperation, runCapped, string } from "./support.ts";

const HEAD = "openapi: 3.1.0\ninfo: {title: T, version: '1'}\npaths: {}\n";
const SIZE = "A description, with its files and with YAML aliases written out";
const to = (index) => ({ $ref: `#/components/schemas/S${index}` });
const taking = (schema, schemas = []) =>
  oneOperation(
    "POST /x",
    { requestBody: bodyOf(schema) },
    { components: { schemas: Object.fromEntries(schemas.map((one, index) => [`S${index}`, one])) } },
  );
const chain = (count, link) => taking(to(0), [...times(count, (at) => link(to(at + 1))), string]);
const keyed = (count, entry) => Object.fromEntries(times(count, entry));
const run = (args, files) => runCapped(args, { cwd: folderWith(files) });
const asFile = (description) => (typeof description === "string" ? description : JSON.stringify(description));

test.each([
  [SIZE, 1, () => HEAD + multiplyingAliases(30, 9)],
  [SIZE, 1, (past) => HEAD + multiplyingAliases(2, 64, "x".repeat(past / 64 ** 2))],
  ["Files of a description", 1, (past) => taking({ anyOf: times(past - 1, (at) => ({ $ref: `${at}.json` })) })],
  ["Operations", 1, (past) => ({ ...taking({}), paths: keyed(past, (at) => [`/${at}`, { get: {} }]) })],
  [
    "Parameters of all operations",
    1,
    (past) => ({
      ...taking({}),
      paths: keyed(Math.ceil(past / 1000), (at) => [`/${at}`, { $ref: "#/x-item" }]),
      "x-item": { get: { parameters: times(1000, (at) => ({ name: `p${at}`, in: "query" })) } },
    }),
  ],
  ["Nesting of YAML", 1, (past) => `${HEAD}x-a: ${JSON.stringify(nested(past))}`],
  [
    "Keys that YAML merges copy",
    1,
    (past) =>
      `${HEAD}x-a: &a ${JSON.stringify(keyed(1000, (at) => [at, 1]))}\nx-b: [${times(Math.ceil(past / 1000), () => "{<<: *a}")}]`,
  ],
  ["A chain of references or of `allOf`", 0, (past) => chain(past, (next) => next)],
  ["A chain of references or of `allOf`", 0, (past) => chain(past, (next) => ({ allOf: [next, { minLength: 1 }] }))],
  ["Values in one enum value or default", 0, (past) => taking({ default: Array(past).fill(0) })],
  [
    "Schemas among one tool's arguments",
    0,
    (past) => taking(objectOf(keyed(past, (at) => [at, objectOf({ [at]: string })]))),
  ],
  ["Nesting of one tool's schemas", 0, (past) => chain(past, (next) => objectOf({ a: next }))],
])("%s (%#)", async (what, failure, make) => {
  const { code, output } = await run(["inspect", "api"], { api: asFile(make(limitOf(what) + 1)) });
  expectNamed(what, output.replace(/\d+ schemas or (?=\d+ levels)/, what.startsWith("Nesting") ? "" : "$&"));
  if (failure) expect(code).toBe(1);
});

test("a file past the limit is not read, and aliases count across files", async () => {
  const half = multiplyingAliases(2, 64, "x".repeat(limitOf(SIZE) / 64 ** 2 / 2));
  const cwd = folderWith({ huge: "", api: taking({ anyOf: [{ $ref: "a" }, { $ref: "b" }] }), a: half, b: half });
  truncateSync(join(cwd, "huge"), limitOf(SIZE) + 1);
  for (const file of ["huge", "api"]) expectNamed(SIZE, (await runCapped(["inspect", file], { cwd })).output);
});

test.skipIf(process.platform === "win32").each([
  [SIZE, ["inspect", "/dev/zero"]],
  ["Any other file that a flag names, or arguments from standard input", ["call", "api", "act", "@/dev/zero"]],
])("%s, from a device that never ends", async (what, args) => expectNamed(what, (await run(args, {})).output));

test("Redirects to one file", async () => {
  const api = await loopback((response) => response.writeHead(302, { location: "/" }).end());
  expectNamed("Redirects to one file", (await run(["inspect", api.url], {})).output);
  expect(api.requests).toHaveLength(limitOf("Redirects to one file") + 1);
});

test.each([
  ["properties", (next) => objectOf({ a: next, b: next })],
  [
    "parts with alternatives",
    (next) => ({ allOf: [{ oneOf: [next, string] }, { oneOf: [next, { type: "integer" }] }] }),
  ],
  ["alternatives", (next) => ({ oneOf: [next, { type: "array", items: next }] })],
  ["parts", (next) => ({ allOf: [objectOf({ a: next }), objectOf({ a: next, b: next })] })],
])("references that double in %s at each of 60 levels stay small", async (_, link) => {
  const api = chain(60, link);
  api.paths["/x"].post.responses[200] = { description: "Done", ...bodyOf(to(0)) };
  const { code, stdout } = await run(["build", "api"], { api });
  expect([code, JSON.parse(stdout).tools.length, stdout.length < 500_000]).toEqual([0, 1, true]);
  // This host takes no references.
  expect(JSON.parse((await run(["build", "api", "--host", "gemini"], { api })).stdout).tools).toHaveLength(1);
});

test("Tries of shared schemas in one check, beyond 10 for each character of the arguments", async () => {
  const api = chain(60, (next) => ({ oneOf: [next, { type: "array", items: next }] }));
  const { output } = await run(["call", "api", "act", JSON.stringify({ body: nested(12) }), "--dry-run"], { api });
  expectNamed("Tries of shared schemas in one check, beyond 10 for each character of the arguments", output);
});

test("The arguments of all tools, a manifest or a skill", async () => {
  const what = "The arguments of all tools, a manifest or a skill";
  const api = taking(to(0), [{ const: "x".repeat(limitOf(what) / 100) }]);
  api.paths = keyed(101, (at) => [`/${at}`, { $ref: "#/x-item" }]);
  api["x-item"] = taking(to(0)).paths["/x"];
  expectNamed(what, (await run(["build", "api"], { api })).output);
});

test("a manifest that is past it by its responses alone", async () => {
  const what = "The arguments of all tools, a manifest or a skill";
  const responses = { 200: bodyOf({ const: "x".repeat(limitOf(what) / 100) }) };
  const api = { ...taking({}), "x-item": { get: { responses } } };
  api.paths = keyed(1000, (at) => [`/${at}`, { $ref: "#/x-item" }]);
  const cwd = folderWith({ api });
  const { code, output } = await runCapped(["build", "api", "--out", "manifest.json"], { cwd, heapMib: 384 });
  expectNamed(what, output);
  expect([code, readdirSync(cwd)]).toEqual([1, ["api"]]);
});

test("a manifest's file may have just that many bytes, and then has no indentation", () => {
  const what = "The arguments of all tools, a manifest or a skill";
  const room = limitOf(what) - '[""]\n'.length;
  const text = "é".repeat(Math.floor(room / 2)) + "x".repeat(room % 2);
  expect(manifestText([text]).length).toBe(text.length + '[""]\n'.length);
  expect(() => manifestText([text, 1])).toThrow(`limit of ${limitOf(what) / 2 ** 20} MiB`);
});

test("a very deep manifest has no indentation", () => {
  expect([20, 100].map((depth) => manifestText(nested(depth)).includes("\n "))).toEqual([true, false]);
});

test.each(["build", "serve --mode tools"])("%s refuses arguments far past it before they fill memory", async (line) => {
  const web = times(1200, (at) =>
    objectOf({ a: to((2 * at + 1) % 1200), b: to((2 * at + 2) % 1200), [`f${at}`]: string }),
  );
  const api = { ...taking({}, web), paths: keyed(6000, (at) => [`/${at}`, taking(to(at % 1200)).paths["/x"]]) };
  const { output } = await run([...line.split(" "), "api"], { api });
  expectNamed("The arguments of all tools, a manifest or a skill", output);
});

test.each([
  ["every other", (at) => at % 2 === 0],
  ["the first half", (at) => at < 500],
])("arguments just within it are taken, where %s of the tools are the large ones", (_, isLarge) => {
  const large = "x".repeat(limitOf("The arguments of all tools, a manifest or a skill") / 510);
  const tool = (name) => ({ inputSchema: { const: isLarge(Number(name)) ? large : "" }, operation: { params: [] } });
  expect(allTools({ entries: times(1000, (at) => ({ name: `${at}` })), tool })).toHaveLength(1000);
});

test.each([
  [
    "A config file or an overlay, with aliases written out",
    (past) => multiplyingAliases(2, 64, "x".repeat(past / 64 ** 2)),
  ],
  ["Nesting of YAML", () => "x-a: &a [*a]"],
])("%s, in a config file and an overlay", async (what, make) => {
  const files = { api: taking({}), settings: make(limitOf(what) + 1) };
  for (const flag of ["--config", "--overlay"])
    expectNamed(what, (await run(["build", "api", flag, "settings"], files)).output);
});

test("What an overlay adds", async () => {
  const overlay = { overlay: "1.1.0", actions: times(40, () => ({ target: "$.tags", copy: "$.tags" })) };
  const files = { api: { ...taking({}), tags: [{ name: "x".repeat(1000) }] }, overlay };
  expectNamed("What an overlay adds", (await run(["build", "api", "--overlay", "overlay"], files)).output);
});

test("JSON that is nested past any stack still has its problems located", async () => {
  const api = JSON.stringify({ ...taking(to(9)), "x-a": "DEEP" }).replace('"DEEP"', "[".repeat(1e5) + "]".repeat(1e5));
  expect((await run(["inspect", "api"], { api: api.replace('"version":"1"', '"version":1.10') })).output).toMatch(
    / 1\.10\n.*api:1: /s,
  );
});

test("Schemas that `allOf` merges inside merged schemas", async () => {
  // Each path through `a` and `b` meets another subset of the 30 schemas.
  const api = chain(30, (next) => objectOf({ a: next, b: next }));
  api.components.schemas.S0 = { allOf: [objectOf({ a: to(0), b: to(0) }), objectOf({ a: to(1) })] };
  api.paths["/x"].post.responses[200] = { description: "Done", ...bodyOf(to(0)) };
  const { stdout } = await run(["build", "api"], { api });
  const written = JSON.stringify(JSON.parse(stdout).schemas).match(/"properties"/g).length;
  expect(written).toBeLessThan(2 * limitOf("Schemas that `allOf` merges inside merged schemas"));
});
