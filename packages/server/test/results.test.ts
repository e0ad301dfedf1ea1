import { estimateTokens } from "@toolweft/manifest";
import { SERVER_LIMITS } from "@toolweft/server";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fitJson } from "../src/results/fit.ts";
import { memoryStore } from "../src/store.ts";
import {
  connect,
  describeApi,
  integer,
  loopback,
  oneOperation,
  parameter,
  sendJson,
  string,
  textOf,
} from "./support.ts";

const items = Array.from({ length: 4000 }, (_, id) => ({ id, name: `Thing number ${id}`, tags: ["red", "large"] }));

async function answering(
  body,
  { type = "application/json", description = oneOperation("GET /x"), headers = {}, ...options } = {},
) {
  const text = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const api = await loopback((response) => response.writeHead(200, { "content-type": type, ...headers }).end(text));
  return { api, ...(await connect(description, { url: api.url, ...options })) };
}
const uriIn = (result) => /result:\/\/\w+/.exec(textOf(result))[0];
const nextReadIn = (result) => JSON.parse(/read_resource (\{.*\})/.exec(textOf(result))?.[1] ?? "null");

/** Does as each note says, until one says nothing more. */
async function readAll(call) {
  const parts = [];
  for (
    let result = await call("act");
    result;
    result = nextReadIn(result) && (await call("read_resource", nextReadIn(result)))
  ) {
    expect(estimateTokens(textOf(result))).toBeLessThan(SERVER_LIMITS.resultTokens);
    expect(result.structuredContent).toBeUndefined();
    parts.push(result.content[0].text);
  }
  return parts;
}

