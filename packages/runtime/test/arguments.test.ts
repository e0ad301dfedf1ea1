import { afterEach, describe, expect, test, vi } from "vitest";
import { bodyOf, integer, listOf, objectOf, oneOperation, parameter, runtimeFor, string } from "./support.ts";

const withBody = (schema, rest) => runtimeFor(oneOperation("POST /x", { requestBody: bodyOf(schema) }, rest));
const sentBody = async (schema, body, rest?) => (await withBody(schema, rest).previewCall("act", { body })).body;
const withQuery = (schema) => runtimeFor(oneOperation("GET /x", { parameters: [parameter("query", "q", schema)] }));
const sentQuery = async (schema, q) => new URL((await withQuery(schema).previewCall("act", { q })).url).search;

describe.each(["compiled", "interpreted"])("with a %s validator", (kind) => {
  afterEach(() => vi.unstubAllGlobals());
  const check = (name, run) =>
    test(name, () => {
      if (kind === "interpreted")
        vi.stubGlobal("Function", new Proxy(Function, { construct: () => Reflect.construct(null, []) }));
      return run();
    });

  check("work that doubles at each level is refused, and a long list is not", async () => {
    const node = { $ref: "#/components/schemas/Node" };
    const branches = ["a", "b"].map((name) => objectOf({ of: node, [name]: string, all: listOf(node) }));
    const rest = { components: { schemas: { Node: { anyOf: branches } } } };
    const nested = (depth) => (depth === 0 ? { of: 1 } : { of: nested(depth - 1) });
    await expect(sentBody(node, nested(40), rest)).rejects.toThrow("limit of 200000 tries");
    expect(JSON.parse(await sentBody(node, { all: Array(210_000).fill({}) }, rest)).all).toHaveLength(210_000);
  });

  check("a wrong value is named with its place and the choices", async () => {
    const schema = objectOf({ items: listOf(objectOf({ speed: { enum: ["slow", "fast"] } })) });
    await expect(sentBody(schema, { items: [{ speed: "warp" }] })).rejects.toThrow(
      /body\.items\[0\]\.speed.*slow.*fast/,
    );
  });

  check("a missing property is named", async () => {
    await expect(sentBody(objectOf({ to: string }, { required: ["to"] }), {})).rejects.toThrow(
      /to\b.*required|required.*"to"/,
    );
  });

  check("a value that fits two branches of a oneOf is sent", async () => {
    expect(await sentBody({ oneOf: [objectOf({ a: string }), objectOf({ b: string })] }, { a: "1" })).toBe('{"a":"1"}');
  });

  check("formats, decimal steps and patterns that could hang are left to the API", async () => {
    const schema = objectOf({
      mail: { ...string, format: "email" },
      price: { type: "number", multipleOf: 0.01 },
      word: { ...string, pattern: "^(a+)+$" },
      literal: { ...string, pattern: "/^[a-z]+$/i" },
    });
    const body = { mail: "me", price: 19.99, word: `${"a".repeat(60)}!`, literal: "abc" };
    expect(JSON.parse(await sentBody(schema, body))).toEqual(body);
  });

  check("a usable pattern is enforced", async () => {
    await expect(sentQuery({ ...string, pattern: "^AC" }, "XY")).rejects.toThrow(/pattern/);
  });

  check("an int64 given as digits or as a bigint keeps every digit", async () => {
    const schema = objectOf({ ids: listOf({ ...integer, format: "int64", minimum: 1 }) });
    const sent = await sentBody(schema, { ids: ["9007199254740993", 9223372036854775807n, 5] });
    expect(sent).toBe('{"ids":[9007199254740993,9223372036854775807,5]}');
  });
});

test("JSON in a string is parsed at any depth, but only where no string fits", async () => {
  const schema = objectOf({ filter: objectOf({ n: integer }), note: string, either: { type: ["string", "object"] } });
  const sent = await sentBody(schema, JSON.stringify({ filter: '{"n":"1"}', note: '{"n":1}', either: "{}" }));
  expect(JSON.parse(sent)).toEqual({ filter: { n: 1 }, note: '{"n":1}', either: "{}" });
});

test("a number stands for a string in a query, but not in JSON", async () => {
  expect(await sentQuery(string, 7)).toBe("?q=7");
  await expect(sentBody(objectOf({ zip: string }), { zip: 7 })).rejects.toThrow("body.zip must be of type string");
});

test("null leaves a parameter out, and is refused for a property that cannot be null", async () => {
  expect(await sentQuery(integer, null)).toBe("");
  await expect(sentBody(objectOf({ note: string }), { note: null })).rejects.toThrow(
    "body.note must be of type string",
  );
});

test("every mistake is listed at once", async () => {
  const error = sentBody(objectOf({ a: { ...integer, maximum: 3 }, b: string }, { required: ["b"] }), { a: 4 });
  await expect(error).rejects.toThrow("- body.b is required\n- body.a must be <= 3");
});

test("a value that fits no branch is told what each branch needs", async () => {
  const schema = {
    oneOf: [objectOf({ url: string }, { required: ["url"] }), objectOf({ id: integer }, { required: ["id"] })],
  };
  await expect(sentBody(schema, {})).rejects.toThrow(
    "body fits none of its allowed forms (body.url is required; body.id is required)",
  );
});

test("an unknown argument is refused with the nearest name, or with where it belongs", async () => {
  await expect(withQuery(string).previewCall("act", { Q: "x" })).rejects.toThrow(
    'Did you mean "q"? The arguments are: q.',
  );
  await expect(withBody(objectOf({ title: string })).previewCall("act", { title: "x" })).rejects.toThrow(
    'inside "body"',
  );
});

test("names that objects inherit are plain data", async () => {
  const schema = objectOf({ constructor: string, toString: string });
  expect(await sentBody(schema, JSON.parse('{"__proto__":{"a":1}}'))).toBe('{"__proto__":{"a":1}}');
  await expect(withQuery(string).previewCall("act", { constructor: "x" })).rejects.toThrow('no argument "constructor"');
});

test("a deep value of a recursive choice is judged, and one past the limit is refused", async () => {
  const node = { $ref: "#/components/schemas/Node" };
  const branch = (op) => objectOf({ op: { const: op }, of: node }, { required: ["op"] });
  const rest = { components: { schemas: { Node: { oneOf: [branch("and"), branch("or"), branch("not")] } } } };
  const nested = (depth, leaf) => (depth === 0 ? leaf : { op: "not", of: nested(depth - 1, leaf) });

  expect(JSON.parse(await sentBody(node, nested(60, { op: "or" }), rest))).toEqual(nested(60, { op: "or" }));
  await expect(sentBody(node, nested(60, { op: "xor" }), rest)).rejects.toThrow("fits none");
  await expect(sentBody(node, nested(201, {}), rest)).rejects.toThrow("limit of 200 levels");
});
