// Starts the bundled CLI from the code that the build has compiled. Node's own compile cache would need a first run, and a folder to write to.
import { readFileSync } from "node:fs";
import { chunkScript, codeCacheOf } from "./chunk-script.ts";
import { runChunks } from "./run-chunks.ts";

runChunks(__dirname, (chunk) => chunkScript(chunk, readFileSync(codeCacheOf(chunk))));
