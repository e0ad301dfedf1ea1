/** Code as text, which `build/write-bundles.ts` writes. */
declare module "#bundles" {
  export const serverTs: string;
  export const runtimeJs: string;
  export const workflowRuntimeJs: string;
  export const dependencies: Record<string, string>;
  /** What stands in for an installation: `server.js`, and the MCP SDK under `node_modules`. */
  export const standalone: Record<string, string>;
}