describe("a large result", () => {
  test("a list is cut between items, and the notes lead through all of it", async () => {
    const { call, api } = await answering(items);
    const parts = await readAll(call);
    expect(parts.length).toBeGreaterThan(2);
    expect([parts.flatMap((part) => JSON.parse(part)), api.requests.length]).toEqual([items, 1]);
  });

  test("an envelope keeps its small fields, and an offset alone goes on in its list", async () => {
    const { call } = await answering({ page: { items }, next: "abc" });
    const [first, ...rest] = (await readAll(call)).map((part) => JSON.parse(part));
    expect([first.next, [...first.page.items, ...rest.flat()]]).toEqual(["abc", items]);
    const last = await call("read_resource", { uri: uriIn(await call("act")), offset: 3999 });
    expect(JSON.parse(last.content[0].text)).toEqual([items[3999]]);
  });

  test("a text is cut after a line, and a map between properties", async () => {
    const log = items.map((item) => `${item.name} was sent 😀 to a far place\n`).join("");
    const parts = await readAll((await answering(log, { type: "text/plain" })).call);
    expect([parts.join(""), parts.every((part) => part.endsWith("\n"))]).toEqual([log, true]);

    const map = Object.fromEntries(items.map((item) => [item.name, item]));
    expect(Object.assign({}, ...(await readAll((await answering(map)).call)).map((part) => JSON.parse(part)))).toEqual(
      map,
    );
  });

  test("the whole is a resource, with its long integers", async () => {
    const body = `[9007199254740993,${JSON.stringify(items).slice(1)}`;
    const { call, client } = await answering(body);
    const result = await call("act");
    expect(result.content[0].text).toMatch(/^\[9007199254740993,/);
    expect((await client.readResource({ uri: uriIn(result) })).contents[0].text).toBe(body);
  });

  test("a long decimal keeps its digits in a cut, in a later part and in a selection", async () => {
    const price = '{"price":12345678901234567.89}';
    const { call } = await answering(`[${price},${JSON.stringify(items).slice(1, -1)},${price}]`);
    const parts = await readAll(call);
    expect([parts[0].startsWith(`[${price},`), parts.at(-1).endsWith(`,${price}]`)]).toEqual([true, true]);
    const picked = await call("read_resource", { uri: uriIn(await call("act")), select: "$[?@.price > 1]" });
    expect(picked.content[0].text).toBe(`[${price},${price}]`);
  });

  test("bytes are kept instead of shown", async () => {
    const bytes = Buffer.from(Array.from({ length: 200_000 }, (_, at) => (at * 7919) % 251));
    const { call, client } = await answering(bytes, { type: "application/pdf" });
    const result = await call("act");
    expect(result.content).toEqual([
      { type: "text", text: expect.stringContaining("200000 bytes of application/pdf") },
    ]);
    expect((await client.readResource({ uri: uriIn(result) })).contents[0].blob).toBe(bytes.toString("base64"));
  });

  test.each([
    ["$.items[7].name", '"Thing number 7"'],
    ["items[1:3].id", "[1,2]"],
    ["$.items[0:2]['id','name']", '[{"id":0,"name":"Thing number 0"},{"id":1,"name":"Thing number 1"}]'],
    ["$.items[?search(@.name, 'r 399$')].id", "[399]"],
    ["$.things", "$.things matches nothing. The result is an object with the properties items."],
  ])("select %s", async (select, expected) => {
    const { call } = await answering({ items });
    expect(textOf(await call("read_resource", { uri: uriIn(await call("act")), select }))).toBe(expected);
  });

  test("kept results go when newer ones need the room, and when they are old", async () => {
    const { call } = await answering(items, { store: memoryStore(300_000) });
    const [older, newer] = [uriIn(await call("act")), uriIn(await call("act"))];
    expect(textOf(await call("read_resource", { uri: older }))).toContain("is not kept");
    expect((await call("read_resource", { uri: newer })).isError).toBeUndefined();

    const store = memoryStore();
    await store.set("key", "value", 20);
    await expect.poll(() => store.get("key")).toBeUndefined();
  });

  test("any JSON is cut to about its budget, and every cut is told", async () => {
    await fc.assert(
      fc.property(
        fc.jsonValue({ maxDepth: 5, depthSize: "large" }),
        fc.integer({ min: 40, max: 600 }),
        (value, budget) => {
          const { value: shown, gaps } = fitJson(value, budget);
          expect(gaps.length > 0).toBe(JSON.stringify(shown) !== JSON.stringify(value));
          expect(estimateTokens(JSON.stringify(shown))).toBeLessThan(budget * 1.2 + 80);
        },
      ),
      { seed: 4, numRuns: 500 },
    );
  });
});

test("a small result passes whole, and read_resource is listed last and reads references", async () => {
  const description = describeApi({
    "GET /x": { operationId: "act" },
    "GET /countries": { operationId: "getCountries" },
  });
  const { call, names } = await answering({ codes: ["NO", "SE"] }, { description });
  expect(await names()).toEqual(["act", "read_resource"]);
  expect((await call("act")).structuredContent).toEqual({ codes: ["NO", "SE"] });
  expect(textOf(await call("read_resource", { uri: "reference://countries", select: "$.codes[1]" }))).toBe('"SE"');
});

describe("the next page", () => {
  const two = [{ id: "a" }, { id: "b" }];
  test.each([
    [
      "a Link",
      { page: integer, per_page: integer },
      { per_page: 2 },
      two,
      { link: '<https://things.test/x?per_page=2&page=2>; rel="next"' },
      { page: 2 },
    ],
    [
      "a Link on the last page",
      { page: integer, per_page: integer },
      { per_page: 2 },
      two,
      { link: '<https://things.test/x?page=1>; rel="prev"' },
      undefined,
    ],
    [
      "a nested cursor",
      { cursor: string },
      {},
      { rooms: two, response_metadata: { next_cursor: "c2" } },
      {},
      { cursor: "c2" },
    ],
    ["an empty cursor", { cursor: string }, {}, { rooms: two, response_metadata: { next_cursor: "" } }, {}, undefined],
    ["a page token", { pageToken: string }, {}, { files: two, nextPageToken: "t" }, {}, { pageToken: "t" }],
    [
      "a URL in the body",
      { $skiptoken: string },
      {},
      { value: two, "@odata.nextLink": "/x?%24skiptoken=s%2B1" },
      {},
      { skiptoken: "s+1" },
    ],
    ["has_more", { starting_after: string }, {}, { data: two, has_more: true }, {}, { starting_after: "b" }],
    ["has_more false", { starting_after: string }, {}, { data: two, has_more: false }, {}, undefined],
    ["an offset with a total", { startAt: integer }, { startAt: 4 }, { issues: two, total: 9 }, {}, { startAt: 6 }],
    ["an offset at the end", { startAt: integer }, { startAt: 7 }, { issues: two, total: 9 }, {}, undefined],
    ["a count of pages", { page: integer }, { page: 2 }, { results: two, total_pages: 3 }, {}, { page: 3 }],
    ["a full page", { page: integer, limit: integer }, { limit: 2 }, two, {}, { page: 2 }],
    [
      "a null next URL",
      { PageToken: string, Page: integer },
      {},
      { messages: two, end: 0, next_page_uri: null },
      {},
      undefined,
    ],
    ["pages from zero", { page: integer }, {}, { content: two, number: 0, totalPages: 3 }, {}, { page: 1 }],
    [
      "items beside columns",
      { offset: integer },
      {},
      { columns: ["a", "b", "c"], rows: two, total: 9 },
      {},
      { offset: 2 },
    ],
    [
      "going backwards",
      { starting_after: string, ending_before: string },
      { ending_before: "c" },
      { data: two, has_more: true },
      {},
      { ending_before: "a" },
    ],
    [
      "a capped size",
      { page: integer, per_page: integer },
      { page: 2, per_page: 50 },
      { rows: two, per_page: 2, total: 9 },
      {},
      { page: 3 },
    ],
    ["a short page", { page: integer, limit: integer }, { limit: 3 }, two, {}, undefined],
  ])("by %s", async (_how, inputs, args, body, headers, expected) => {
    const parameters = Object.entries(inputs).map(([name, schema]) => parameter("query", name, schema));
    const api = await loopback((response) => sendJson(response, body, 200, headers));
    const { call } = await connect(oneOperation("GET /x", { parameters }), { url: api.url });
    const told = /next page: make the same call with (.*)/.exec(textOf(await call("act", args)))?.[1];
    expect(told && JSON.parse(told)).toEqual(expected);
  });
});

test("a creation is never offered again as a next page", async () => {
  const api = await loopback((response) => sendJson(response, { id: "b", next: "c", tags: ["x"] }, 201));
  const { call } = await connect(oneOperation("POST /x", { parameters: [parameter("query", "after")] }), {
    url: api.url,
  });
  expect(textOf(await call("act", { after: "a" }))).not.toContain("next page");
});

test("select compares a long integer exactly", async () => {
  const { call } = await answering('[{"id":1234567890123456789},{"id":1234567890123456790}]', { mode: "search" });
  const result = await call("call_read_tool", { name: "act", select: "$[?@.id==1234567890123456790]" });
  expect(textOf(result)).toBe('[{"id":1234567890123456790}]');
});
