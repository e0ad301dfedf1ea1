import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildMcpManifest } from "@toolweft/core";
import { skillFiles } from "@toolweft/skill";
import { afterAll, expect, it } from "vitest";
import { generatorFor } from "./arguments.ts";
import { unaccounted } from "./build.ts";
import { CappedProcess } from "./capped.ts";
import { operationsOf } from "./documents.ts";
import { excerptOf } from "./excerpt.ts";
import { journalled } from "./journal.ts";
import { sample } from "./sample.ts";
import { manifestFaults, skillFaults } from "./soundness.ts";
import { judge } from "./verdict.ts";

const folder = mkdtempSync(join(tmpdir(), "toolweft-breadth-"));
afterAll(() => rmSync(folder, { recursive: true }));

const describing = (path, name = { type: "string" }) => ({
  openapi: "3.0.3",
  info: { title: "Shop", version: "1" },
  security: [{ key: [] }],
  paths: {
    [path]: {
      parameters: [{ name: "id", in: "path", required: true, schema: { type: "integer" } }],
      post: { requestBody: { content: { "application/json": { schema: { $ref: "#/components/schemas/Pet" } } } } },
    },
  },
  components: {
    schemas: { Pet: { type: "object", properties: { name, friend: { $ref: "#/components/schemas/Pet" } } } },
    securitySchemes: { key: { type: "apiKey", in: "header", name: "key" } },
  },
});

async function causeOf(changes, path = "/pets/{id}", name = undefined) {
  const { url = "/pets/1", body = { name: "Rex" }, key = "k" } = changes;
  const headers = { "content-type": "application/json", key };
  const request = { method: "POST", url: `http://127.0.0.1${url}`, headers, body: JSON.stringify(body) };
  return (await judge(request, excerptOf(describing(path, name), "post", path), { body })).cause;
}

it("accepts a right request, and lays each wrong one at our door", async () => {
  expect(await causeOf({})).toBeUndefined();
  for (const wrong of [{ url: "/pets/x" }, { url: "/cats/1" }, { body: { friend: { name: 1 } } }, { key: "" }]) {
    expect(await causeOf(wrong)).toEqual({ party: "toolweft", name: "unexplained" });
  }
});

it("counts a failure as the validator's only when nothing else is wrong", async () => {
  const path = "/pets/{id}?kind=dog#add";
  expect((await causeOf({ url: "/pets/1?kind=dog" }, path)).party).toBe("validator");
  expect((await causeOf({ url: "/pets/1?kind=cat" }, path)).party).toBe("toolweft");
  expect((await causeOf({}, undefined, { type: "string", pattern: "(" })).name).toBe("cannot compile a schema");
});

it("blames a description's contradiction only for what follows from it", async () => {
  const causeFor = (name, schema) => causeOf({ body: { name } }, undefined, schema);
  const overlapping = { oneOf: [{ type: "string" }, { type: "string", minLength: 1 }] };
  expect(await causeFor("a", overlapping)).toEqual({ party: "description", name: "a oneOf whose branches overlap" });
  expect((await causeFor(1, overlapping)).party).toBe("toolweft");
  expect((await causeFor("1", { type: "string", enum: [1] })).party).toBe("description");
  expect((await causeFor("b", { type: "string", enum: ["a"] })).party).toBe("toolweft");
});

it("excuses a number in a path only where it meets one branch, and is what was sent", async () => {
  const partyFor = async (url, ...oneOf) => {
    const parameters = [{ name: "id", in: "path", required: true, schema: { oneOf } }];
    const description = { openapi: "3.0.3", paths: { "/x/{id}": { get: { parameters } } } };
    const request = { method: "GET", url: `http://127.0.0.1${url}`, headers: {} };
    return (await judge(request, excerptOf(description, "get", "/x/{id}"), { id: 97 })).cause.party;
  };
  expect(await partyFor("/x/97", { type: "integer" }, { type: "string" })).toBe("validator");
  expect(await partyFor("/x/98", { type: "integer" }, { type: "string" })).toBe("description");
  expect(await partyFor("/x/97", { type: "integer" }, { type: "number" })).toBe("description");
});

async function partyForForm(field, encoding, body, given) {
  const type = "application/x-www-form-urlencoded";
  const content = { [type]: { schema: { type: "object", properties: { field } }, encoding } };
  const description = { openapi: "3.0.3", paths: { "/x": { post: { requestBody: { content } } } } };
  const request = { method: "POST", url: "http://127.0.0.1/x", headers: { "content-type": type }, body };
  return (await judge(request, excerptOf(description, "post", "/x"), { body: { field: given } })).cause.party;
}

it("excuses a form's list only where a list was given", async () => {
  expect(await partyForForm({ type: "array" }, {}, "field=a", ["a"])).toBe("validator");
  expect(await partyForForm({ type: "array" }, {}, "field=a", "a")).toBe("toolweft");
});

