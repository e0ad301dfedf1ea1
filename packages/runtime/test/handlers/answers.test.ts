import { ResponseContractError, UndeclaredStatusError } from "@toolweft/runtime/handlers";
import { expect, test } from "vitest";
import { answering, binary, integer, listOf, objectOf, oneOperation, served, string, textOf } from "./support.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const schemas = {
  user: objectOf({ name: string, since: string, password: { ...string, writeOnly: true } }, { required: ["name"] }),
  pet: objectOf(
    { kind: string },
    { required: ["kind"], discriminator: { propertyName: "kind", mapping: { cat: "cat", dog: "dog" } } },
  ),
  cat: { allOf: [ref("pet"), objectOf({ lives: integer })] },
  dog: { allOf: [ref("pet"), objectOf({ tricks: integer })] },
};
const answeredWith = (responses, answer) =>
  served(oneOperation("GET /x", { responses }, { components: { schemas } }), {
    act: typeof answer === "function" ? answer : () => answer,
  });

test.each([
  ["fields that are undeclared or write-only", ref("user"), { name: "a", hash: "h", password: "p" }, { name: "a" }],
  [
    "fields inside lists and maps",
    listOf({ additionalProperties: ref("user") }),
    [{ a: { name: "a", hash: "h" } }],
    [{ a: { name: "a" } }],
  ],
  ["the fields of another subtype", ref("pet"), { kind: "cat", lives: 9, tricks: 1 }, { kind: "cat", lives: 9 }],
  [
    "the fields of a branch that does not fit",
    { oneOf: [ref("user"), objectOf({ id: integer, hash: string }, { required: ["id"] })] },
    { name: "a", hash: "h" },
    { name: "a" },
  ],
  [
    "nothing of a free-form object",
    objectOf({ data: { type: "object" } }),
    { data: { a: { b: 1 } } },
    { data: { a: { b: 1 } } },
  ],
  [
    "nothing of an object that says it is open",
    objectOf({ a: integer }, { additionalProperties: true }),
    { a: 1, b: 2 },
    { a: 1, b: 2 },
  ],
  [
    "a write-only field of an open object",
    { ...schemas.user, additionalProperties: true },
    { name: "a", password: "p", b: 2 },
    { name: "a", b: 2 },
  ],
  [
    "what JSON would lose",
    ref("user"),
    { name: "a", since: new Date(0), password: undefined },
    { name: "a", since: "1970-01-01T00:00:00.000Z" },
  ],
])("an answer loses %s", async (_, schema, body, sent) => {
  const { send, local } = answeredWith({ 200: answering(schema) }, { status: 200, body });
  expect(await (await send("/x")).json()).toEqual(sent);
  expect(JSON.parse(textOf(await local.callTool("act")))).toEqual(sent);
});

const responses = {
  200: { ...answering(ref("user")), headers: { "X-Total": { required: true, schema: integer } } },
  201: { description: "Either", content: { "text/csv": { schema: string }, "image/*": { schema: binary } } },
  204: { description: "Nothing" },
  default: answering(objectOf({ reason: string })),
};
const headers = { "X-Total": 1 };

test.each([
  [
    { status: 200, headers, body: { name: 7, hash: "secret" } },
    ResponseContractError,
    "body.name must be of type string",
  ],
  [{ status: 200, headers }, ResponseContractError, "body is required"],
  [{ status: 200, body: { name: "a" } }, ResponseContractError, "the header X-Total is required"],
  [{ status: 204, body: { hash: "secret" } }, ResponseContractError, "it has no body"],
  [{ status: 204, headers: { note: "a\r\nb: secret" } }, ResponseContractError, "line break"],
  [{ status: 201, body: "secret" }, ResponseContractError, "must be one of text/csv, image/*"],
  [{ status: 201, mediaType: "text/html", body: "secret" }, ResponseContractError, "must be one of"],
  [{ status: 202, body: { reason: "secret" } }, UndeclaredStatusError, "undeclared status 202"],
  [undefined, UndeclaredStatusError, "no status"],
  [() => Promise.reject(new RangeError("secret")), RangeError, "secret"],
])("only the owner hears why an answer failed: %#", async (answer, kind, cause) => {
  const { send, local, errors } = answeredWith(responses, answer);
  const [response, result] = [await send("/x"), await local.callTool("act")];
  const failed = '{"status":500,"detail":"The server failed."}';
  expect([response.status, await response.text()]).toEqual([500, failed]);
  expect([result.isError, textOf(result)]).toEqual([true, `The API answered with status 500.\n${failed}`]);
  expect(errors).toEqual([expect.any(kind), expect.any(kind)]);
  expect(errors[0].message).toContain(cause);
});

