// Starts the bundled CLI from the code that the build has compiled. Node 20 has no such cache of its own.
import { readFileSync } from "node:fs";
import { chunkScript, codeCacheOf } from "./chunk-script.ts";
import { runChunks } from "./run-chunks.ts";

runChunks(__dirname, (chunk) => chunkScript(chunk, readFileSync(codeCacheOf(chunk))));
