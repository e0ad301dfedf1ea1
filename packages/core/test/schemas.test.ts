import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LIMITS } from "../src/index.ts";
import { asBody, integer, list, object, ref, string } from "./helpers.ts";

describe("repairs", () => {
  it.each([
    ["a type's nickname", { type: "Long" }, integer],
    ["an unknown type", { type: "Money" }, {}],
    ["bounds as text", { ...integer, minimum: "1", maximum: "many" }, { ...integer, minimum: 1 }],
    [
      "a boolean exclusive bound",
      { ...integer, minimum: 0, exclusiveMinimum: true },
      { ...integer, exclusiveMinimum: 0 },
    ],
    ["an empty enum", { ...string, enum: [] }, string],
    ["an enum of the wrong type", { ...string, enum: [1, "1", true] }, { ...string, enum: ["1", "true"] }],
    ["a default of the wrong type", { ...integer, default: "5" }, { ...integer, default: 5 }],
    ["a default outside the enum", { ...string, enum: ["a"], default: "b" }, { ...string, enum: ["a"] }],
    ["a nullable enum", { ...string, enum: ["a"], nullable: true }, { type: ["string", "null"], enum: ["a", null] }],
    ["a null branch", { anyOf: [string, { type: "null" }] }, { type: ["string", "null"] }],
    ["needless escapes", { ...string, pattern: "^[\\w-.]\\_\\z" }, { ...string, pattern: "^[\\w\\-.]_$" }],
    ["a pattern between slashes", { ...string, pattern: "/^a$/" }, { ...string, pattern: "^a$" }],
    ["an unusable pattern", { ...string, pattern: "(?i)a++" }, string],
    [
      "required on a property",
      object({ a: { ...string, required: true } }),
      object({ a: string }, { required: ["a"] }),
    ],
    [
      "a repeated required",
      object({ a: string }, { required: ["a", "a"] }),
      object({ a: string }, { required: ["a"] }),
    ],
    [
      "a draft 4 tuple",
      { items: [string, integer], additionalItems: false },
      { type: "array", prefixItems: [string, integer], items: false },
    ],
    ["draft 4 dependencies", { dependencies: { a: ["b"] } }, { dependentRequired: { a: ["b"] } }],
    ["what no caller needs", { ...string, $id: "x", $anchor: "y", example: "e", xml: {}, "x-a": 1 }, string],
    ["a date that a parser made", { ...string, enum: [new Date("2024-01-31")] }, { ...string, enum: ["2024-01-31"] }],
  ])("mends %s", (_, written, mended) => expect(asBody(written).schema).toEqual(mended));

  it("keeps properties that are named like keywords", () => {
    const names = ["type", "required", "example", "$ref", "x-id", "readOnly", "__proto__", "constructor"];
    const { schema } = asBody(object(Object.fromEntries(names.map((name) => [name, string]))));
    expect(Object.entries(schema.properties)).toEqual(names.map((name) => [name, string]));
  });

  it("drops a read-only property, also from another member's required", () => {
    const schemas = { Id: { ...string, readOnly: true }, Pet: object({ id: ref("Id"), name: string }) };
    const { schema } = asBody({ allOf: [ref("Pet"), { required: ["id", "name"] }] }, schemas);
    expect(schema).toEqual(object({ name: string }, { required: ["name"] }));
  });

  it("states the type that all branches agree on", () => {
    expect(asBody({ oneOf: [object({ a: string }), { properties: { b: string } }] }).schema.type).toBe("object");
    expect(asBody({ oneOf: [object({ a: string }), string] }).schema.type).toBeUndefined();
  });

  it("gives a schema that compiles, whatever it is given", async () => {
    const keywords =
      `type enum const default required properties items prefixItems additionalProperties allOf anyOf oneOf
      not if then nullable minimum exclusiveMinimum maxLength multipleOf pattern patternProperties dependencies readOnly
      discriminator uniqueItems format description contains`.split(/\s+/);
    const { mess } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, true, false, -1, 0, 2.5, "", "string", "object", "null", "(", ref("A"), ref("B")),
        tie("mess"),
        fc.array(tie("value"), { maxLength: 3 }),
      ),
      mess: fc.dictionary(fc.constantFrom(...keywords), tie("value"), { maxKeys: 5 }),
    }));
    const compiles = (root, A, B) => typeof asBody({ allOf: [root] }, { A, B }).accepts({ type: [1] }) === "boolean";
    await fc.assert(fc.property(mess, mess, mess, compiles), { seed: 7, numRuns: 1000 });
  });
});

