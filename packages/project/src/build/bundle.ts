import { basename } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { licenceNotices } from "../../../../build-support/licence-notices.ts";
import { withoutUnusedModules } from "../../../../build-support/unused-modules.ts";

// The CommonJS libraries in a bundle ask for Node's built-ins with `require`.
const REQUIRE =
  'import { createRequire as __createRequire } from "node:module";\nconst require = __createRequire(import.meta.url);';

export interface Bundle {
  /** By name. */
  files: Record<string, string>;
  notices: string;
  /** The specifiers that it imports. */
  imports: string[];
}

/** Without `splitting` it gives one file, in which a module that is imported on demand is still evaluated on demand. */
export async function bundle(options: BuildOptions): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node26",
    mainFields: ["module", "main"],
    // Our packages are read from their sources, where an unused file brings in none of its libraries.
    tsconfig: "../../tsconfig.json",
    minify: true,
    lineLimit: 400,
    legalComments: "eof",
    banner: { js: `// Bundled by Toolweft. Export again rather than editing it.\n${REQUIRE}` },
    outdir: "bundle",
    ...options,
    plugins: [withoutUnusedModules, ...(options.plugins ?? [])],
    metafile: true,
    write: false,
  });
  return {
    files: Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    notices: licenceNotices(metafile.outputs),
    imports: [...new Set(Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path)))],
  };
}

/** Leaves an import to Node, under `path` if that is given. */
export function external(filter: RegExp, path?: string): Plugin {
  return {
    name: "external",
    setup: (plugin) =>
      plugin.onResolve({ filter }, (found) => ({ path: path ?? found.path, external: true, sideEffects: false })),
  };
}

export function withNotices({ files, notices }: Bundle): string {
  return `${Object.values(files).join("")}\n/*! The licences of the libraries in this file\n\n${notices.replaceAll("*/", "* /")}\n*/\n`;
}
