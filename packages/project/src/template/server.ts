// Serves the tools of manifest.json over standard input and output. README.md lists its settings.
import { enableCompileCache, flushCompileCache } from "node:module";
import { join } from "node:path";

// Later starts reuse the compiled code of what is imported from here on. Node's own place for it is shared with other users.
enableCompileCache(join(import.meta.dirname, "node_modules", ".cache", "toolweft"));
const { readManifest, runServer, runtimeFromFlags, serveStdio, toolsetOptions } = await import("./runtime.ts");

await runServer(async (flags) => {
  const catalogue = readManifest(new URL("manifest.json", import.meta.url));
  const workflows =
    catalogue.workflows.length > 0 ? (await import("./workflow-runtime.ts")).workflowRunner() : undefined;
  // A host may end the process with a signal, and nothing is saved then.
  flushCompileCache();
  serveStdio(runtimeFromFlags(catalogue, flags, { workflows }), toolsetOptions(flags));
});
