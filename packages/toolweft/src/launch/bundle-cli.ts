import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { build, transform } from "esbuild";
import { droppableSchemas } from "../../../../build-support/droppable-schemas.ts";
import { licenceNotices } from "../../../../build-support/licence-notices.ts";
import { withoutUnusedModules } from "../../../../build-support/unused-modules.ts";
import { chunkScript, codeCacheOf } from "./chunk-script.ts";
import { rehearse } from "./rehearse.ts";

const FOLDER = "dist/cli";

/** Bundles the CLI as chunks that load on demand, each with its compiled code. */
export async function bundleCli(): Promise<void> {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/cli/main.ts"],
    outdir: FOLDER,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node26",
    mainFields: ["module", "main"],
    alias: { "@modelcontextprotocol/server/_shims": "../../build-support/sdk-shims.ts" },
    plugins: [withoutUnusedModules, droppableSchemas],
    logOverride: { "ignored-bare-import": "silent" },
    metafile: true,
    write: false,
  });

  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/LICENSES.txt`, licenceNotices(metafile.outputs));
  for (const { path, text } of outputFiles) {
    // esbuild splits only ES modules, and V8's code cache takes only scripts.
    const options = {
      format: "cjs",
      supported: { "dynamic-import": false },
      minifyWhitespace: true,
      minifySyntax: true,
    } as const;
    writeFileSync(path, (await transform(text, options)).code);
    writeCodeCache(path);
  }
  await rehearse();
}

function writeCodeCache(chunk: string): void {
  // Inner functions are compiled too. The flag is set back first, because a cache records the flags.
  setFlagsFromString("--no-lazy");
  const script = chunkScript(chunk);
  setFlagsFromString("--lazy");
  writeFileSync(codeCacheOf(chunk), script.createCachedData());
}
