import { fileURLToPath } from "node:url";
import { asCatalogue, type Catalogue, parseManifest } from "@toolweft/manifest";
import {
  addCallFlags,
  addNetworkFlags,
  addServeFlags,
  readGivenText,
  runProgram,
  type ServeFlags,
} from "@toolweft/server/command";
import { Command } from "commander";

// workflow-runtime.js takes these from here, so that both bundles throw the same class of error.
export * from "@toolweft/manifest";
export { baseUrlsFromEnv, createMcpRuntime, credentialsFromEnv } from "@toolweft/runtime";
export { registerTools, serveStdio } from "@toolweft/server";
export { runtimeFromFlags, toolsetOptions } from "@toolweft/server/command";

export function readManifest(url: URL): Catalogue {
  const file = fileURLToPath(url);
  return asCatalogue(parseManifest(readGivenText(file), { file }));
}

/** Calls `start` with the flags that `toolweft serve` takes for a manifest, and reports its failure as that does. */
export function runServer(start: (flags: ServeFlags) => Promise<void>): Promise<void> {
  const program = new Command("npm start --")
    .description("Serve the tools of manifest.json over standard input and output")
    .exitOverride()
    .action(start);
  return runProgram(addCallFlags(addNetworkFlags(addServeFlags(program))));
}
