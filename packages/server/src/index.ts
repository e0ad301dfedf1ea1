export { registerTools } from "./register-tools.ts";
export { type StdioOptions, serveStdio } from "./stdio/serve-stdio.ts";
export type { ToolsetOptions } from "./toolset.ts";
