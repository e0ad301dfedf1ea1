// Serves the tools of manifest.json over standard input and output. README.md lists its settings.
import { readManifest, runServer, runtimeFromFlags, serveStdio, toolsetOptions } from "./runtime.ts";

await runServer(async (flags) => {
  const catalogue = readManifest(new URL("manifest.json", import.meta.url));
  const workflows =
    catalogue.workflows.length > 0 ? (await import("./workflow-runtime.ts")).workflowRunner() : undefined;
  serveStdio(runtimeFromFlags(catalogue, flags, { workflows }), toolsetOptions(flags));
});
