import { buildMcpManifest, hostObjections } from "@toolweft/core";
import { EXPLICIT_NULL, HOSTS, parseManifest } from "@toolweft/manifest";
import { createMcpRuntime } from "@toolweft/runtime";
import Ajv from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bodyOf, listOf, objectOf, oneOperation, parameter } from "./support.ts";

// Few names, so that they clash, and awkward ones, so that hosts rename them.
const key = fc.constantFrom(
  "id",
  "name",
  "body",
  "a-b",
  "a_b",
  "a.b",
  "9th",
  "$top",
  "ids[]",
  "headers",
  "other_fields",
);
const text = fc.stringMatching(/^[a-z][a-z0-9 é]{0,5}$/);
const tree = { $ref: "#/components/schemas/Tree" };
const components = { schemas: { Tree: objectOf({ "leaf-id": { type: "integer" }, kids: listOf(tree) }) } };

/** Each arbitrary gives a schema with a value that fits it. */
const valued = (schema, values) => values.map((value) => ({ schema, value }));
const scalar = fc.oneof(
  valued({ type: "string" }, text),
  valued({ type: "integer", exclusiveMinimum: 0 }, fc.integer({ min: 1, max: 99 })),
  valued({ type: "boolean" }, fc.boolean()),
  valued({ enum: [1, 2] }, fc.constantFrom(1, 2)),
);
const fieldsOf = (field, minLength = 0) =>
  fc.uniqueArray(fc.record({ name: key, field, use: fc.constantFrom("required", "given", "absent") }), {
    selector: ({ name }) => name,
    minLength,
    maxLength: 4,
  });
const objectFrom = (field) =>
  fc.tuple(fieldsOf(field, 1), fc.boolean()).map(([fields, isOpen]) => ({
    schema: objectOf(Object.fromEntries(fields.map(({ name, field }) => [name, field.schema])), {
      required: fields.filter(({ use }) => use === "required").map(({ name }) => name),
      ...(isOpen && { additionalProperties: true }),
    }),
    value: Object.fromEntries([
      ...fields.filter(({ use }) => use !== "absent").map(({ name, field }) => [name, field.value]),
      ...(isOpen ? [["more", { kept: null }]] : []),
    ]),
  }));
const { structure } = fc.letrec((tie) => ({
  structure: fc.oneof(
    { maxDepth: 3 },
    scalar,
    valued({ type: ["string", "null"] }, fc.option(text, { freq: 2 })),
    valued({ type: "object" }, fc.constant({ "x-y": null, n: [1] })),
    valued({}, fc.constantFrom("any", 7, { "a-b": 1 }, [1, null])),
    valued(tree, fc.constant({ "leaf-id": 1, kids: [{ kids: [{ "leaf-id": 2 }] }] })),
    valued(
      { oneOf: [objectOf({ "cat-name": { type: "string" }, age: { type: "integer" } }), { type: "integer" }] },
      fc.constantFrom({ "cat-name": "Tom" }, 3),
    ),
    tie("structure").map(({ schema, value }) => ({ schema: listOf(schema), value: [value] })),
    objectFrom(tie("structure")),
  ),
}));

const call = fc.record({
  path: fieldsOf(valued({ type: "string" }, text)),
  query: fieldsOf(scalar),
  header: fieldsOf(scalar).map((fields) => fields.filter(({ name }) => name !== "ids[]")),
  cookie: fieldsOf(scalar).map((fields) => fields.slice(0, 1)),
  body: fc.oneof(objectFrom(structure), objectFrom(structure), structure),
  isBodyRequired: fc.boolean(),
});

