import { isObject, mapScalars, type PlainObject, percentDecoded } from "@toolweft/manifest";
import { type Node, nodeAt, suggestion } from "../document/node.ts";
import { reachable } from "../values/walk.ts";
import { keysOf } from "./declarations.ts";

const DATA_KEYWORDS = new Set(["default", "const", "enum", "example", "examples"]);

/** A schema and the objects inside it, without the data that it holds. */
function schemasWithin(node: Node, isNameMap = false): Node[] {
  if (Array.isArray(node.value)) return node.items().flatMap((item) => schemasWithin(item));
  if (!isObject(node.value)) return [];
  const children = node.entries().filter(([key]) => isNameMap || !DATA_KEYWORDS.has(key));
  return [node, ...children.flatMap(([key, child]) => schemasWithin(child, !isNameMap && key === "properties"))];
}

/** Checks the references of an `inputs` schema, and gives the document with each `#anchor` turned into a pointer. */
export function withResolvedAnchors(inputs: Node, root: Node): PlainObject {
  const anchors = new Map<unknown, string>();
  const holders = [
    inputs,
    ...root
      .get("components")
      .get("inputs")
      .entries()
      .map(([, node]) => node),
  ];
  for (const node of holders.flatMap((holder) => schemasWithin(holder))) {
    const anchor = node.get("$anchor").value;
    if (typeof anchor === "string") anchors.set(`#${anchor}`, `#${node.pointer}`);
  }

  reachable([inputs.pointer], (pointer) =>
    schemasWithin(nodeAt(root, pointer)).flatMap((schema) => {
      const reference = schema.get("$ref");
      if (typeof reference.value !== "string" || !reference.value.startsWith("#") || reference.value === "#") return [];
      const wanted = percentDecoded((anchors.get(reference.value) ?? reference.value).slice(1));
      const isPointer = wanted.startsWith("/") && !/~(?![01])/.test(wanted);
      // `#/$defs/…` means the schema's own, as it would in a file of its own.
      const found =
        isPointer && [wanted, inputs.pointer + wanted].find((candidate) => nodeAt(root, candidate).isPresent);
      if (found && found !== wanted) anchors.set(reference.value, `#${found}`);
      if (found) return [found];
      const fix = suggestion(wanted.replace(/^.*\//s, ""), keysOf(root.get("components").get("inputs")));
      return reference.error("unresolved-reference", `${reference.value} leads nowhere.`, fix) ?? [];
    }),
  );
  return (
    anchors.size === 0 ? root.value : mapScalars(root.value, (scalar) => anchors.get(scalar) ?? scalar)
  ) as PlainObject;
}
