import {
  didYouMean,
  messageOf,
  percentDecoded,
  type SourceOperation,
  ToolweftError,
  toPointer,
  type WorkflowContext,
} from "@toolweft/manifest";
import type { SourceDescription } from "../document/document.ts";
import type { Node } from "../document/node.ts";
import { readOperationPath } from "../syntax/operation-path.ts";
import type { Unit } from "./site.ts";
import { refuseSource, SOURCES, splitSource, targetOf, unknownSource } from "./sources.ts";

interface Candidate {
  declared: SourceDescription;
  source: string;
  entry: SourceOperation;
}

/** Finds the operation that a step names, and gives its key among the unit's operations. */
export class OperationFinder {
  private readonly listed = new Map<string, readonly SourceOperation[]>();

  constructor(private readonly context: WorkflowContext) {}

  byId(node: Node, unit: Unit): string | undefined {
    const text = node.text()?.trim();
    if (text === undefined) return undefined;
    const { document } = unit;
    const isQualified = text.startsWith(SOURCES);
    const withId = (id: string) => (entry: SourceOperation) => entry.operationId === id;
    const bare = isQualified ? [] : this.search(document.sources, unit, withId(text));
    const split = bare.length > 0 ? undefined : splitSource(text, document);
    if (isQualified && !split) return unknownSource(node, text, document);

    const [sources, id] = split?.rest ? [[split.source], split.rest] : [document.sources, text];
    const found = split?.rest ? this.search(sources, unit, withId(id)) : bare;
    const spelling = ({ declared }: Candidate): string => `${SOURCES}${declared.name}.${id}`;
    const [first] = found;
    if (!first) return this.unknown(node, unit, sources, id, ({ operationId }) => operationId);
    if (found.some(({ source }) => source !== first.source)) {
      const fix = `Write ${found.map(spelling).join(" or ")}.`;
      return node.error("ambiguous-operation", `Several sources have an operation "${id}".`, fix);
    }
    if (!isQualified && (split || this.apiSources(document.sources, unit).length > 1))
      node.nonStandard(text, spelling(first));
    return use(first, node, unit);
  }

  byPath(node: Node, unit: Unit): string | undefined {
    const text = node.text()?.trim();
    if (text === undefined) return undefined;
    const { document } = unit;
    const { address, route } = readOperationPath(text);
    const named =
      document.sources.find(({ url, name }) => address === url || address === name) ??
      splitSource(address, document)?.source;
    if (address !== "" && !named && route) return unknownSource(node, address, document);
    const sources = named ? [named] : document.sources;
    if (!route) {
      if (named && targetOf(named, document, this.context).kind === "asyncapi")
        return this.unknown(node, unit, sources, text);
      const fix = `Write {${SOURCES}NAME.url}#/paths/~1some~1path/get.`;
      return node.error("invalid-operation-path", `"${text}" points to no operation of a source.`, fix);
    }

    const { path, method } = route;
    const found = this.search(sources, unit, (entry) => entry.path === path && (!method || entry.method === method));
    const spelling = ({ declared, entry }: Candidate): string =>
      `{${SOURCES}${declared.name}.url}#${toPointer("paths", entry.path, entry.method.toLowerCase())}`;
    const [first] = found;
    if (!first)
      return this.unknown(
        node,
        unit,
        sources,
        `${method ?? ""} ${path}`.trim(),
        (entry) => `${entry.method} ${entry.path}`,
      );
    if (found.length > 1) {
      return node.error(
        "ambiguous-operation",
        `"${text}" fits several operations.`,
        `Write ${found.map(spelling).join(" or ")}.`,
      );
    }
    if (percentDecoded(text) !== spelling(first)) node.nonStandard(text, spelling(first));
    return use(first, node, unit);
  }

  private apiSources(sources: readonly SourceDescription[], { document }: Unit): Omit<Candidate, "entry">[] {
    return sources.flatMap((declared) => {
      const target = targetOf(declared, document, this.context);
      return target.kind === "openapi" ? [{ declared, source: target.source }] : [];
    });
  }

  private search(
    sources: readonly SourceDescription[],
    unit: Unit,
    fits: (entry: SourceOperation) => boolean,
  ): Candidate[] {
    return this.apiSources(sources, unit).flatMap(({ declared, source }) => {
      const entries = this.listed.getOrInsertComputed(source, () => this.context.operations(source));
      return entries.filter(fits).map((entry) => ({ declared, source, entry }));
    });
  }

  /** The operation may be in a source that is not at hand, and then that is the cause. */
  private unknown(
    node: Node,
    unit: Unit,
    sources: readonly SourceDescription[],
    wanted: string,
    nameOf: (entry: SourceOperation) => string | undefined = () => undefined,
  ): undefined {
    for (const source of sources) {
      const target = targetOf(source, unit.document, this.context);
      const mayHoldIt = target.kind !== "arazzo" && source.type !== "arazzo";
      if (target.kind !== "openapi" && (mayHoldIt || sources.length === 1))
        return refuseSource(node, unit.root, source, target);
    }
    const names = this.search(sources, unit, () => true).flatMap(({ entry }) => nameOf(entry) ?? []);
    return node.error("unknown-operation", `There is no operation "${wanted}".`, didYouMean(wanted, names));
  }
}

function use({ source, entry }: Candidate, node: Node, unit: Unit): string | undefined {
  const route = `${entry.method} ${entry.path}`;
  const key = `${source} ${route}`;
  if (unit.operations.has(key)) return key;
  try {
    const resolved = entry.resolve();
    if ("forbidden" in resolved) {
      return node.report({
        code: "forbidden-operation",
        severity: "info",
        message: `It needs ${route}, but ${resolved.forbidden}.`,
      });
    }
    unit.operations.set(key, resolved);
    return key;
  } catch (error) {
    const problem = error instanceof ToolweftError ? error.problem : undefined;
    return node.error(
      "broken-operation",
      `${route} cannot be used. ${problem?.message ?? messageOf(error)}`,
      problem?.fix,
    );
  }
}
