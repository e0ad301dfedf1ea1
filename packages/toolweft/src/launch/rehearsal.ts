// Runs the CLI during the build, and then stores the code of just those functions that it ran.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { chunkScript, codeCacheOf } from "./chunk-script.ts";
import { runChunks } from "./run-chunks.ts";

runChunks(resolve("dist"), (chunk) => {
  const script = chunkScript(chunk);
  process.setMaxListeners(0).on("exit", () => writeFileSync(codeCacheOf(chunk), script.createCachedData()));
  return script;
});
