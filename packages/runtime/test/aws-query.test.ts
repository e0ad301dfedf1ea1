import { expect, test } from "vitest";
import { bodyOf, listOf, objectOf, oneOperation, parameter, runtimeFor, string } from "./support.ts";

const named = (name, schema = string) => ({ allOf: [schema, { xml: { name } }] });
const mapOf = (additionalProperties) => ({ type: "object", additionalProperties });
const flat = (schema) => ({ ...schema, xml: { wrapped: false } });
const runtimeOf = (host, method, operation) =>
  runtimeFor(oneOperation(`${method} /#Action=Act`, operation, { servers: [{ url: `https://${host}` }] }));

const filters = listOf(named("Filter", objectOf({ Name: string, Values: named("value", listOf(named("item"))) })));

test.each([
  [
    "ec2",
    "Filter",
    filters,
    [{ Name: "a", Values: ["b", "c"] }],
    "Filter.1.Name=a&Filter.1.Value.1=b&Filter.1.Value.2=c",
  ],
  ["ec2", "Id", listOf(), [], ""],
  ["rds", "Ids", listOf(named("Id")), ["a"], "Ids.Id.1=a"],
  ["iam", "Tags", listOf(objectOf({ Key: string })), [{ Key: "a&b" }], "Tags.member.1.Key=a%26b"],
  ["iam", "Tags", listOf(), [], "Tags="],
  ["email", "To", objectOf({ Cc: listOf() }), { Cc: ["a"] }, "To.Cc.member.1=a"],
  ["sdb", "Items", flat(listOf(named("Item"))), ["a"], "Item.1=a"],
  ["sns", "Attributes", mapOf(string), { a: "b" }, "Attributes.entry.1.key=a&Attributes.entry.1.value=b"],
  [
    "sns",
    "MessageAttributes",
    mapOf(objectOf({ T: string })),
    { a: { T: "b" } },
    "MessageAttributes.entry.1.Name=a&MessageAttributes.entry.1.Value.T=b",
  ],
  ["sqs", "Tag", flat(mapOf(string)), { a: "b" }, "Tag.1.Key=a&Tag.1.Value=b"],
])("%s gets its %s as dotted keys, in a query and in a form", async (service, name, schema, value, sent) => {
  const host = `${service}.us-east-1.amazonaws.com`;
  const get = runtimeOf(host, "GET", { parameters: [parameter("query", name, schema)] });
  expect(new URL((await get.previewCall("act", { [name]: value })).url).search.slice(1)).toBe(sent);

  const post = runtimeOf(host, "POST", { requestBody: bodyOf(objectOf({ field: named(name, schema) }), "text/xml") });
  const { headers, body } = await post.previewCall("act", { body: { field: value } });
  expect([headers["content-type"], body]).toEqual(["application/x-www-form-urlencoded", sent]);
});

test("another vendor's API gets what its description says", async () => {
  const runtime = runtimeOf("things.test", "GET", { parameters: [parameter("query", "Id", listOf())] });
  expect((await runtime.previewCall("act", { Id: ["a"] })).url).toBe("https://things.test/?Id=a");
});

test("a token among an action's parameters is an argument", async () => {
  const runtime = runtimeOf("elasticache.amazonaws.com", "GET", { parameters: [parameter("query", "AuthToken")] });
  expect(new URL((await runtime.previewCall("act", { AuthToken: "a" })).url).search).toBe("?AuthToken=a");
});
