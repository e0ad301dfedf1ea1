import { basename } from "node:path";
import { isObject, type MediaKind, mediaKind, type Operation, type PlainObject } from "@toolweft/manifest";
import { lookup } from "mrmime";
import { MAX_ARGUMENT_DEPTH } from "../../limits.ts";
import { readInside } from "./folder.ts";

export const FILE_PREFIX = "local-file:";

/** Arguments with each `local-file:NAME` replaced by that file, in the form that the operation's body takes. */
export async function withUploads(
  args: PlainObject,
  operation: Operation | undefined,
  folder: string,
): Promise<PlainObject> {
  const body = operation?.params.find((param) => param.in === "body");
  const kind: MediaKind = !body || body.binary ? "binary" : mediaKind(body.mediaType ?? "application/json");

  async function replace(value: unknown, key: string, depth: number): Promise<unknown> {
    if (typeof value === "string" && value.startsWith(FILE_PREFIX))
      return contentOf(value.slice(FILE_PREFIX.length), key);
    if (depth > MAX_ARGUMENT_DEPTH) return value;
    if (Array.isArray(value)) return Promise.all(value.map((item) => replace(item, key, depth + 1)));
    if (!isObject(value)) return value;
    const entries = Object.entries(value).map(async ([name, item]) => [name, await replace(item, name, depth + 1)]);
    return Object.fromEntries(await Promise.all(entries));
  }

  async function contentOf(name: string, key: string): Promise<unknown> {
    const bytes = await readInside(folder, name);
    if (kind === "text" || kind === "xml") return bytes.toString();
    const base64 = bytes.toString("base64");
    return kind === "multipart" && key !== "base64"
      ? { base64, filename: basename(name), contentType: lookup(name) }
      : base64;
  }

  return (await replace(args, "", 0)) as PlainObject;
}
