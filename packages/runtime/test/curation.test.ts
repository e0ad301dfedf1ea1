import { buildMcpManifest } from "@toolweft/core";
import { parseManifest } from "@toolweft/manifest";
import { createMcpRuntime, variablesFromEnv } from "@toolweft/runtime";
import Ajv from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { bodyOf, integer, listOf, objectOf, oneOperation, parameter, string, textOf } from "./support.ts";

/** Through a stored manifest, with an API that gives one answer. */
function curated(description, curation, answer = () => Response.json({}), options = {}) {
  const requests = [];
  const fetch = async (url, init) => {
    requests.push({ url: String(url), headers: Object.fromEntries(new Headers(init.headers)), body: init.body });
    return answer();
  };
  const manifest = parseManifest(JSON.stringify(buildMcpManifest(description, curation)));
  return { ...createMcpRuntime(manifest, { fetch, ...options }), manifest, requests };
}

describe("fixed and default arguments", () => {
  const send = oneOperation("POST /accounts/{AccountSid}/messages", {
    parameters: [parameter("path", "AccountSid"), parameter("query", "lang", string, { required: true })],
    requestBody: { required: true, ...bodyOf(objectOf({ org: integer, text: string }, { required: ["org"] })) },
  });
  const curation = {
    fixed: { AccountSid: { env: "SID" }, "body.org": { env: "ORG" } },
    defaults: { lang: "en" },
    headers: { "X-Team": "a", "X-Team-Token": { env: "TEAM" } },
  };
  const variables = { SID: "AC1", ORG: "7", TEAM: "hush-hush-hush" };

  test.each(["body", "flat", "grouped"])("are sent and never listed or stored in the layout %s", async (layout) => {
    const api = curated(send, { ...curation, layout }, undefined, { variables });
    expect(JSON.stringify(api.listTools())).not.toMatch(/"AccountSid"|"org"/);
    expect(JSON.stringify(api.manifest)).not.toMatch(/AC1|hush/);
    await api.callTool("act", {});
    expect(api.requests).toMatchObject([
      {
        url: "https://things.test/accounts/AC1/messages?lang=en",
        body: '{"org":7}',
        headers: { "x-team": "a", "x-team-token": variables.TEAM },
      },
    ]);
  });

  test("a default gives way and a fixed value does not, and a secret is masked", async () => {
    const api = curated(send, curation, undefined, { variables });
    expect(await api.previewCall("act", { lang: "de", body: { org: 1 } })).toMatchObject({
      url: expect.stringMatching(/lang=de$/),
      body: '{"org":7}',
      headers: { "x-team-token": "***" },
    });
    expect(textOf(await api.callTool("act", { AccountSid: "AC2" }))).toMatch(/no argument "AccountSid"/);
  });

  test("a missing variable is named, and a fetched source chooses none", async () => {
    const { manifest, callTool, requests } = curated(send, curation);
    expect([textOf(await callTool("act", {})), requests]).toEqual([expect.stringMatching(/SID, which is not set/), []]);
    expect(variablesFromEnv(manifest, { ...variables, OTHER: "x" })).toEqual(variables);
    manifest.sources.api.fetchedFrom = "https://elsewhere.test/manifest.json";
    expect(() => variablesFromEnv(manifest, variables, { allowed: ["ORG"] })).toThrow(/--allow-variable SID/);
    expect(textOf(await createMcpRuntime(manifest, { variables, fetch: expect.unreachable }).callTool("act"))).toMatch(
      /credentials would go to/,
    );
  });
});

test("a cap on the page size is enforced, also when none is asked for", async () => {
  const api = curated(oneOperation("GET /x", { parameters: [parameter("query", "limit")] }), { limitCap: 20 });
  expect(textOf(await api.callTool("act", { limit: "500" }))).toMatch(/limit must be <= 20/);
  expect((await api.previewCall("act")).url).toMatch(/limit=20$/);
});

test.each([{ maxDepth: 1 }, { host: "gemini" }, { host: "openai" }])(
  "what %j leaves unlisted is still checked",
  async (curation) => {
    const inner = objectOf({ tags: { ...listOf(), uniqueItems: true } });
    const api = curated(oneOperation("POST /x", { requestBody: bodyOf(objectOf({ inner })) }), curation);
    expect(JSON.stringify(api.listTools())).not.toContain("uniqueItems");
    expect(textOf(await api.callTool("act", { body: { inner: { tags: ["a", "a"] } } }))).toMatch(/duplicate/);
  },
);

test("a flat multipart field takes a file", async () => {
  const upload = oneOperation("POST /x", { requestBody: bodyOf(objectOf({ doc: string }), "multipart/form-data") });
  const { body } = await curated(upload, { layout: "flat" }).previewCall("act", {
    doc: { base64: "aGk=", filename: "a.txt" },
  });
  expect(new TextDecoder().decode(body)).toMatch(/filename="a.txt".*hi/s);
});

