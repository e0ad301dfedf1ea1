import { createFetchHandler } from "@toolweft/runtime/handlers";
import { expect, test } from "vitest";
import { configWith, emitted, IMPORTS, textIn } from "./support.ts";

const FIELDS = `name: string; @visibility(Lifecycle.Read) @encodedName("application/json", "owner_id") owner?: string;
  @invisible(Lifecycle) hash?: string; @visibility(Lifecycle.Create) @encodedName("application/json", "pin_code") pin?: string;`;
const WHOLE = { name: "n", owner_id: "o", hash: "h", pin_code: "p", more: "m" };
const [CREATED, UPDATED, READ] = [{ pin_code: "p" }, {}, { owner_id: "o" }].map((own) => ({
  name: "n",
  ...own,
  more: "m",
}));

/** By name: the operation, what its handler gets and what its caller gets, when both are given the whole. */
const OPERATIONS = {
  plain: ["post", "Bag", "Bag", CREATED, READ],
  merge: ["patch", "MergePatchUpdate<Bag>", "Read<Bag>", UPDATED, READ],
  upsert: ["post", "MergePatchCreateOrUpdate<Bag>", "Bag", CREATED, READ],
  create: ["post", "Create<Bag>", "Bag", CREATED, READ],
  update: ["patch", "Update<Bag>", "Bag", UPDATED, READ],
  named: ["patch", "Change", "Bag", UPDATED, READ],
  nested: ["patch", "MergePatchUpdate<Box>", "Read<Box>", UPDATED, READ],
};

test.each([
  ["a spread Record", `model Bag { ${FIELDS} ...Record<string> }`, ""],
  ["fields that it inherits", `model Base { ${FIELDS} } model Bag extends Base { ...Record<string> }`, ""],
  ["fields that it spreads", `model Base { ${FIELDS} } model Bag { ...Base; ...Record<string> }`, ""],
  ["a Record that it extends", `model Bag extends Record<string> { ${FIELDS} }`, ""],
  ["a template", `model Of<T> { ${FIELDS} ...Record<T> } alias Bag = Of<string>;`, ""],
  ["versions", `enum V { v1 } model Bag { ${FIELDS} ...Record<string> }`, "@versioned(V) "],
])("visibility holds in a model that takes further fields, with %s", async (_, models, versioned) => {
  const operations = Object.entries(OPERATIONS).map(
    ([name, [verb, input, output]]) => `@route("/${name}") @${verb} op ${name}(@body body: ${input}): ${output};`,
  );
  const source = `${IMPORTS}@service ${versioned}namespace Shop; ${models}
    model Change is MergePatchUpdate<Bag>; model Box { bag: Bag } ${operations.join("\n")}`;
  const openapi = { "emitter-output-dir": "{project-root}/published", "output-file": "api.yaml" };
  const emitters = ["@toolweft/typespec", "@typespec/openapi3"];
  const config = configWith({ version: "latest" }, emitters, { "@typespec/openapi3": openapi });
  const { folder, diagnostics } = await emitted(source, config);
  expect(diagnostics).toEqual([]);
  expect(textIn(folder, "published/api.yaml")).not.toContain("toolweft");

  const manifest = JSON.parse(textIn(folder, "out/manifest.json"));
  for (const [name, [verb, , , taken, sent]] of Object.entries(OPERATIONS)) {
    const boxed = (bag) => (name === "nested" ? { bag } : bag);
    const inputs = [];
    const handler = (_caller, { body }) => inputs.push(body) && { status: 200, body: boxed(WHOLE) };
    const handle = createFetchHandler(manifest, () => ({ [name]: handler }), { context: () => "ada" });
    const { mediaType } = manifest.tools.find((tool) => tool.name === name).operation.params[0];
    const headers = { "content-type": mediaType };
    const init = { method: verb.toUpperCase(), body: JSON.stringify(boxed(WHOLE)), headers };
    const answer = await (await handle(new Request(`http://127.0.0.1/${name}`, init))).json();
    expect.soft([inputs, answer], name).toEqual([[boxed(taken)], boxed(sent)]);
  }
});

test("a field that is omitted from such a model does not come back as a further one", async () => {
  const { folder } = await emitted(`${IMPORTS}@service namespace Shop;
    model Bag { name: string; hash: string; ...Record<string> } op read(): OmitProperties<Bag, "hash">;`);
  const read = () => ({ status: 200, body: { name: "n", hash: "h", more: "m" } });
  const handle = createFetchHandler(JSON.parse(textIn(folder, "out/manifest.json")), () => ({ read }), {
    context: () => "ada",
  });
  expect(await (await handle(new Request("http://127.0.0.1/"))).json()).toEqual({ name: "n", more: "m" });
});
