import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licenceNotices } from "../../../../build-support/licence-notices.ts";

const OUT = "dist/browser";

/** Writes the build that a script tag loads: two entries, and the chunks that they import on demand. */
export async function bundleForBrowsers(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: { "toolweft-elements": "src/index.ts", page: "src/page/index.ts" },
    outdir: OUT,
    chunkNames: "chunks/[name]-[hash]",
    // It maps our packages to their sources, which split into finer chunks than their builds do.
    tsconfig: "../../tsconfig.json",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2023",
    mainFields: ["browser", "module", "main"],
    legalComments: "none",
    metafile: true,
  });
  for (const name of ["index.html", "logo.svg"]) copyFileSync(`src/page/${name}`, `${OUT}/${name}`);
  writeFileSync(`${OUT}/THIRD-PARTY-LICENCES.txt`, `${licenceNotices(metafile.outputs)}\n`);
}