describe("redact", () => {
  const redact = ["ssn", "$.cards[?@.live].number"];
  const person = { name: "Al", kin: [{ ssn: 123 }], cards: [{ live: true, number: "4111" }, { number: "0" }] };
  const shown = {
    name: "Al",
    kin: [{ ssn: "[redacted]" }],
    cards: [{ live: true, number: "[redacted]" }, { number: "0" }],
  };
  const typed = (text, type) => () => new Response(text, { headers: { "content-type": type } });

  test("reaches results, errors and resources", async () => {
    const found = curated(oneOperation("GET /x"), { redact }, () => Response.json(person));
    expect((await found.callTool("act")).structuredContent).toEqual(shown);
    const failed = curated(oneOperation("GET /x"), { redact }, () => Response.json(person, { status: 400 }));
    expect(textOf(await failed.callTool("act"))).toContain(JSON.stringify(shown));
    const { contents } = await curated(oneOperation("GET /status"), { redact }, () =>
      Response.json(person),
    ).readResource("reference://act");
    expect(JSON.parse(contents[0].text)).toEqual(shown);
  });

  test.each([
    [
      '{"ssn":1}\n{"id":9007199254740993,"ssn":2}',
      "application/x-ndjson",
      '{"ssn":"[redacted]"}\n{"id":9007199254740993,"ssn":"[redacted]"}',
    ],
    ["<SSN>123</SSN>", "application/xml", expect.stringMatching(/^The answer is withheld/)],
    ['{"ssn": 123, ', "application/json", expect.stringMatching(/^The answer is withheld/)],
    ["plain words", "text/plain", "plain words"],
  ])("reads %j", async (text, type, expected) => {
    expect(textOf(await curated(oneOperation("GET /x"), { redact }, typed(text, type)).callTool("act"))).toEqual(
      expected,
    );
  });

  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["each name of a union", "<a><ssn>078-05</ssn></a>", "application/xml", /withheld/],
    ["UTF-16 with a mark", utf16('\ufeff{"ssn":"078-05"}'), "application/json", /^{"ssn":"\[redacted]"}$/],
    ["big-endian UTF-16", utf16('\ufeff{"ssn":"078-05"}').swap16(), "application/json", /^{"ssn":"\[redacted]"}$/],
    ["UTF-16 without a mark", utf16('{"ssn":"078-05"}'), "application/json", /withheld/],
    ["UTF-8 that is called UTF-16", '{"ssn":"078-05"}', "application/json; charset=utf-16", /withheld/],
    ["UTF-16 in the other order", utf16('{"ssn":"078-05"}').swap16(), "application/json; charset=utf-16", /withheld/],
    ["a record whose length reads as UTF-16", '\0<{"ssn":"078-05"}', "application/octet-stream", /withheld/],
    ["SVG", '<svg><text id="ssn">078-05</text></svg>', "image/svg+xml", /withheld/],
    ["a repeated key in a line", '{}\n{"a":{"ssn":"078-05"},"a":1}', "application/x-ndjson", /^{}\n{"a":1}$/],
    ["an escaped name in JSON that breaks off", '{"\\u0073sn":"078-05",', "application/json", /withheld/],
    ["a repeated key", '{"a":{"ssn":"078-05"},"a":1}', "application/json", /^{"a":1}$/],
  ])("reaches %s", async (_, body, type, expected) => {
    const api = curated(oneOperation("GET /x"), { redact: "$..['ssn','dob']" }, typed(body, type));
    expect(textOf(await api.callTool("act"))).toMatch(expected);
  });

  test("spares a picture whose bytes spell a name", async () => {
    const api = curated(oneOperation("GET /x"), { redact }, typed(Buffer.from("\x89PNG ssn", "latin1"), "image/png"));
    expect((await api.callTool("act")).content).toMatchObject([{ type: "image" }]);
  });

  test.each([
    ['{"email":"a@b.co"}', {}, "/users/a%40b.co", "/users/[redacted]"],
    [null, { body: { email: "a@b.co" } }, "/users/a@b.co", "/users/[redacted]"],
    [null, {}, "/users?email=a@b.co&page=2", "/users?email=[redacted]&page=2"],
    ["<email>a@b.co</email>", {}, "/users/a@b.co", "[redacted]"],
  ])("reaches the headers beside %j after %j", async (body, args, location, expected) => {
    const description = oneOperation("POST /x", { requestBody: bodyOf(objectOf({ email: string })) });
    const api = curated(
      description,
      { redact: "email" },
      () => new Response(body, { status: 201, headers: { location } }),
    );
    const result = await api.callTool("act", args);
    expect(result._meta.headers.location).toBe(expected);
    expect(JSON.stringify(result)).not.toContain("b.co");
  });

  const deep = (levels) => `${'{"a":'.repeat(levels)}"078-05"${"}".repeat(levels)}`;
  test.each([
    ["multiplies", "$..a..a..a..a..a..a..a", deep(100), "limit of 1,000,000"],
    ["multiplies a little in each line", "$..*..*..*..b", `${deep(30)}\n`.repeat(100), "limit of 1,000,000"],
    ["goes too deep", "$..[?@.b].c", deep(300), "recursion limit"],
    ["has a broken pattern", "$[?match(@, '(')]", deep(1), "missing closing )"],
  ])("withholds the answer from a query that %s", async (_, redact, body, reason) => {
    const text = textOf(
      await curated(oneOperation("GET /x"), { redact }, typed(body, "application/json")).callTool("act"),
    );
    expect([/^The answer is withheld/.test(text), text.includes("078-05"), text]).toEqual([
      true,
      false,
      expect.stringContaining(reason),
    ]);
  });

  test.each([
    ["a long list", "$[*]", Array(200_000).fill("078-05"), "[redacted]"],
    ["a pattern that would backtrack", "$[?match(@, '(a+)+b')]", ["aab", "a".repeat(99)], "a".repeat(99)],
    ["a pattern with a shorthand", "$[?search(@, '\\\\d')]", ["078-05"], "[redacted]"],
    ["values inside each other", "$..*", [{ a: ["078-05"] }], "[redacted]"],
  ])("finishes %s", async (_, redact, body, last) => {
    const shown = JSON.parse(
      textOf(await curated(oneOperation("GET /x"), { redact }, () => Response.json(body)).callTool("act")),
    );
    expect([shown[0], shown.at(-1)]).toEqual(["[redacted]", last]);
  });

  test("sends nothing for a query that is broken", async () => {
    const api = curated(oneOperation("POST /x"), { redact: "$.a[" });
    expect([textOf(await api.callTool("act")), api.requests]).toEqual([
      expect.stringMatching(/not valid JSONPath/),
      [],
    ]);
  });
});

