export { SERVER_LIMITS } from "./limits.ts";
export { type Mode, reasonToSearch } from "./mode.ts";
export { registerTools } from "./register-tools.ts";
export { type StdioOptions, serveStdio } from "./stdio/serve-stdio.ts";
export type { Store } from "./store.ts";
export type { ToolsetOptions } from "./toolset.ts";
