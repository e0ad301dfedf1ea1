import { isObject, messageOf, own, type Problem, resolveLocation, snakeCase, ToolweftError } from "@toolweft/manifest";
import { MAX_DOCUMENTS } from "../limits.ts";
import { type ArazzoDocument, isArazzo, readDocument, type SourceDescription, type SourceTarget } from "./document.ts";
import { refuseUntrusted } from "./locations.ts";

/** A parsed document with its origin, as `loadDescription` of `@toolweft/core` gives it. */
export interface LoadedFile {
  document: unknown;
  location: string;
  fetchedFrom?: string;
  locate?(problems: Problem[]): Promise<Problem[]>;
}

export interface LoadOptions<File extends LoadedFile> {
  /** Reads a path or a URL. `from` is the document that names it, and is absent for the user's own choice. */
  load(location: string, context: { from?: File }): Promise<File>;
  /** What to read in place of a source, by its name: `--source name=file`. */
  overrides?: Readonly<Record<string, string | File>>;
  /** Takes the place of the entry document's only OpenAPI source, under the name `api`. */
  description?: File;
  /** Lets a fetched document bring in sources from other origins. */
  allowRemote?: boolean;
}

/** Follows sources breadth first, so that names don't depend on timing and the entry document's come first. */
export class SourceLoader<File extends LoadedFile> {
  readonly documents = new Map<ArazzoDocument, File>();
  readonly descriptions = new Map<string, File>();
  /** By location, and for an Arazzo document by `$self` too. */
  private readonly targets = new Map<string, SourceTarget>();
  private readonly names = new Set<string>();

  constructor(private readonly options: LoadOptions<File>) {}

  async loadAll(file: File): Promise<void> {
    const entry = await this.addDocument(file, "");
    const { overrides, description } = this.options;
    const apis = entry.sources.filter(({ name, type }) => (type ?? "openapi") === "openapi" && !own(overrides, name));
    const declared = apis.length > 1 ? apis.filter(({ type }) => type) : apis;
    const lone = description && declared.length === 1 ? declared[0] : undefined;
    if (description && !lone) {
      const details = { file: entry.file, pointer: "/sourceDescriptions", fix: "Name it with --source name=file." };
      throw new ToolweftError("ambiguous-source", `No one source is left for ${description.location}.`, details);
    }

    for (const [document, from] of this.documents) {
      for (const source of document.sources) {
        const location = resolveLocation(source.url, selfOf(from) ?? from.location);
        // Another document may use one of the entry's names for another API.
        const isTaken = document !== entry && entry.sources.some(({ name }) => name === source.name);
        const chosen =
          own(overrides, document.prefix + source.name) ?? (isTaken ? undefined : own(overrides, source.name));
        const replacement = source === lone ? description : chosen;
        source.target ??= await this.bring(source === lone ? "api" : source.name, location, from, replacement).catch(
          (error: unknown) => unavailable(source, error),
        );
      }
    }
  }

  private async bring(name: string, location: string, from: File, replacement?: string | File): Promise<SourceTarget> {
    const { load, allowRemote = false } = this.options;
    if (!replacement && from.fetchedFrom) refuseUntrusted(location, from.fetchedFrom, allowRemote);
    const known = replacement ? undefined : this.targets.get(location);
    if (known) return known;
    if (this.documents.size + this.descriptions.size >= MAX_DOCUMENTS) {
      throw new ToolweftError("limit-exceeded", `It is beyond the limit of ${MAX_DOCUMENTS} documents.`);
    }

    const file =
      typeof replacement === "object" ? replacement : await load(replacement ?? location, replacement ? {} : { from });
    // A redirect may have led elsewhere.
    if (!replacement && from.fetchedFrom) refuseUntrusted(file.location, from.fetchedFrom, allowRemote);
    const target = await this.targetOf(file, name);
    if (!this.targets.has(location)) this.targets.set(location, target);
    return target;
  }

  private async targetOf(file: File, name: string): Promise<SourceTarget> {
    const { document: content } = file;
    if (isArazzo(content)) {
      const known = this.targets.get(selfOf(file) ?? homeOf(file));
      return known?.kind === "arazzo"
        ? known
        : { kind: "arazzo", document: await this.addDocument(file, `${this.claim(name)}.`) };
    }
    if (isObject(content) && "asyncapi" in content) return { kind: "asyncapi" };
    if (!isObject(content) || !("openapi" in content || "swagger" in content)) {
      throw new ToolweftError("not-a-description", "It is neither an OpenAPI nor an Arazzo document.");
    }
    const source = this.claim(name);
    this.descriptions.set(source, file);
    return { kind: "openapi", source };
  }

  private async addDocument(file: File, prefix: string): Promise<ArazzoDocument> {
    const document = { ...(await readWithLines(file)), prefix };
    this.documents.set(document, file);
    for (const key of [homeOf(file), selfOf(file)]) if (key) this.targets.set(key, { kind: "arazzo", document });
    return document;
  }

  /** Variables are named after sources, so names must differ in snake case too. */
  private claim(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.names.has(snakeCase(name)); number++) name = `${wanted}_${number}`;
    this.names.add(snakeCase(name));
    return name;
  }
}

async function readWithLines(file: LoadedFile): Promise<ArazzoDocument> {
  try {
    return readDocument(file.document, file.location);
  } catch (error) {
    if (!(error instanceof ToolweftError)) throw error;
    const [{ code, message, fix, pointer, line } = error.problem] = (await file.locate?.([error.problem])) ?? [];
    throw new ToolweftError(code, message, { file: file.location, fix, pointer, line });
  }
}

/** A file's location, spelled as a reference to it resolves. */
function homeOf({ location }: LoadedFile): string {
  return resolveLocation(location.replace(/^.*[/\\]/s, "./"), location);
}

function selfOf({ document, location }: LoadedFile): string | undefined {
  return isObject(document) && typeof document.$self === "string"
    ? resolveLocation(document.$self, location)
    : undefined;
}

function unavailable({ name }: SourceDescription, error: unknown): SourceTarget {
  const problem = error instanceof ToolweftError ? error.problem : undefined;
  if (problem?.code === "asyncapi-document") return { kind: "asyncapi" };
  const place = problem?.file === undefined ? "" : ` from ${problem.file}${problem.line ? `:${problem.line}` : ""}`;
  const isRefusal = problem?.code.endsWith("-reference");
  return {
    kind: "unavailable",
    code: isRefusal && problem ? problem.code : "unavailable-source",
    message: `The source "${name}" cannot be loaded${place}. ${problem?.message ?? messageOf(error)}`,
    fix: (isRefusal && problem?.fix) || `Mend it, or name another file with --source ${name}=FILE.`,
  };
}
