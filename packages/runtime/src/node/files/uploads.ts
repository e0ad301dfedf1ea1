import { basename } from "node:path";
import {
  isObject,
  mediaKind,
  messageOf,
  type Param,
  type PlainObject,
  stringifyJson,
  structureIn,
  type Tool,
  withEveryDigit,
} from "@toolweft/manifest";
import { lookup } from "mrmime";
import { invalidArguments } from "../../arguments/check.ts";
import { parseJsonFile } from "../../arguments/digits.ts";
import { SchemaView } from "../../arguments/schema-view.ts";
import { MAX_ARGUMENT_DEPTH } from "../../limits.ts";
import { isRawBody } from "../../request/bytes.ts";
import { readInside } from "./folder.ts";

export const FILE_PREFIX = "local-file:";

/** Arguments with each `local-file:NAME` replaced by that file, in the form that the operation's body takes. */
export async function withUploads(args: PlainObject, tool: Tool | undefined, folder: string): Promise<PlainObject> {
  const params = tool?.operation.params ?? [];
  const body = params.find((param) => param.in === "body");
  const kind = body && mediaKind(body.mediaType ?? "application/json");

  async function replace(value: unknown, path: string[]): Promise<unknown> {
    if (path.length > MAX_ARGUMENT_DEPTH) return value;
    if (typeof value === "string") {
      if (value.startsWith(FILE_PREFIX)) return contentOf(value.slice(FILE_PREFIX.length), path);
      // Hosts send structures as JSON text too.
      const structure = value.includes(`"${FILE_PREFIX}`) ? structureIn(value) : undefined;
      return structure === undefined ? value : stringifyJson(await replace(withEveryDigit(structure, value), path));
    }
    if (Array.isArray(value)) return Promise.all(value.map((item, index) => replace(item, [...path, String(index)])));
    if (!isObject(value) || JSON.isRawJSON(value)) return value;
    const entries = Object.entries(value).map(async ([name, item]) => [name, await replace(item, [...path, name])]);
    return Object.fromEntries(await Promise.all(entries));
  }

  async function contentOf(name: string, path: string[]): Promise<unknown> {
    const bytes = await readInside(folder, name);
    const base64 = bytes.toString("base64");
    const isParameter = params.some((param) => param !== body && (param.group ?? param.argument) === path[0]);
    if (!tool || !body || isParameter) return base64;
    if (path.length === 1 && path[0] === body.argument) {
      if (isRawBody(body)) return { base64, contentType: offeredType(body, name) };
      return kind === "json" && takesStructure(tool, path[0] as string) ? jsonIn(bytes, name) : base64;
    }
    // Within a field, `base64` is the key of a file's content.
    const isContent = path.length > (body.spread ? 1 : 2) && path.at(-1) === "base64";
    return kind === "multipart" && !isContent
      ? { base64, filename: basename(name), contentType: lookup(name) }
      : base64;
  }

  return (await replace(args, [])) as PlainObject;
}

/** The type that a file's name gives, if the body may be sent in it. */
function offeredType({ offered = [] }: Param, name: string): string | undefined {
  const type = lookup(name);
  return type && [type, type.replace(/\/.*/, "/*"), "*/*"].some((range) => offered.includes(range)) ? type : undefined;
}

function takesStructure({ inputSchema, accepts }: Tool, argument: string): boolean {
  const root = accepts?.schema ?? inputSchema;
  const view = new SchemaView(root);
  const schema = view.child(root, argument);
  return view.canTake(schema, "object") || view.canTake(schema, "array");
}

function jsonIn(bytes: Uint8Array, name: string): unknown {
  try {
    return parseJsonFile(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw invalidArguments(
      `Nothing was sent: the body is JSON, and ${JSON.stringify(name)} is not: ${messageOf(error)}.`,
    );
  }
}