it("excuses a missing field only where its object was not given", async () => {
  const field = { type: "object", properties: { a: { type: "string" }, b: { type: "string" } }, required: ["a"] };
  const encoding = { field: { style: "deepObject", explode: true } };
  expect(await partyForForm(field, encoding, "other=1", undefined)).toBe("validator");
  expect(await partyForForm(field, encoding, "field%5Bb%5D=1", { b: "1" })).toBe("toolweft");
});

it("takes a description with an integer beyond 2^53", async () => {
  expect(await causeOf({ body: { name: 1 } }, undefined, { type: "integer", maximum: 2n ** 63n })).toBeUndefined();
});

it("draws a text that meets both its format and its pattern, and a value of two branches only as a last resort", () => {
  const drawn = (a) => generatorFor({ type: "object", properties: { a }, required: ["a"] })(1).args.a;
  expect(drawn({ type: "string", format: "uuid", pattern: "^[0-9A-F-]+$" })).toMatch(/^[0-9A-F-]{36}$/);
  expect(drawn({ type: "string", contentEncoding: "base64", pattern: "^.$" })).toHaveLength(1);
  expect(drawn({ anyOf: [{ const: 1 }, { enum: [1, 2] }] })).toBe(2);
  expect(drawn({ anyOf: [{ const: 1 }, { const: 1 }] })).toBe(1);
});

it("keeps references to other files from Prism", () => {
  const excerpt = excerptOf(describing("/pets/{id}", { $ref: "http://127.0.0.1:9/name.json" }), "post", "/pets/{id}");
  expect(JSON.stringify(excerpt)).not.toContain("name.json");
});

it("finds an invalid schema, a dangling reference and a pattern that does not compile", () => {
  const manifest = buildMcpManifest(describing("/pets/{id}"));
  const faultsWith = (a) =>
    manifestFaults({
      ...manifest,
      tools: [{ ...manifest.tools[0], inputSchema: { type: "object", properties: { a } } }],
    });
  expect(manifestFaults(manifest)).toEqual([]);
  expect(faultsWith({ required: true }).join()).toContain("required");
  expect(faultsWith({ $ref: "#/$defs/a" }).join()).toContain("does not resolve");
  expect(faultsWith({ pattern: "(" }).join()).toContain("regular expression");
  expect(manifestFaults({ ...manifest, schemas: { A: { $ref: "#/schemas/B" } } }).join()).toContain("schema A");
  expect(manifestFaults({ ...manifest, server: 1 }).join()).toContain("damaged");
});

it("finds a skill's bad frontmatter, dead link and lost file", async () => {
  const files = skillFiles(describing("/pets/{id}"));
  const faultsWith = async (path, text) => (await skillFaults(new Map([...files, [path, text]]))).join();
  expect(await skillFaults(files)).toEqual([]);
  expect(await faultsWith("SKILL.md", files.get("SKILL.md").replace("description:", "about:"))).toContain("SKILL.md: ");
  expect(await faultsWith("SKILL.md", `${files.get("SKILL.md")}[a](a.md)`)).toContain("a.md is dead");
  expect(await faultsWith("lost.md", "")).toContain("no link reaches");
});

it("finds a lost operation", () => {
  const document = describing("/pets/{id}");
  const manifest = buildMcpManifest(document);
  expect(unaccounted(operationsOf(document), manifest, [])).toEqual([]);
  expect(unaccounted(operationsOf(document), { ...manifest, tools: [] }, [])).toEqual(["POST /pets/{id}"]);
});

it("draws the same sample for a seed, with a twentieth at most from a giant", () => {
  const files = ["azure.com/a.json", "big.json", "small.json"].map((file, i) => ({ file, tools: i < 2 ? 500 : 3 }));
  const drawn = sample(files, 40, 1);
  expect(files.map(({ file }) => drawn.filter((pick) => pick.file === file).length)).toEqual([2, 35, 3]);
  expect(sample(files, 40, 1)).toEqual(drawn);
  expect(sample(files, 40, 2)).not.toEqual(drawn);
});

it("goes on from a journal whose last line was cut", async () => {
  const file = join(folder, "journal.jsonl");
  await journalled(file, [{ key: "a" }], async () => ({ run: 1 }));
  appendFileSync(file, '{"key":"b","ru');
  const records = await journalled(file, [{ key: "a" }, { key: "b" }], async () => ({ run: 2 }));
  expect(records.map(({ run }) => run)).toEqual([1, 2]);
});

it("tells a crash from a hang, and goes on after one", async () => {
  const program = join(folder, "child.mjs");
  writeFileSync(program, 'process.on("message", ({ job }) => job === "exit" && process.exit(3));');
  const patient = new CappedProcess(program, { seconds: 50, heapMb: 64 });
  for (const _ of [1, 2]) expect((await patient.run("exit")).failure.kind).toBe("crash");
  expect((await new CappedProcess(program, { seconds: 1, heapMb: 64 }).run("wait")).failure.kind).toBe("hang");
});
