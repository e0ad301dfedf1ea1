import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";

const cli: Options = {
  entry: ["src/cli/main.ts"],
  outDir: "dist/cli",
  format: "esm",
  target: "node20",
  noExternal: [/./],
  minify: true,
  removeNodeProtocol: false,
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    options.mainFields = ["module", "main"];
    options.alias = { "@modelcontextprotocol/server/_shims": "./src/cli/sdk-shims.ts" };
  },
};

export default [{ ...library("src/index.ts"), clean: false }, cli];
