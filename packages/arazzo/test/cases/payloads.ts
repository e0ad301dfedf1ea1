import { expect } from "vitest";
import { borrow, fields, main, select, step, text } from "../documents.ts";

const inputs = fields({ name: text, days: { type: "integer" }, note: text, loan: { type: "object" } });
const sending = (payload, body) => main([borrow(payload, body)], { inputs });
const form = { contentType: "application/x-www-form-urlencoded" };
const png = Buffer.from([0x89, 0x50, 0, 0xff]);

export const payloads = {
  "drops the line break that ends a form written as a block": {
    document: main([step("login", { requestBody: { payload: "user=ada\n" } })]),
    bodies: ["user=ada"],
  },
  "sends fields that only share their names with a selector's": {
    document: main([borrow({ context: "$inputs.page", selector: "div", wait: 1 })]),
    inputs: { page: "home" },
    bodies: ['{"context":"home","selector":"div","wait":1}'],
  },
  "fills a structure, and leaves out what is absent": {
    document: sending({ by: "$inputs.name", days: ["$inputs.days"], note: "$inputs.note", "{$inputs.name}": 1 }),
    inputs: { name: "Ada", days: 3 },
    bodies: ['{"by":"Ada","days":[3],"Ada":1}'],
  },
  "sends one expression as the body": {
    document: sending("$inputs.loan"),
    inputs: { loan: { ids: [1] } },
    bodies: ['{"ids":[1]}'],
  },
  "keeps values from reshaping a JSON template": {
    document: sending('{"a": "to {$inputs.name}", "b": {$inputs.name}, "c": {$inputs.days}, "d": "{$inputs.note}"}'),
    inputs: { name: '1,"x":"\\', days: 3 },
    bodies: [JSON.stringify({ a: 'to 1,"x":"\\', b: '1,"x":"\\', c: 3 })],
  },
  "sends fixed text as it is written": { document: sending('{ "fee": 1.50 }'), bodies: ['{ "fee": 1.50 }'] },
  "escapes values in an XML template": {
    document: sending("<l by='{$inputs.name}'><![CDATA[{$inputs.name}]]>{$inputs.note}</l>", {
      contentType: "text/xml",
    }),
    inputs: { name: "<'&]]>" },
    bodies: ["<l by='&lt;&apos;&amp;]]&gt;'><![CDATA[<'&]]]]><![CDATA[>]]></l>"],
    check: ({ requests }) => expect(requests[0].headers["content-type"]).toBe("text/xml"),
  },
  "escapes values in a form template": {
    document: sending("by={$inputs.name}&note={$inputs.note}&n=1", form),
    inputs: { name: "a&admin=1" },
    bodies: ["by=a%26admin%3D1&n=1"],
  },
  "writes a structure in the operation's media type": {
    document: main([step("login", { requestBody: { payload: { user: "a&b" } } })]),
    bodies: ["user=a%26b"],
  },
  "passes bytes from a response to a request": {
    document: main([
      step("news", { outputs: { cover: "$response.body" } }),
      step("upload", { requestBody: { payload: "$steps.news.outputs.cover" } }),
    ]),
    replies: [{ headers: { "content-type": "image/png" }, body: png }, {}],
    check: ({ requests }) => expect(requests[1].bytes).toEqual(png),
  },
  "replaces by JSON Pointer, leaving the input as it was": {
    document: main(
      [
        borrow("$inputs.loan", {
          replacements: [
            { target: "/ids/-", value: 2 },
            { target: "/a~1b/c", value: "$inputs.name" },
            { target: "/ids/0", value: "$inputs.note" },
          ],
        }),
      ],
      { inputs, outputs: { loan: "$inputs.loan" } },
    ),
    inputs: { loan: { ids: [1] }, name: "Ada" },
    bodies: ['{"ids":[1,2],"a/b":{"c":"Ada"}}'],
    outputs: { loan: { ids: [1] } },
  },
  "replaces by JSONPath": {
    document: sending(
      [
        { k: "a", n: 0 },
        { k: "b", n: 0 },
      ],
      {
        replacements: [
          {
            target: "$[?@.k == 'b'].n",
            targetSelectorType: "jsonpath",
            value: select("jsonpointer", "/n", "$inputs.loan"),
          },
        ],
      },
    ),
    inputs: { loan: { n: 4 } },
    bodies: ['[{"k":"a","n":0},{"k":"b","n":4}]'],
  },
  "replaces by XPath": {
    document: sending('<?xml version="1.0"?><l id=""><by/></l>', {
      contentType: "application/xml",
      replacements: [
        { target: "/l/by", value: "$inputs.name" },
        { target: "/l/@id", value: 7 },
      ],
    }),
    inputs: { name: "<b>" },
    bodies: ['<?xml version="1.0"?><l id="7"><by>&lt;b&gt;</by></l>'],
  },
  "replaces a field of a form's text": {
    document: sending("a=1&b=2", { ...form, replacements: [{ target: "/b", value: "&" }] }),
    bodies: ["a=1&b=%26"],
  },
  "fails a replacement that matches nothing": {
    document: sending({}, { replacements: [{ target: "$.gone", value: 1 }] }),
    reports: ["$.gone", "matches nothing"],
    sends: [],
  },
  "treats __proto__ as data": {
    document: sending(JSON.parse('{"__proto__":{"by":"$inputs.name"},"c":"$inputs.loan#/constructor"}'), {
      replacements: [{ target: "/__proto__/admin", value: true }],
    }),
    inputs: { name: "Ada", loan: {} },
    bodies: ['{"__proto__":{"by":"Ada","admin":true}}'],
    check: () => expect({}.admin).toBeUndefined(),
  },
};