/** The arguments that a layout asks for, as the manifest's `params` place them. */
function laidOut({ operation: { params } }, wanted) {
  const args = {};
  for (const { in: place, name, argument, group, spread } of params) {
    const given = wanted[place].find?.((field) => field.name === name && (field.use !== "absent" || place === "path"));
    const value = place === "body" ? wanted.body.value : given?.field.value;
    if (spread) {
      const keys = new Map(Object.entries(spread.fields).map(([key, wire]) => [wire, key]));
      for (const [wire, item] of Object.entries(value)) args[keys.get(wire) ?? wire] = item;
    } else if (value !== undefined && group) args[group] = { ...args[group], [argument]: value };
    else if (value !== undefined) args[argument] = value;
  }
  return args;
}

/** What a model writes for a value when it can follow only the listed schema. */
function asListed(value, { inputSchema: root, accepts = {} }) {
  const formsOf = (schema) =>
    schema.$ref
      ? formsOf(root.$defs[schema.$ref.split("/").at(-1)])
      : ((schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema]);
  const aliases = new Map(Object.entries(accepts.keys ?? {}).map(([alias, key]) => [key, alias]));
  function write(value, schema) {
    const forms = formsOf(schema ?? {});
    if (value === null) return forms.some((form) => form.enum?.includes(EXPLICIT_NULL)) ? EXPLICIT_NULL : null;
    if (typeof value !== "object") return value;
    const type = Array.isArray(value) ? "array" : "object";
    const form = forms.find((form) => [form.type ?? type].flat().includes(type));
    if (!form) return JSON.stringify(value);
    if (type === "array") return value.map((item) => write(item, form.items));
    const { properties = {} } = form;
    const [written, others] = [
      accepts.nullMeansAbsent ? Object.fromEntries(form.required.map((key) => [key, null])) : {},
      {},
    ];
    for (const [key, item] of Object.entries(value)) {
      const alias = aliases.get(key) in properties ? aliases.get(key) : key;
      if (accepts.otherFields in properties && !(alias in properties)) others[key] = item;
      else written[alias] = write(item, properties[alias]);
    }
    return Object.keys(others).length > 0 ? { ...written, [accepts.otherFields]: JSON.stringify(others) } : written;
  }
  return write(value, root);
}

const ajv = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } });

test("every layout and host profile sends the same request", async () => {
  const property = fc.property(call, fc.constantFrom(undefined, undefined, 1, 2), async (wanted, maxDepth) => {
    // No flat argument can ask for an optional body that is empty.
    const required = wanted.isBodyRequired || JSON.stringify(wanted.body.value) === "{}";
    const parameters = ["path", "query", "header", "cookie"].flatMap((place) =>
      wanted[place].map(({ name, field, use }) =>
        parameter(place, name, field.schema, { required: place === "path" || use === "required" }),
      ),
    );
    const route = `POST /things${wanted.path.map(({ name }) => `/{${name}}`).join("")}`;
    const description = oneOperation(
      route,
      { parameters, requestBody: { ...bodyOf(wanted.body.schema), required } },
      { components },
    );

    const requests = [];
    for (const layout of ["body", "flat", "grouped"]) {
      for (const host of [undefined, ...Object.keys(HOSTS)]) {
        const manifest = JSON.parse(JSON.stringify(buildMcpManifest(description, { layout, host, maxDepth })));
        const [tool] = manifest.tools;
        const args = asListed(laidOut(tool, wanted), tool);
        if (host) expect(hostObjections(manifest, host)).toEqual([]);
        if (HOSTS[host]?.dialect) expect(ajv.validate(tool.inputSchema, args), ajv.errorsText()).toBe(true);
        const { body, ...request } = await createMcpRuntime(
          host === "openai" ? parseManifest(manifest) : manifest,
        ).previewCall("act", args);
        requests.push({ layout, host, request: { ...request, body: JSON.parse(body) } });
      }
    }
    expect(requests[0].request.body).toEqual(wanted.body.value);
    expect(requests).toEqual(requests.map((sent) => ({ ...sent, request: requests[0].request })));
  });
  await fc.assert(property, { seed: 4, numRuns: 60, endOnFailure: true });
});
