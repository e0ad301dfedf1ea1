import { type Description, LIMITS, loadDescription, parseDescription } from "@toolweft/core";
import { type DocumentRole, isUrl, normalPath, ToolweftError, utf8Text } from "@toolweft/manifest";
import type { DocumentInput } from "../tie.ts";
import { explainingFetch } from "./explaining-fetch.ts";

type InHand = Exclude<DocumentInput, string>;

const fetchDocument = explainingFetch("serve the file from this site or open a copy of it");

/** A document's URL or path. */
export function locationOf(input: DocumentInput): string {
  if (input instanceof File) return input.webkitRelativePath || input.name;
  if (typeof input !== "string") return normalPath(input.path);
  return URL.canParse(input, document.baseURI) ? new URL(input, document.baseURI).href : input;
}

export const roleOf = (input: DocumentInput): DocumentRole | undefined =>
  typeof input === "string" || input instanceof File ? undefined : input.role;

/** The documents that were opened together. It reads each once, and stands in for the file system that they name. */
export class Shelf {
  /** The files that a `$ref` has led to. */
  readonly referred = new Set<DocumentInput>();
  private readonly loading = new Map<DocumentInput, Promise<Description>>();
  private readonly files: Map<string, InHand>;
  private readonly standsFor = new Map<InHand, string>();

  constructor(
    readonly inputs: readonly DocumentInput[],
    readonly allowRemote: boolean,
  ) {
    this.files = new Map(inputs.flatMap((input) => (typeof input === "string" ? [] : [[locationOf(input), input]])));
  }

  load(input: DocumentInput): Promise<Description> {
    const key = typeof input === "string" ? locationOf(input) : input;
    const description = this.loading.get(key) ?? this.read(key);
    this.loading.set(key, description);
    // What could not be fetched may be there the next time.
    if (typeof key === "string") description.catch(() => this.loading.delete(key));
    return description;
  }

  /** What an Arazzo document names: a URL, or a path among the files. */
  async loadSource(location: string): Promise<Description> {
    return this.load(isUrl(location) && !this.files.has(location) ? location : this.find(location));
  }

  private async read(input: DocumentInput): Promise<Description> {
    const readFile = async (path: string): Promise<string> => {
      const file = this.find(path);
      this.referred.add(file);
      return textOf(file);
    };
    const fetchUnlessInHand: typeof fetch = async (url, init) =>
      this.files.has(String(url)) ? new Response(await readFile(String(url))) : fetchDocument(url, init);
    const options = { readFile, fetch: fetchUnlessInHand, allowRemote: this.allowRemote };
    if (typeof input === "string") return loadDescription(input, options);
    return parseDescription(await textOf(input), { ...options, location: locationOf(input) });
  }

  /** A picked file comes without its folder, so it may stand for one path that ends in its name. */
  private find(path: string): InHand {
    const file = this.files.get(path) ?? this.files.get(path.replace(/.*\//s, ""));
    if (file && (this.standsFor.get(file) ?? path) === path) {
      this.standsFor.set(file, path);
      return file;
    }
    const fix = "Open it together with the others, or open their folder.";
    throw new ToolweftError("unreadable-file", "This file was not among those opened.", { file: path, fix });
  }
}

async function textOf(input: InHand): Promise<string> {
  const content = input instanceof File ? input : input.content;
  const refuse = (code: string, message: string): never => {
    throw new ToolweftError(code, message, { file: locationOf(input) });
  };
  if ((typeof content === "string" ? content.length : content.size) > LIMITS.bytes) {
    refuse("limit-exceeded", `The file is larger than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`);
  }
  if (typeof content === "string") return content;
  if (locationOf(input).endsWith(".tsp")) {
    refuse("unreadable-file", "A page cannot compile TypeSpec. Open this file with toolweft inspect --open.");
  }
  const unreadable = (): never => refuse("unreadable-file", "This cannot be read: it has changed, or is a folder.");
  return utf8Text(await content.bytes().catch(unreadable), locationOf(input));
}
