// Inputs of any size.
import { newFolder, saved } from "./processes.ts";

const json = (schema: object): object => ({ content: { "application/json": { schema } } });
const described = (paths: object, schemas: object = {}): object => ({
  openapi: "3.0.3",
  info: { title: "Generated", version: "1" },
  paths,
  components: { schemas },
});
const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

function thing(index: number, depth: number): object {
  let schema: object = { type: "string" };
  for (let level = 0; level < depth; level++) {
    const name = { type: "string", description: `The name of thing ${index} at level ${level}.` };
    schema = { type: "object", required: ["name"], properties: { name, count: { type: "integer" }, inner: schema } };
  }
  return schema;
}

const pathItem = (index: number, $ref: string): object => ({
  put: {
    operationId: `putThing${index}`,
    summary: `Replace a thing of kind ${index}`,
    tags: [`group${index % 50}`],
    parameters: [{ name: "id", in: "path", required: true, schema: { type: "integer" } }],
    requestBody: json({ $ref }),
    responses: { 200: { description: "The thing", ...json({ $ref }) } },
  },
});

/** Each operation has a schema of its own. */
export function oneFile(operations: number, depth = 3): string {
  const paths = times(operations, (at) => [`/things${at}/{id}`, pathItem(at, `#/components/schemas/Thing${at}`)]);
  const schemas = times(operations, (at) => [`Thing${at}`, thing(at, depth)]);
  return saved("api.json", JSON.stringify(described(Object.fromEntries(paths), Object.fromEntries(schemas))));
}

/** The same, with a file for each path and each schema. */
export function manyFiles(operations: number): string {
  const folder = newFolder();
  const paths = times(operations, (at) => {
    saved(`path${at}.json`, JSON.stringify(pathItem(at, `./thing${at}.json`)), folder);
    saved(`thing${at}.json`, JSON.stringify(thing(at, 3)), folder);
    return [`/things${at}/{id}`, { $ref: `./path${at}.json` }];
  });
  return saved("api.json", JSON.stringify(described(Object.fromEntries(paths))), folder);
}

/** `download` gives about as many bytes as it is asked for, and `upload` takes a list of pets. */
export function bulkApi(): string {
  const tags = { type: "array", items: { type: "object", properties: { id: { type: "integer" } } } };
  const pet = { type: "object", required: ["name"], properties: { name: { type: "string" }, tags } };
  const responses = { 200: { description: "Done", ...json({ type: "object" }) } };
  const bytes = { name: "bytes", in: "query", required: true, schema: { type: "integer" } };
  const list = { type: "object", properties: { pets: { type: "array", items: pet } } };
  const get = { operationId: "download", parameters: [bytes], responses };
  const post = { operationId: "upload", requestBody: json(list), responses };
  return saved("api.json", JSON.stringify(described({ "/bulk": { get, post } })));
}
