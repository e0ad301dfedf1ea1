import { type Node, suggestion } from "../document/node.ts";
import { keysOf } from "./declarations.ts";

type Kind = "parameters" | "successActions" | "failureActions";

/** The component that an item refers to, or the item itself when it is no reference. */
export function dereference(item: Node, kind: Kind, root: Node): Node | undefined {
  const field = item.get("reference").isPresent ? item.get("reference") : item.get("$ref");
  const text = field.text();
  if (!text) return item; // Generators write an empty reference beside a whole definition.

  const start = `$components.${kind}.`;
  const name = [start, `#/components/${kind}/`].flatMap((form) =>
    text.startsWith(form) ? text.slice(form.length) : [],
  )[0];
  if (name === undefined) return field.error("unknown-component", `${text} cannot stand here.`, `Write ${start}NAME.`);
  if (!item.get("reference").isPresent || !text.startsWith(start))
    field.nonStandard(text, `reference: ${start}${name}`);
  const group = root.get("components").get(kind);
  if (group.get(name).isPresent) return group.get(name);
  return field.error(
    "unknown-component",
    `There is no component ${kind} named "${name}".`,
    suggestion(name, keysOf(group)),
  );
}

const PLACES = ["path", "query", "querystring", "header", "cookie", "body"] as const;

export interface WrittenParameter {
  name: string;
  place?: (typeof PLACES)[number];
  /** Where it is listed. */
  node: Node;
  value: Node;
  /** It is the workflow's, and so is meant for whichever steps can take it. */
  isShared: boolean;
}

export function readParameters(list: Node, root: Node, isShared = false): WrittenParameter[] {
  const parameters: WrittenParameter[] = [];
  for (const item of list.items()) {
    const definition = dereference(item, "parameters", root);
    if (!definition?.hasShape(["name", "in", "value", "description"])) continue;
    const name = definition.need("name").text();
    const place = definition.get("in").oneOf(PLACES);
    const value = [item, definition].map((node) => node.get("value")).find((node) => node.value !== undefined);
    if (name === undefined) continue;
    if (!value) definition.need("value");
    else if (parameters.some((other) => isSameParameter(other, { name, place }))) {
      item.error(
        "duplicate-name",
        `The parameter "${name}" is listed twice.`,
        "Keep one. A list as its value gives several.",
      );
    } else parameters.push({ name, place, node: item, value, isShared });
  }
  return parameters;
}

export function isSameParameter(a: { name: string; place?: string }, b: { name: string; place?: string }): boolean {
  if (a.place !== b.place) return false;
  return (
    a.place === "querystring" ||
    (a.place === "header" ? a.name.toLowerCase() === b.name.toLowerCase() : a.name === b.name)
  );
}
