import type { WorkflowContext } from "@toolweft/manifest";
import type { ArazzoDocument, SourceDescription, SourceTarget } from "../document/document.ts";
import { type Node, nodeAt, suggestion } from "../document/node.ts";

/** What a source stands for. One that no loader has bound goes by its name, or takes the lone description. */
export function targetOf(source: SourceDescription, document: ArazzoDocument, context: WorkflowContext): SourceTarget {
  const isGiven = (name: string): boolean => Object.hasOwn(context.sources, name);
  const { name, type, target } = source;
  if (target) return target.kind !== "openapi" || isGiven(target.source) ? target : notGiven(source);
  if (type === "arazzo") return notGiven(source);
  if (isGiven(name)) return { kind: "openapi", source: name };

  const unbound = document.sources.filter((other) => !other.target && other.type !== "arazzo" && !isGiven(other.name));
  const candidates = unbound.length > 1 ? unbound.filter((other) => other.type === "openapi") : unbound;
  const isLone = isGiven("api") && !document.sources.some((other) => other.name === "api");
  return isLone && candidates.length === 1 && candidates[0] === source
    ? { kind: "openapi", source: "api" }
    : notGiven(source);
}

function notGiven({ name, type }: SourceDescription): SourceTarget {
  const option = type === "arazzo" ? "the documents of parseArazzo" : "the manifest's sources";
  const fix = `Pass it under that name among ${option}, or let loadArazzo bring it in.`;
  return { kind: "unavailable", code: "unavailable-source", message: `The source "${name}" was not given.`, fix };
}

export const SOURCES = "$sourceDescriptions.";

/** Splits `source.rest`, with or without `$sourceDescriptions.`. The longest name wins, since names may hold dots. */
export function splitSource(
  text: string,
  document: ArazzoDocument,
): { source: SourceDescription; rest: string } | undefined {
  const qualified = text.startsWith(SOURCES) ? text.slice(SOURCES.length) : text;
  const [source] = document.sources
    .filter(({ name }) => qualified.startsWith(name) && /^(?:[.#}]|$)/.test(qualified.slice(name.length)))
    .sort((a, b) => b.name.length - a.name.length);
  return source && { source, rest: qualified.slice(source.name.length).replace(/^\./, "") };
}

export function unknownSource(node: Node, text: string, document: ArazzoDocument): undefined {
  const [name = ""] = text.replace(SOURCES, "").split(/[.#}]/);
  const names = document.sources.map((source) => source.name);
  return node.error("unknown-source", `There is no source "${name}".`, suggestion(name, names));
}

export function refuseAsync(node: Node): undefined {
  const fix = "Toolweft runs steps over HTTP: keep messaging steps in a workflow of their own.";
  return node.error("asyncapi-step", "This step uses AsyncAPI, which cannot be run.", fix);
}

/** Says why a step cannot use a source of this kind. An unavailable one is reported where it is declared. */
export function refuseSource(node: Node, root: Node, source: SourceDescription, target: SourceTarget): undefined {
  if (target.kind === "asyncapi") return refuseAsync(node);
  if (target.kind === "unavailable") return urlOf(source, root).error(target.code, target.message, target.fix);
  const holds = target.kind === "arazzo" ? "workflows, which workflowId names" : "operations, which operationId names";
  return node.error("wrong-source", `The source "${source.name}" holds ${holds}.`);
}

export function urlOf({ pointer }: SourceDescription, root: Node): Node {
  return nodeAt(root, pointer).get("url");
}
