import { estimateTokens, type JsonSchema } from "@toolweft/manifest";
import type { SchemaTree } from "./schema-tree.ts";

const BUDGET_TOKENS = 300;
const MAX_BRANCHES = 3;
const MAX_FIELDS = 60;

/** A response's shape in few tokens, such as `{total, items:[{id, owner:{…}}]}`. */
export function outlineResponse(tree: SchemaTree, root: JsonSchema): string {
  function outline(schema: JsonSchema, levels: number, hops = 0): string {
    if (hops > MAX_BRANCHES) return "…";
    const children = [...tree.children(schema)];
    const items = children.find(([step]) => step === "[]")?.[1];
    if (items) return `[${outline(items, levels, hops + 1)}]`;

    const isBranch = ([step]: [string, JsonSchema]): boolean => /Of\[\d+\]$/.test(step);
    const branches = children
      .filter(isBranch)
      .slice(0, MAX_BRANCHES)
      .map(([, branch]) => outline(branch, levels, hops + 1));
    const fields = children.filter((child) => !isBranch(child));
    const named =
      levels === 0
        ? []
        : fields.slice(0, MAX_FIELDS).map(([step, child]) => {
            const inner = outline(child, levels - 1);
            return inner ? `${step.slice(1)}:${inner}` : step.slice(1);
          });
    const own = fields.length > 0 ? `{${[...named, ...(named.length < fields.length ? ["…"] : [])].join(", ")}}` : "";
    return [...new Set([own, ...branches].filter(Boolean))].join(schema.allOf ? " & " : " | ");
  }

  let best = outline(root, 1);
  for (const levels of [2, 3]) {
    const deeper = outline(root, levels);
    if (estimateTokens(deeper) > BUDGET_TOKENS) break;
    best = deeper;
  }
  const maxCharacters = BUDGET_TOKENS * 4;
  return best.length > maxCharacters
    ? `${best.slice(0, best.lastIndexOf(",", maxCharacters))}, …`
    : best || String(root.type ?? "");
}
