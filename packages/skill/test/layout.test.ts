import { estimateTokens } from "@toolweft/manifest";
import { describe, expect, it } from "vitest";
import { skillFiles } from "../src/index.ts";
import { bodyOf, bodyOfSkill, describeApi, expectValid, objectOf, parameter, securedBy, tokensOf } from "./helpers.ts";

const PETS = describeApi(
  {
    "GET /api/v1/pets": { operationId: "listPets", summary: "List pets", tags: ["Pets"] },
    "DELETE /api/v1/pets/{id}": { operationId: "removePet", tags: ["Admin"] },
    "GET /api/v1/owners": { operationId: "listOwners" },
  },
  securedBy({ petKey: { type: "apiKey", in: "header", name: "X-Key" } }),
);
const pathsOf = (options) => [...skillFiles(PETS, options).keys()].sort();
const many = (count, operationAt) =>
  describeApi(
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`GET /things/${index}`, operationAt(index)])),
  );

describe("SKILL.md", () => {
  it("says when to use the skill, where the server is, how to sign in, and what to read", async () => {
    const files = skillFiles(PETS);
    expect(await expectValid(files)).toEqual({
      name: "things",
      description: expect.stringMatching(/Things API.*Use when.*Pets/),
    });
    for (const text of ["`https://things.test`", '-H "X-Key: $PET_KEY"', "[Pets](references/pets.md)"]) {
      expect(files.get("SKILL.md")).toContain(text);
    }
  });

  it("keeps the owner's texts as they are", async () => {
    const [intro, extras, description] = ["  *Mine* | <b>  \r\n\n\n", "## More\n\n\n$& ", 'Use: "it" --- #1\n\u2028'];
    const files = skillFiles(PETS, { name: "123", title: "Zoo", intro, extras, description });
    for (const text of [`# Zoo\n\n${intro}`, extras]) expect(files.get("SKILL.md")).toContain(text);
    expect(await expectValid(skillFiles(PETS, { name: "123", description }))).toEqual({ name: "123", description });
  });

  it("stays short however many groups there are", async () => {
    const files = skillFiles(many(600, (index) => ({ tags: [`A long name for the group ${index}`] })));
    await expectValid(files);
    expect(files.get("SKILL.md")).toMatch(/The index has \d+ more groups/);
  });

  it("leaves it to the index to link a group in parts that it has no room for", async () => {
    const wordy = { tags: ["Wordy"], description: "Some words about it. ".repeat(100) };
    const api = many(452, (index) => (index < 450 ? { tags: [`A long name for the group ${index % 150}`] } : wordy));
    const files = skillFiles(api, { references: { maxTokens: 1000 } });
    expect(files.has("references/wordy.part-2.md")).toBe(true);
    expect(files.get("SKILL.md")).not.toContain("wordy.md");
    await expectValid(files);
  });
});