describe("allOf and references", () => {
  it("merges members, keeping the tighter constraint", () => {
    const base = object({ n: { type: "number", minimum: 1 } }, { additionalProperties: false });
    const { schema } = asBody({ allOf: [base, object({ n: { ...integer, minimum: 0 }, s: string })] });
    expect(schema).toEqual(object({ n: { ...integer, minimum: 1 }, s: string }, { additionalProperties: false }));
  });

  it("merges a recursive field that a child narrows", () => {
    const Node = object({ parent: ref("Node") });
    const Folder = { allOf: [ref("Node"), object({ parent: ref("Folder"), size: integer })] };
    const { schema, accepts } = asBody(ref("Folder"), { Node, Folder });
    expect(JSON.stringify(schema).length).toBeLessThan(300);
    expect([1, "big"].map((size) => accepts({ parent: { parent: { parent: { size } } } }))).toEqual([true, false]);
  });

  it("keeps apart what cannot be merged", () => {
    const { accepts } = asBody({ allOf: [{ ...string, pattern: "^a" }, { pattern: "z$" }] });
    expect(["az", "a", "z"].map(accepts)).toEqual([true, false, false]);
  });

  it("lays what stands beside a $ref over its target", () => {
    const { schema } = asBody(
      { ...ref("Name"), description: "Mine", maxLength: 3 },
      { Name: { ...string, description: "Any" } },
    );
    expect(schema).toEqual({ ...string, description: "Mine", maxLength: 3 });
  });

  it("follows an anchor, and a pointer from a pasted schema's own root", () => {
    const Pasted = {
      ...object({ a: { $ref: "#/$defs/A" }, b: { $ref: "#b" } }),
      $defs: { A: string, B: { $anchor: "b", ...integer } },
    };
    expect(asBody(ref("Pasted"), { Pasted }).schema).toEqual(object({ a: string, b: integer }));
  });

  it("puts a cycle in $defs, and still states the argument's type", () => {
    const Node = object({ kids: list(ref("Node")), parent: { allOf: [ref("Node")], nullable: true } });
    const { schema, accepts } = asBody(ref("Node"), { Node });
    expect(schema).toEqual({ type: "object", $ref: "#/$defs/Node" });
    expect([{ kids: [{ parent: null }] }, { kids: [{ kids: 1 }] }].map(accepts)).toEqual([true, false]);
  });

  it("merges two recursive schemas", () => {
    const schemas = { A: object({ next: ref("A"), a: string }), B: object({ next: ref("B"), b: integer }) };
    const { accepts } = asBody({ allOf: [ref("A"), ref("B")] }, schemas);
    expect([1, "1"].map((b) => accepts({ next: { next: { b } } }))).toEqual([true, false]);
  });

  it("ends a union that holds itself, keeping every branch", () => {
    const { accepts } = asBody(ref("A"), { A: { anyOf: [ref("B"), string] }, B: { anyOf: [ref("A"), integer] } });
    expect(["a", 1, true].map(accepts)).toEqual([true, true, false]);
  });

  it("takes a document whose references are already object cycles", () => {
    const node = object({ name: string });
    node.properties.next = node;
    expect(asBody(node).accepts({ next: { next: { name: 1 } } })).toBe(false);
  });

  it("shares a large repeat, even one that is written out twice, and inlines a small one", () => {
    const address = () =>
      object(Object.fromEntries(["street", "city", "zip", "state", "land"].map((name) => [name, { ...string }])));
    const home = { ...address(), description: "Home" };
    const { schema, $defs } = asBody(object({ home, work: address(), a: ref("Id"), b: ref("Id") }), { Id: string });
    const shared = { $ref: "#/$defs/shared" };
    expect(schema.properties).toEqual({ home: { ...shared, description: "Home" }, work: shared, a: string, b: string });
    expect($defs).toEqual({ shared: address() });
  });

  const chain = (length, link) =>
    Object.fromEntries(
      Array.from({ length: length + 1 }, (_, i) => [`S${i}`, i < length ? link(ref(`S${i + 1}`)) : string]),
    );

  it("stays small when references multiply", () => {
    const { $defs } = asBody(
      ref("S0"),
      chain(60, (next) => object({ a: next, b: next })),
    );
    expect(JSON.stringify($defs).length).toBeLessThan(10_000);
  });

  it("leaves open what lies past the limit, and says so", () => {
    const { problems, accepts } = asBody(ref("S0"), chain(LIMITS.nesting * 20, list));
    expect([problems.map(({ code }) => code), accepts([[[]]]), accepts([[1]])]).toEqual([["schema-cut"], true, false]);
  });
});

describe("discriminators", () => {
  const pet = object({ kind: string }, { discriminator: { propertyName: "kind" } });
  const child = (field) => ({ allOf: [ref("Pet"), object({ [field]: integer }, { required: [field] })] });
  const children = { Cat: child("lives"), Dog: child("tricks") };

  it("pins each branch to its mapped value", () => {
    const discriminator = { propertyName: "kind", mapping: { cat: "#/components/schemas/Cat", dog: "Dog" } };
    const { accepts } = asBody({ oneOf: [ref("Cat"), ref("Dog")], discriminator }, { Pet: pet, ...children });
    expect(["cat", "dog"].map((kind) => accepts({ kind, lives: 9 }))).toEqual([true, false]);
  });

  it.each([
    ["knows nothing of them", pet],
    ["lists them", { ...pet, oneOf: [ref("Cat"), ref("Dog")] }],
  ])("offers the children of a parent that %s", (_, Pet) => {
    const { accepts } = asBody(ref("Pet"), { Pet, ...children });
    expect(
      [
        { kind: "Dog", tricks: 1 },
        { kind: "Dog", lives: 1 },
      ].map(accepts),
    ).toEqual([true, false]);
    expect(asBody(ref("Cat"), { Pet, ...children }).schema).toEqual(
      object({ kind: string, lives: integer }, { required: ["lives"] }),
    );
  });

  it("leaves a branch that states its own value", () => {
    const schemas = { Cat: object({ kind: { enum: ["feline"] } }), Dog: object({ kind: { enum: ["canine"] } }) };
    const { accepts } = asBody({ oneOf: [ref("Cat"), ref("Dog")], discriminator: { propertyName: "kind" } }, schemas);
    expect(accepts({ kind: "feline" })).toBe(true);
  });
});