test("a failure is an error with that status's body, and its handler runs once", async () => {
  let runs = 0;
  const { local } = answeredWith(responses, () => ++runs && { status: 503, body: { reason: "busy", trace: "t" } });
  const result = await local.callTool("act");
  expect([result.isError, result._meta.status, textOf(result), runs]).toEqual([
    true,
    503,
    'The API answered with status 503.\n{"reason":"busy"}',
    1,
  ]);
});

test("headers go in _meta, and cookies only over HTTP", async () => {
  const answer = {
    status: 200,
    body: { name: "a" },
    headers: { ...headers, "X-Shard": ["a", "b"], "Set-Cookie": ["a=1", "b=2"] },
  };
  const { local, send } = answeredWith(responses, answer);
  expect((await local.callTool("act"))._meta.headers).toEqual({
    "x-total": "1",
    "x-shard": "a,b",
    "content-type": "application/json",
  });
  expect((await send("/x")).headers.getSetCookie()).toEqual(["a=1", "b=2"]);
});

test.each(["image", "audio"])("%s bytes become that block", async (type) => {
  const mediaType = `${type}/x-test`;
  const { local } = answeredWith(
    { 200: answering(binary, `${type}/*`) },
    { status: 200, mediaType, body: Uint8Array.of(255, 0) },
  );
  expect((await local.callTool("act")).content).toEqual([{ type, mimeType: mediaType, data: "/wA=" }]);
});

test("the output schema is the body that all successful statuses share", async () => {
  const outputOf = (declared) => answeredWith(declared, {}).local.getTool("act").outputSchema;
  const user = answering(ref("user"));
  expect(outputOf({ 200: user, 201: user, 404: answering(string) })).toEqual(
    objectOf({ name: string, since: string }, { required: ["name"] }),
  );
  expect(outputOf({ 200: user, 201: answering(ref("pet")) })).toBeUndefined();
  expect(outputOf({ 200: user, 204: { description: "Nothing" } })).toBeUndefined();

  const { local } = answeredWith({ 200: answering(listOf(ref("user"))) }, { status: 200, body: [{ name: "a" }] });
  expect(local.getTool("act").outputSchema).toMatchObject({ properties: { result: listOf({ $ref: "#/$defs/user" }) } });
  expect((await local.callTool("act")).structuredContent).toEqual({ result: [{ name: "a" }] });
});

test("a cancelled call aborts its handler's signal", async () => {
  const controller = new AbortController();
  let given: AbortSignal;
  const { local } = answeredWith(responses, (_caller, _input, { signal }) => {
    given = signal;
    controller.abort();
    return new Promise(() => {});
  });
  expect(textOf(await local.callTool("act", {}, { signal: controller.signal }))).toContain("cancelled");
  expect(given.aborted).toBe(true);
});

test("a class's methods are handlers, and what every object inherits is not", async () => {
  class Service {
    status = 200;
    act() {
      return { status: this.status };
    }
  }
  expect((await served(oneOperation("GET /x"), new Service()).send("/x")).status).toBe(200);
  const { send, errors } = served(oneOperation("GET /x", { operationId: "constructor" }), new Service());
  expect([(await send("/x")).status, errors[0].code]).toEqual([500, "missing-handler"]);
});

test("a declared redirect is an answer and no failure, so that nobody repeats the write", async () => {
  const declared = { 200: answering(ref("user")), 303: { description: "Made" } };
  const { local } = answeredWith(declared, { status: 303, headers: { Location: "/x/1" } });
  const result = await local.callTool("act");
  expect([result.isError, textOf(result), local.getTool("act").outputSchema]).toEqual([
    undefined,
    "The API answered with status 303 and no body.\nlocation: /x/1",
    undefined,
  ]);
});

test("a number beyond 2^53 stays a number, as its output schema promises", async () => {
  const schema = objectOf(
    { joules: { type: "number" }, id: { ...integer, format: "int64" } },
    { required: ["joules"] },
  );
  const { local } = answeredWith({ 200: answering(schema) }, { status: 200, body: { joules: 1e20, id: 2n ** 60n } });
  const { content, structuredContent } = await local.callTool("act");
  expect([content.length, structuredContent]).toEqual([1, { joules: 1e20, id: String(2n ** 60n) }]);
});
