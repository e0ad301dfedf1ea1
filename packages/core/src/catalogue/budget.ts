import { asCatalogue, type Catalogue, estimateToolTokens, type McpManifest } from "@toolweft/manifest";
import { allTools } from "./all-tools.ts";

const MANY_TOOLS = 30;
const MANY_TOKENS = 5_000;

/** What listing every tool costs a model. Workflows count as tools. */
export interface McpBudget {
  totalTools: number;
  totalResources: number;
  estimatedTokens: number;
  /** The tools that are not read-only. */
  consequentialCount: number;
  warnings: string[];
}

export interface ToolCost {
  tokens: number;
  readOnly: boolean;
}

export function getMcpBudget(from: McpManifest | Catalogue): McpBudget {
  const catalogue = asCatalogue(from);
  const tools = [...catalogue.workflows, ...allTools(catalogue)];
  const costs = tools.map((tool) => ({ tokens: estimateToolTokens(tool), readOnly: tool.annotations.readOnlyHint }));
  return budgetOf(costs, catalogue.resources.length);
}

/** The same for tools whose costs are known, so that a choice among them is priced at once. */
export function budgetOf(tools: readonly ToolCost[], totalResources: number): McpBudget {
  const estimatedTokens = tools.reduce((sum, { tokens }) => sum + tokens, 0);
  const warnings: string[] = [];
  if (tools.length > MANY_TOOLS) {
    warnings.push(`There are ${tools.length} tools, and models choose less well among more than ${MANY_TOOLS}.`);
  }
  if (estimatedTokens > MANY_TOKENS) {
    warnings.push(`Listing the tools costs about ${estimatedTokens} tokens, which is more than ${MANY_TOKENS}.`);
  }
  return {
    totalTools: tools.length,
    totalResources,
    estimatedTokens,
    consequentialCount: tools.filter(({ readOnly }) => !readOnly).length,
    warnings,
  };
}
