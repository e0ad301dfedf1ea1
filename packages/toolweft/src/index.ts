export { loadArazzo, parseArazzo, toMermaid, workflowRunner } from "@toolweft/arazzo";
export type { BuildOptions, CatalogueOptions, Description, McpBudget } from "@toolweft/core";
export {
  buildMcpManifest,
  getMcpBudget,
  openCatalogue,
  parseDescription,
  readApi,
  writeManifest,
} from "@toolweft/core";
export { loadDescription } from "@toolweft/core/node";
export type { Catalogue, McpManifest, Problem, StepEvent, ToolDefinition, ToolResult } from "@toolweft/manifest";
export { parseManifest, ToolweftError } from "@toolweft/manifest";
export type { CallOptions, Credential, Credentials, McpRuntime, RuntimeOptions } from "@toolweft/runtime";
export { baseUrlsFromEnv, credentialsFromEnv } from "@toolweft/runtime";
export { commandCredential, nodeTransport, withFiles } from "@toolweft/runtime/node";
export { registerTools, serveStdio } from "@toolweft/server";
export { type SkillOptions, skillFiles } from "@toolweft/skill";
export { createMcpRuntime } from "./create-runtime.ts";
