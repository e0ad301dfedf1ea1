import type { Plugin } from "esbuild";

/** What libraries load at start for features that we never use: HTTP/2, and subcommands in other programs. */
const UNUSED = [
  { path: /^\.\/client-h2\.js$/, importer: /[\\/]undici[\\/]/ },
  { path: /^node:child_process$/, importer: /[\\/]commander[\\/]/ },
];

export const withoutUnusedModules: Plugin = {
  name: "unused-modules",
  setup(build) {
    for (const { path, importer } of UNUSED) {
      build.onResolve({ filter: path }, (found) =>
        importer.test(found.importer) ? { path: found.path, namespace: "unused" } : undefined,
      );
    }
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = undefined" }));
  },
};