describe("references", () => {
  it("have an index and a file for each tag, or for the path where there is none", () => {
    expect(pathsOf({})).toEqual([
      "SKILL.md",
      ...["admin", "index", "owners", "pets"].map((stem) => `references/${stem}.md`),
    ]);
    expect(skillFiles(PETS).get("references/index.md")).toContain(
      "| GET | `/api/v1/pets` | Pets | [List pets](pets.md) |",
    );
  });

  it("are grouped by path or by a function, and filtered", () => {
    expect(pathsOf({ groupBy: "path" })).not.toContain("references/admin.md");
    expect(pathsOf({ groupBy: ({ method }) => method })).toContain("references/delete.md");
    expect(pathsOf({ include: "tag:Pets" })).toEqual(["SKILL.md", "references/index.md", "references/pets.md"]);
  });

  it("have a file for each operation, a folder and a header on request", async () => {
    const files = skillFiles(PETS, { references: { perOperation: true, dir: "docs/api", header: "Generated." } });
    await expectValid(files);
    expect(files.get("docs/api/pets/list-pets.md")).toMatch(/^Generated\.\n\n# List pets/);
  });

  it.each([8000, 500])("are split past %i tokens, and lose no operation", async (maxTokens) => {
    const files = skillFiles(
      many(900, () => ({ tags: ["All"] })),
      { references: { maxTokens } },
    );
    await expectValid(files);
    const texts = (pattern) => [...files].flatMap(([path, text]) => (pattern.test(path) ? text : []));
    expect(Math.max(...texts(/^references/).map(estimateTokens))).toBeLessThanOrEqual(maxTokens);
    expect(
      texts(/index/)
        .join()
        .match(/^\| GET /gm),
    ).toHaveLength(900);
    expect(texts(/part/).join().match(/^## /gm)).toHaveLength(900);
  });

  it("keep a group whole when perOperation is false", () => {
    const files = skillFiles(
      many(900, () => ({ tags: ["All"] })),
      { references: { perOperation: false } },
    );
    expect(files.get("references/all.md").match(/^## /gm)).toHaveLength(900);
  });

  it.each([undefined, true])("have safe and distinct names (perOperation: %s)", async (perOperation) => {
    const tags = [
      "../../x",
      "Pets",
      "pets",
      "PETS",
      "index",
      "CON",
      "SKILL",
      "__proto__",
      "宠物",
      "a".repeat(999),
      ".",
    ];
    const files = skillFiles(
      many(tags.length, (index) => ({ tags: [tags[index]], operationId: "nul" })),
      { references: { perOperation } },
    );
    await expectValid(files);
    expect(files.size).toBe(tags.length + 2);
    expect([...files.keys()].filter((path) => /\/(con|nul|skill)[./]/i.test(path))).toEqual([]);
  });
});

describe("bad input", () => {
  const TEXTS = [
    "a | b \\| c `d|e` `f\\|g` \\",
    "one\n\n# Heading\n---\nname: other\n---\n## Two\nthree\n===",
    "```\nnever closed",
    "~~~\n`` ` <script>alert(1)</script> <!-- open <img src=x>",
    "[dead](nowhere.md) ![image](https://x.test/i.png) [ref][r] &#33;[a](https://x.test)\n\n[r]: gone.md",
    "] &lt;b&gt; &#91;a&#93;(b) \u0000\u001b[31m \ud800 \ue0000\ue001 `x`",
    "- # item\n> quote\n1. ```",
  ];
  const describedWith = (text) => {
    const schema = objectOf({
      [text]: { type: "string", description: text, format: text, enum: [text, "b"], default: text },
    });
    const operation = {
      summary: text,
      description: text,
      tags: [text],
      parameters: [parameter("query", text, schema, { description: text, required: true })],
      requestBody: { description: text, ...bodyOf(schema) },
      responses: { 200: { description: text, ...bodyOf(schema) } },
    };
    const rest = { info: { title: text, description: text, version: "1" }, tags: [{ name: text, description: text }] };
    return { ...describeApi({}, rest), paths: { [`/${text.replace("\ud800", "")}`]: { post: operation } } };
  };
  const structureOf = (files) =>
    [...files.values()].map((text) =>
      tokensOf(bodyOfSkill(text)).flatMap(({ type, depth, header, rows, raw }) => {
        if (type === "heading") return `h${depth}`;
        const widths =
          type === "table" &&
          raw
            .trim()
            .split("\n")
            .map((line) => line.replace(/\\./g, "").split("|").length - 2);
        return widths ? `${header.length} columns, ${rows.length} rows, ${new Set(widths).size} width` : [];
      }),
    );

  it.each(TEXTS)("stays text: %j", async (text) => {
    const files = skillFiles(describedWith(text));
    await expectValid(files);
    expect(structureOf(files)).toEqual(structureOf(skillFiles(describedWith("harmless"))));
    expect([...files.values()].join()).not.toMatch(/[^\P{Cc}\n\t]|\p{Cs}/u);
  });

  it("ends on schemas and examples that hold themselves", async () => {
    const node = objectOf({}, { required: ["next", "list"] });
    Object.assign(node.properties, {
      next: { oneOf: [node, node] },
      list: { type: "array", items: node, minItems: 1e9 },
    });
    node.example = { next: node };
    await expectValid(skillFiles(describeApi({ "POST /nodes": { requestBody: bodyOf(node) } })));
  });

  it.each([
    [{ name: "My Skill" }, 'Try "my-skill"'],
    [{ description: "x".repeat(1025) }, "1 to 1024 characters"],
    [{ references: { dir: "../out" } }, "inside the skill"],
    [{ responseFields: "some" }, "one of success, all, none"],
    [{ extras: ["a"] }, "extras must be a string"],
    [{ include: "tag:none" }, "tag:none"],
  ])("is refused with its cause: %j", (options, message) => {
    expect(() => skillFiles(PETS, options)).toThrow(message);
  });
});
