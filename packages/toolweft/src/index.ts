export { loadArazzo, parseArazzo, toMermaid, workflowRunner } from "@toolweft/arazzo";
export type { CatalogueOptions, Config, Curation, Description, Filter, McpBudget } from "@toolweft/core";
export {
  compareTools,
  getMcpBudget,
  hostObjections,
  openCatalogue,
  parseConfig,
  parseDescription,
  readApi,
  withOverlays,
  writeManifest,
} from "@toolweft/core";
export { loadDescription } from "@toolweft/core/node";
export { loadOverlay, parseOverlay } from "@toolweft/core/overlay";
export type { Catalogue, McpManifest, Problem, StepEvent, ToolDefinition, ToolResult } from "@toolweft/manifest";
export { HOSTS, parseManifest, ToolweftError } from "@toolweft/manifest";
export { hostConfig, writeMcpProject } from "@toolweft/project";
export { typeFiles } from "@toolweft/project/types";
export type { CallOptions, Credential, Credentials, McpRuntime, RuntimeOptions } from "@toolweft/runtime";
export { baseUrlsFromEnv, credentialsFromEnv, variablesFromEnv } from "@toolweft/runtime";
export { commandCredential, nodeTransport, withFiles } from "@toolweft/runtime/node";
export type { Caller, HttpOptions } from "@toolweft/server";
export {
  createHttpHandler,
  credentialFromHeader,
  permitByScopes,
  registerTools,
  serveStdio,
  tokenExchange,
} from "@toolweft/server";
export { createNodeHandler, redisStore, serveHttp } from "@toolweft/server/node";
export { type SkillOptions, skillFiles } from "@toolweft/skill";
export { type BuildOptions, buildMcpManifest } from "./build-manifest.ts";
export { createMcpRuntime } from "./create-runtime.ts";