test.each([
  ["errors", { errors: [] }, undefined],
  ["errors", { errors: ["no"] }, true],
  [{ path: "ok", equals: false }, { ok: false }, true],
  [{ path: "$.meta.code", notEquals: 0 }, { meta: { code: 0 } }, undefined],
  [{ path: "$.meta.code", notEquals: 0 }, { meta: { code: 7 } }, true],
])("errorWhen %j judges %j", async (errorWhen, answer, isError) => {
  expect(
    (await curated(oneOperation("GET /x"), { errorWhen }, () => Response.json(answer)).callTool("act")).isError,
  ).toBe(isError);
});

test("errorWhen that cannot finish says so", async () => {
  const answer = () => Response.json(Array(5000).fill(0));
  const result = await curated(oneOperation("GET /x"), { errorWhen: "$[?$[?@ == 1]]" }, answer).callTool("act");
  expect([result.isError, textOf(result)]).toEqual([true, expect.stringMatching(/cannot tell.*limit of 1,000,000/)]);
});

const thing = objectOf(
  { id: integer, name: { ...string, format: "email" } },
  { required: ["id"], additionalProperties: false },
);
test.each([
  [thing, '{"id":1,"name":"x","new":true}', { id: 1, name: "x", new: true }],
  [thing, '{"id":9007199254740993}', { id: "9007199254740993" }],
  [thing, '{"id":1,"name":null}', { id: 1 }],
  [thing, "", {}],
  [listOf(thing), '[{"id":1.5,"name":"x"}]', { result: [{ name: "x" }] }],
  [listOf(thing), '{"result":7}', {}],
])("an output schema holds for %j and the answer %j", async (schema, text, expected) => {
  const description = oneOperation("GET /x", { responses: { 200: bodyOf(schema) } });
  const api = curated(
    description,
    { outputSchemas: true },
    () => new Response(text, { headers: { "content-type": "application/json" } }),
  );
  const { structuredContent, isError } = await api.callTool("act");
  expect([structuredContent, isError]).toEqual([expected, undefined]);
  expect(new Ajv({ strict: false }).validate(api.getTool("act").outputSchema, structuredContent)).toBe(true);
});

test.each([
  ["abc", "Bearer abc"],
  ["token abc", "token abc"],
])("an Authorization parameter sends %j as %j", async (given, sent) => {
  const description = oneOperation("GET /x", { parameters: [parameter("header", "Authorization")] });
  const api = curated(description, {}, undefined, { credentials: { authorization: given } });
  await api.callTool("act");
  expect(api.requests[0].headers.authorization).toBe(sent);
});
