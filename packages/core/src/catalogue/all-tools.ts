import { type Catalogue, type CatalogueEntry, type Tool, ToolweftError } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { fitTogether } from "../size-limit.ts";

/** The catalogues whose tools were found to be within the limit. */
const measured = new WeakSet<Catalogue>();

/** Converts every tool, unless they are too large to hold together. */
export function allTools(catalogue: Catalogue): Tool[] {
  const sizeOf = ({ name }: CatalogueEntry): number => {
    const tool = catalogue.tool(name);
    return tool ? JSON.stringify([tool.inputSchema, tool.operation.params]).length : 0;
  };
  if (!measured.has(catalogue) && !fitTogether(catalogue.entries, sizeOf)) {
    const message = `The tools' arguments come to more than the limit of ${LIMITS.toolBytes / 2 ** 20} MiB.`;
    throw new ToolweftError("limit-exceeded", message, {
      fix: "Choose fewer with --include, or serve in search mode.",
    });
  }
  measured.add(catalogue);
  return catalogue.entries.flatMap(({ name }) => catalogue.tool(name) ?? []);
}
