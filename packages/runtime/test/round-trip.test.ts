import * as fc from "fast-check";
import qs from "qs";
import { expect, test } from "vitest";
import { bodyOf, formDataOf, objectOf, oneOperation, parameter, runtimeFor } from "./support.ts";

// The readers here share no code with the builder: the URL standard's parser, qs, and Node's multipart reader.
const options = { seed: 20270104, numRuns: 300 };
const text = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 8 }),
  fc.string({ unit: fc.constantFrom(..."%&=+?#/;,|. []'\"a1") }),
);
const name = fc.stringMatching(/^[a-z][a-zA-Z0-9_]{0,6}$/).filter((key) => !(key in {}) && key !== "body");
const list = fc.array(text, { minLength: 1, maxLength: 4 });
const record = (value) => fc.dictionary(name, value, { minKeys: 1, maxKeys: 3, noNullPrototype: true });
const decodeAll = (parts) => parts.map(decodeURIComponent);
const inPairs = (items) => Object.fromEntries(items.flatMap((key, at) => (at % 2 ? [] : [[key, items[at + 1]]])));
const rawValue = (url, key) =>
  url.search
    .slice(1)
    .split("&")
    .find((pair) => pair.startsWith(`${key}=`))
    .slice(key.length + 1);
const nested = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    text,
    list,
    record(tie("value")),
    fc.array(record(text), { minLength: 1, maxLength: 3 }),
  ),
})).value;

const isSafeInPath = (value) => value !== "" && !value.split(/[/\\]/).some((part) => /^\.\.?$/.test(part));
const segment = text.filter(isSafeInPath);
const headerText = fc.stringMatching(/^[!-+\--~]{1,8}$/);
const way = (place, how, values, read) => values.map((value) => ({ place, how, value, read }));

const inputs = fc.oneof(
  way("query", {}, text, ({ url, key }) => url.searchParams.get(key)),
  way("query", {}, list, ({ url, key }) => url.searchParams.getAll(key)),
  way("query", { explode: false }, list, ({ url, key }) => decodeAll(rawValue(url, key).split(","))),
  way("query", { explode: false }, record(text), ({ url, key }) => inPairs(decodeAll(rawValue(url, key).split(",")))),
  way(
    "query",
    { allowReserved: true },
    text.filter((value) => !value.includes("%")),
    ({ url, key }) => url.searchParams.get(key),
  ),
  way(
    "query",
    { style: "pipeDelimited" },
    list.filter((items) => !items.join().includes("|")),
    ({ url, key }) => url.searchParams.get(key).split("|"),
  ),
  way(
    "query",
    { style: "deepObject" },
    record(nested).filter((value) => !/[[\]]=/.test(JSON.stringify(value))),
    ({ url, key }) => qs.parse(url.search.slice(1), { depth: 10 })[key],
  ),
  way("query", { schema: undefined, content: { "application/json": {} } }, record(nested), ({ url, key }) =>
    JSON.parse(url.searchParams.get(key)),
  ),
  way("path", {}, segment, ({ part }) => decodeURIComponent(part)),
  way("path", {}, fc.array(segment, { minLength: 1 }), ({ part }) => decodeAll(part.split(","))),
  way("path", { explode: true }, record(segment), ({ part }) => inPairs(decodeAll(part.split(/[,=]/)))),
  way("path", { style: "matrix", explode: true }, fc.array(segment, { minLength: 1 }), ({ part, key }) =>
    decodeAll(part.split(`;${key}=`).slice(1)),
  ),
  way("header", {}, fc.array(headerText, { minLength: 1 }), ({ headers, key }) => headers.get(key).split(",")),
  way("cookie", {}, text, ({ headers, key }) =>
    new URLSearchParams(headers.get("cookie").replaceAll("; ", "&")).get(key),
  ),
);

test("random parameters come back from the request as they were given", async () => {
  await fc.assert(
    fc.property(fc.array(inputs, { minLength: 1, maxLength: 5 }), async (chosen) => {
      const keyed = chosen.map((input, index) => ({ ...input, key: `p${index}` }));
      const inPath = keyed.filter(({ place }) => place === "path");
      const parameters = keyed.map(({ place, key, how }) => parameter(place, key, {}, how));
      const runtime = runtimeFor(
        oneOperation(`GET /x${inPath.map(({ key }) => `/{${key}}`).join("")}`, { parameters }),
      );
      const request = await runtime.previewCall("act", Object.fromEntries(keyed.map(({ key, value }) => [key, value])));

      const [url, headers] = [new URL(request.url), new Headers(request.headers)];
      const parts = url.pathname.split("/").slice(2);
      expect([url.origin, url.hash, parts.length]).toEqual(["https://things.test", "", inPath.length]);
      for (const input of keyed)
        expect(input.read({ url, headers, key: input.key, part: parts[inPath.indexOf(input)] })).toEqual(input.value);
    }),
    options,
  );
});

test.each([
  ["application/x-www-form-urlencoded", ({ body }) => new URLSearchParams(body)],
  ["multipart/form-data", ({ body, headers }) => formDataOf({ bytes: body, headers })],
])("random fields come back from %s as they were given", async (mediaType, read) => {
  const runtime = runtimeFor(oneOperation("POST /x", { requestBody: bodyOf(objectOf({}), mediaType) }));
  await fc.assert(
    fc.property(record(list), async (body) => {
      const form = await read(await runtime.previewCall("act", { body }));
      expect(Object.fromEntries([...form.keys()].map((key) => [key, form.getAll(key)]))).toEqual(body);
    }),
    options,
  );
});
